#pragma once

#include <memory>
#include <vector>

#include <tilewalk/raster/rasterizer.hpp>

#include "still_layers.hpp"

namespace tw {

/// Draws the maps' layers into images, exactly as a back end would draw them on the screen.
class Baker {
public:
    explicit Baker(const Scenery& scenery) : layers_(scenery) {}

    void set_style(Color background, const PaintOptions& paint);
    [[nodiscard]] std::int64_t now() const { return paint_.milliseconds; }
    /// Draws the layers before a pass on some patches, into an image. Returns the animated tiles, from their corner.
    std::span<const Animated> bake(const PatchGrid& grid, PatchRect patches, Pass before, Image& image, Pixel corner);
    void forget() { pile_.canvas().release_textures(); }

private:
    StillLayers layers_;
    Pile pile_;
    Rasterizer rasterizer_;
    Color background_;
    PaintOptions paint_;
    std::vector<Animated> animated_;
};

/// An opaque picture of the maps' layers up to some pass, at the screen's own resolution. It is a patch larger than the
/// screen, and wraps round: what scrolls off one side makes room on the other. So new ground costs a thin strip at a
/// time, and an edit or an animation costs the patches that it touches.
class StillPicture {
public:
    /// The size that a grid needs, and the one that the picture has: 0 until it is first drawn.
    [[nodiscard]] static Size size_for(const PatchGrid& grid) {
        return {grid.count.width * grid.side, grid.count.height * grid.side};
    }
    [[nodiscard]] Size size() const { return image_ ? image_->size() : Size{}; }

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
    /// These two take patches of the screen that lie side by side in the picture too, where `shift` moves them.
    void refresh(Canvas& canvas, const PatchSet& wanted, PatchRect part, Patch shift, Baker& baker);
    void bake(Canvas& canvas, const PatchGrid& grid, PatchRect patches, Patch shift, Baker& baker);

    std::shared_ptr<Image> image_;
    Size count_;
    std::vector<Content> contents_;
    Pass before_ = Pass::first;
    PatchSet stale_;
    PatchSet undrawn_;
};

}  // namespace tw
