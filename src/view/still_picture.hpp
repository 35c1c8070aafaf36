#pragma once

#include <memory>
#include <vector>

#include "baker.hpp"

namespace tw {

/// An opaque picture of the maps' layers up to some pass. It is a patch larger than the screen, and wraps round: what
/// scrolls off one side makes room on the other. So new ground costs a thin strip at a time, and an edit or an
/// animation costs the patches that it touches.
///
/// At a whole zoom it has a pixel for each of the map's, until something is drawn that needs the screen's finer ones.
class StillPicture {
public:
    /// The most memory that a picture for a grid may come to need.
    [[nodiscard]] static std::size_t most_bytes(const PatchGrid& grid);
    [[nodiscard]] std::size_t bytes() const { return image_ ? image_->pixels().size_bytes() : 0; }
    /// Whether it was last drawn for a grid of this shape.
    [[nodiscard]] bool suits(const PatchGrid& grid) const {
        return count_ == grid.count && side_ == grid.side && grain_ == grid.grain;
    }

    /// Has some or all of the patches drawn again when they next show.
    void spoil(const PatchGrid& grid, WorldRect area);
    void spoil_all();

    /// Draws some patches, with the layers before a pass.
    void draw(Canvas& canvas, const PatchSet& wanted, Pass before, Baker& baker);

private:
    /// What one patch of the picture shows.
    struct Content {
        PatchPlace place;
        std::int64_t until = INT64_MIN;  ///< The time at which it is out of date.
    };

    [[nodiscard]] Patch wrapped(PatchPlace place) const;
    [[nodiscard]] Content& content_at(Patch in_picture) {
        return contents_[static_cast<std::size_t>(in_picture.y) * count_.width + in_picture.x];
    }
    /// Makes the image, with nothing in it, and with a pixel for each square of the screen of that side.
    void start(const PatchGrid& grid, int shrink);
    /// Calls `visit(part, shift)` for each of the four parts into which the picture's edges cut the screen.
    /// `shift` moves its patches to their places in the picture.
    template <class Visit>
    void for_each_part(const PatchGrid& grid, Visit visit) const;
    [[nodiscard]] PixelRect pixels_of(PatchRect in_picture) const;
    /// These two return false if the image is too coarse for what was drawn.
    [[nodiscard]] bool refresh(Canvas& canvas, const PatchSet& wanted, Baker& baker);
    [[nodiscard]] bool bake(Canvas& canvas, const PatchGrid& grid, PatchRect patches, Patch shift, Baker& baker);

    std::shared_ptr<Image> image_;
    Size count_;
    int side_ = 0;
    int grain_ = 0;
    int shrink_ = 1;  // The screen's pixels for each of the image's: the grain, or 1.
    std::vector<Content> contents_;
    Pass before_ = Pass::first;
    PatchSet stale_;
    PatchSet undrawn_;
};

}  // namespace tw
