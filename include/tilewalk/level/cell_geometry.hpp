#pragma once

#include <tilewalk/collide/shape.hpp>
#include <tilewalk/map/projection.hpp>

namespace tw {

/// A map's cells in the simulation's whole subpixels.
class CellGeometry {
public:
    /// The projection's cells must have a size.
    explicit CellGeometry(const Projection& projection);

    /// A copy of the one that it was made from.
    [[nodiscard]] const Projection& projection() const { return projection_; }
    /// Whether cells are boxes, as they are on all but staggered and hexagonal maps.
    [[nodiscard]] bool boxes() const { return boxes_; }
    /// The size of the box around a cell.
    [[nodiscard]] Position size() const { return size_; }

    /// The cell that holds a point, on the map or off it. Far points give clamped cells.
    [[nodiscard]] Cell cell_at(Position position) const {
        if (!boxes_) return staggered_cell_at(position);
        return {column_of(position.x, size_.x), column_of(position.y, size_.y)};
    }
    /// The middle of a cell, on the map or off it.
    [[nodiscard]] Position centre(Cell cell) const {
        if (!boxes_) return staggered_centre(cell);
        return {cell.x * size_.x + size_.x / 2, cell.y * size_.y + size_.y / 2};
    }
    /// The box around a cell. Those of diamonds and hexagons overlap their neighbours'.
    [[nodiscard]] Box box(Cell cell) const { return box_around(centre(cell), size_); }
    /// The box around a rectangle of cells.
    [[nodiscard]] Box box(const CellRect& cells) const;
    /// Its exact outline: a box, a diamond or a hexagon.
    [[nodiscard]] Shape shape(Cell cell) const;
    /// A rectangle with every cell that `area` overlaps; on a map of boxes, with no others.
    [[nodiscard]] CellRect cells_over(const Box& area) const;

    /// @{ A movement as it looks on the screen, and back.
    [[nodiscard]] WorldPoint as_drawn(Position movement) const;
    [[nodiscard]] MapPoint from_drawn(WorldPoint movement) const;
    /// @}

private:
    static int column_of(std::int64_t coordinate, std::int64_t side) {
        constexpr std::int64_t far_off = 1 << 28;
        return static_cast<int>(std::clamp(floor_div(coordinate, side), -far_off, far_off));
    }

    // Out of line, so that the common case is small enough to inline.
    [[nodiscard]] Cell staggered_cell_at(Position position) const;
    [[nodiscard]] Position staggered_centre(Cell cell) const;

    Projection projection_;
    bool boxes_;
    Position size_;
};

}  // namespace tw
