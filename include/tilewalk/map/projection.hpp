#pragma once

#include <array>
#include <cstddef>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// Tiled's five grids: rectangles, diamonds, diamonds in shifted rows, hexagons and parallelograms.
enum class Orientation { orthogonal, isometric, staggered, hexagonal, oblique };
/// What is shifted by half a cell: every other column for `x`, and every other row for `y`.
enum class StaggerAxis { x, y };
/// Which of those are shifted, counting from 0.
enum class StaggerIndex { odd, even };

/// Tiled's name for an orientation.
[[nodiscard]] const char* to_string(Orientation orientation);

/// The corners of one cell, clockwise.
template <class Corner>
struct CellOutline {
    std::array<Corner, 6> corners{};  ///< Only the first `count` are used.
    std::size_t count = 0;            ///< 4 or 6.

    /// @{ The corners that are used, as a range.
    [[nodiscard]] const Corner* begin() const { return corners.data(); }
    [[nodiscard]] const Corner* end() const { return corners.data() + count; }
    /// @}
};

/// The shape of a map's grid, and the conversions between cells, map pixels and world pixels.
/// In map space a cell is a rectangle, except on staggered and hexagonal maps, where it is as drawn.
struct Projection {
    Orientation orientation = Orientation::orthogonal;  ///< It says which of the members below count.
    Size size;                                          ///< In cells. It does not bound the cells of an infinite map.
    Size tile_size{16, 16};                             ///< Of a cell as drawn, in pixels; at least 1 each way.
    StaggerAxis stagger_axis = StaggerAxis::y;          ///< On a staggered or hexagonal map.
    StaggerIndex stagger_index = StaggerIndex::odd;     ///< Which rows or columns are shifted.
    int hex_side = 0;  ///< On a hexagonal map, the pixels of the sides that lie along that axis.
    int skew_x = 0;    ///< On an oblique map, the pixels that each row is shifted.
    int skew_y = 0;    ///< On an oblique map, the pixels that each column is shifted.

    /// Whether every other row or column is shifted: a staggered or hexagonal map.
    [[nodiscard]] bool staggered() const {
        return orientation == Orientation::staggered || orientation == Orientation::hexagonal;
    }
    /// Whether a cell lies in one of the shifted rows or columns.
    [[nodiscard]] bool shifted(Cell cell) const {
        const bool odd = ((stagger_axis == StaggerAxis::x ? cell.x : cell.y) & 1) != 0;
        return staggered() && odd == (stagger_index == StaggerIndex::odd);
    }
    /// The box around one cell in map space. An isometric cell is a square with the tile's height for its side.
    /// A staggered or hexagonal one is made of whole halves, so it may be a pixel smaller than `tile_size`.
    [[nodiscard]] Size cell_size() const;

    /// Where a point of the map is drawn, at zoom 1.
    [[nodiscard]] WorldPoint to_world(MapPoint point) const;
    /// The inverse. On an oblique map whose skews flatten the plane onto a line, this ignores them.
    [[nodiscard]] MapPoint to_map(WorldPoint point) const;
    /// @{ The cell that holds a point. Far points give cells clamped to twice `limits::cell_coordinate`.
    [[nodiscard]] Cell cell_at(MapPoint point) const;
    [[nodiscard]] Cell cell_at(WorldPoint point) const { return cell_at(to_map(point)); }
    /// @}
    /// @{ Of a cell in map space, whether the map has it or not.
    [[nodiscard]] MapPoint centre(Cell cell) const;
    [[nodiscard]] CellOutline<MapPoint> outline(Cell cell) const;
    /// @}

    /// Where the bottom left corner of a cell's tile goes: that of the cell's box, or on an oblique map of the cell.
    [[nodiscard]] WorldPoint tile_anchor(Cell cell) const;
    /// The box around a cell as drawn.
    [[nodiscard]] WorldRect box(Cell cell) const;
    /// The box around a rectangle of cells as drawn.
    [[nodiscard]] WorldRect box(CellRect cells) const;
    /// The box in map space around an area as drawn.
    [[nodiscard]] MapRect map_box(WorldRect area) const;
    /// @{ A rectangle with every cell that overlaps `area`, and perhaps some that do not.
    [[nodiscard]] CellRect cells_over(WorldRect area) const;
    [[nodiscard]] CellRect cells_over(MapRect area) const;
    /// @}

    bool operator==(const Projection&) const = default;  ///< Compares every member.
};

}  // namespace tw
