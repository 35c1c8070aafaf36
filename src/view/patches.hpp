#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <tilewalk/draw/draw_list.hpp>
#include <tilewalk/draw/viewport.hpp>

namespace tw {

/// A column and a row of patches, from the one at the screen's top left corner.
using Patch = Point<struct PatchSpace, int>;
using PatchRect = Rect<PatchSpace, int>;
/// The same, from the origin of the world.
using PatchPlace = Point<struct PatchPlaceSpace, std::int64_t>;

/// Divides the world, as it is at one zoom, into small squares of screen pixels.
struct PatchGrid {
    /// The viewport's origin must lie on a whole screen pixel.
    explicit PatchGrid(const Viewport& shown = {});

    Viewport viewport;
    int grain = 1;  ///< The zoom if it is a whole number that divides a patch, or else 1.
    int side = 32;
    PatchPlace first;    ///< The patch at the screen's top left corner.
    Pixel first_corner;  ///< Where it begins on the screen.
    Size count;          ///< The most that the screen can touch.

    [[nodiscard]] PatchPlace place_of(Patch patch) const { return first + PatchPlace{patch.x, patch.y}; }
    /// The patches that hold some of the screen's pixels.
    [[nodiscard]] PatchRect touched_by(PixelRect pixels) const;
    [[nodiscard]] PixelRect pixels_of(PatchRect patches) const {
        return PixelRect{patches.x * side, patches.y * side, patches.width * side, patches.height * side}.moved(
            first_corner);
    }
};

template <class Visit>
void for_each_patch(PatchRect patches, Visit visit) {
    for (int y = patches.y; y < patches.bottom(); ++y) {
        for (int x = patches.x; x < patches.right(); ++x) visit(Patch{x, y});
    }
}

/// Some of the patches on a screen.
class PatchSet {
public:
    /// Makes the set empty.
    void reset(const PatchGrid& grid);
    void add(Patch patch) { held_[index(patch)] = 1; }
    void add(const Quad& quad);
    /// Swaps the patches that are in the set for the screen's others.
    void invert();

    [[nodiscard]] bool holds(Patch patch) const { return held_[index(patch)] != 0; }
    [[nodiscard]] bool touches(const Quad& quad) const;
    [[nodiscard]] const PatchGrid& grid() const { return grid_; }
    /// The part of the viewport around all the quads that were added. Its size is 0 if none was.
    [[nodiscard]] Viewport viewport() const;

    /// Calls `visit(patch)` for each patch of the set within an area. It may take out patches as it goes.
    template <class Visit>
    void for_each(PatchRect area, Visit visit) const {
        for (int y = area.y; y < area.bottom(); ++y) {
            const std::span row = std::span(held_).subspan(index({0, y}), area.right());
            // Most rows of most sets are empty, which a search finds out many patches at a time.
            for (auto x = static_cast<int>(std::find(row.begin() + area.x, row.end(), 1) - row.begin());
                 x < area.right(); ++x) {
                if (row[x] != 0) visit(Patch{x, y});
            }
        }
    }
    /// Takes out the patches within an area, and calls `visit(patches)` for a few rectangles that make them up.
    template <class Visit>
    void take(PatchRect area, Visit visit) {
        for_each(area, [&](Patch patch) { visit(take_from(patch, area)); });
    }

private:
    [[nodiscard]] std::size_t index(Patch patch) const {
        return static_cast<std::size_t>(patch.y) * grid_.count.width + patch.x;
    }
    [[nodiscard]] PatchRect touched_by(const Quad& quad) const;
    PatchRect take_from(Patch corner, PatchRect area);

    PatchGrid grid_;
    std::vector<std::uint8_t> held_;
    PatchRect around_;
};

}  // namespace tw
