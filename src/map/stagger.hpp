#pragma once

#include <algorithm>
#include <utility>

#include <tilewalk/map/projection.hpp>

namespace tw {

/// The grid of a staggered or hexagonal map, seen so that its rows are what is shifted: with x and y swapped if the
/// map shifts columns. A cell is then a hexagon with a point at the top, or a diamond if its upright side is 0 long.
struct Stagger {
    bool swapped;
    int shifted_parity;
    int half_width;
    int tip;       ///< The height of a cell's point.
    int row_step;  ///< From one row to the next: the point and the upright side.

    explicit Stagger(const Projection& projection)
        : swapped(projection.stagger_axis == StaggerAxis::x),
          shifted_parity(projection.stagger_index == StaggerIndex::odd ? 1 : 0) {
        const Pixel tile = turn(Pixel{projection.tile_size.width, projection.tile_size.height});
        const int side = projection.orientation == Orientation::hexagonal ? projection.hex_side : 0;
        half_width = std::max(1, tile.x / 2);
        tip = (tile.y - side) / 2;
        row_step = std::max(1, tip + side);
    }

    /// Converts between the map's axes and these, in either direction.
    template <class Space, class Number>
    [[nodiscard]] Point<Space, Number> turn(Point<Space, Number> point) const {
        if (swapped) std::swap(point.x, point.y);
        return point;
    }
    template <class Space, class Number>
    [[nodiscard]] Rect<Space, Number> turn(Rect<Space, Number> rect) const {
        return swapped ? Rect<Space, Number>{rect.y, rect.x, rect.height, rect.width} : rect;
    }

    [[nodiscard]] int width() const { return 2 * half_width; }
    [[nodiscard]] int height() const { return std::max(1, row_step + tip); }
    [[nodiscard]] int shift(int row) const { return (row & 1) == shifted_parity ? half_width : 0; }
    /// The top left corner of a cell's box.
    [[nodiscard]] MapPoint corner(Cell cell) const {
        return {static_cast<double>(cell.x) * width() + shift(cell.y), static_cast<double>(cell.y) * row_step};
    }
    /// `tip`, made to give a convex cell even if the map's side length is negative or longer than its tile.
    [[nodiscard]] int convex_tip() const { return std::clamp(tip, 0, row_step); }
};

}  // namespace tw
