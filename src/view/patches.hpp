#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include <tilewalk/draw/draw_list.hpp>
#include <tilewalk/draw/viewport.hpp>

namespace tw {

/// Some of the 8x8 patches of a block, row by row from the lowest bit.
using Patches = std::uint64_t;

/// A block's column and row, counted from the origin of the world.
using BlockPlace = Point<struct BlockSpace, std::int64_t>;

/// Divides the world, as it is at one zoom, into square blocks of screen pixels, and each of them into patches.
struct PatchGrid {
    static constexpr int patches_across = 8;

    /// The viewport's origin must lie on a whole screen pixel.
    explicit PatchGrid(const Viewport& shown = {});

    Viewport viewport;
    int grain = 1;  ///< The zoom if it is a whole number that divides a patch, or else 1.
    int patch_side = 32;
    BlockPlace first;    ///< The block at the screen's top left corner.
    Pixel first_corner;  ///< Where it begins on the screen.
    Size blocks;         ///< The most that the screen can touch.

    [[nodiscard]] int block_side() const { return patch_side * patches_across; }
    /// Where on the screen a block begins, given its column and row from the first.
    [[nodiscard]] Pixel corner_of(int column, int row) const {
        return first_corner + Pixel{column, row} * block_side();
    }
    /// The patches that an area touches, given from a block's corner.
    [[nodiscard]] Patches touched_by(PixelRect area) const;

    /// Calls `visit(area)` for a few rectangles that make up some patches, each given from their block's corner.
    template <class Visit>
    void for_each_area(Patches patches, Visit visit) const {
        while (patches != 0) {
            const int start = std::countr_zero(patches);
            const int column = start % patches_across;
            const int width = std::min(std::countr_one(patches >> start), patches_across - column);
            int height = 0;
            for (Patches run = ((Patches{1} << width) - 1) << start; run != 0 && (patches & run) == run;
                 run <<= patches_across) {
                patches &= ~run;
                ++height;
            }
            visit(PixelRect{column * patch_side, start / patches_across * patch_side, width * patch_side,
                            height * patch_side});
        }
    }
};

/// Some of the patches on a screen.
class PatchSet {
public:
    /// Makes the set empty.
    void reset(const PatchGrid& grid);
    void add(const Quad& quad);
    /// Swaps the patches that are in the set for the screen's others.
    void invert();

    [[nodiscard]] bool touches(const Quad& quad) const;
    [[nodiscard]] const PatchGrid& grid() const { return grid_; }
    [[nodiscard]] Patches of_block(int column, int row) const { return patches_[index(column, row)]; }
    /// The part of the viewport around all the patches that were added. Its size is 0 if none was.
    [[nodiscard]] Viewport viewport() const;

private:
    [[nodiscard]] std::size_t index(int column, int row) const {
        return static_cast<std::size_t>(row) * grid_.blocks.width + column;
    }
    [[nodiscard]] PixelRect pixels_of(const Quad& quad) const;
    /// Calls `visit(index, patches)` for each block that an area of the screen touches.
    template <class Visit>
    void for_each_block(PixelRect area, Visit visit) const;

    PatchGrid grid_;
    std::vector<Patches> patches_;
    PixelRect around_;
};

}  // namespace tw
