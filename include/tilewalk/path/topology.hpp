#pragma once

#include <vector>

#include <tilewalk/base/geometry.hpp>

namespace tw {

enum class CellShape {
    square,   ///< Orthogonal, isometric and oblique maps.
    diamond,  ///< Tiled's staggered maps.
    hexagon,
};

/// Which rows or columns of diamonds or hexagons are shifted by half a cell, rightward or downward.
/// Tiled calls `odd_rows` stagger axis y with stagger index odd.
enum class Shifted { odd_rows, even_rows, odd_columns, even_columns };

/// Which cells touch. A step across an edge has length 1, and one across a corner has length sqrt(2).
struct Topology {
    CellShape shape = CellShape::square;
    bool diagonals = true;                ///< 8 directions rather than 4. Hexagons always have 6.
    Shifted shifted = Shifted::odd_rows;  ///< Squares ignore it.

    /// The cells one step from `cell`: first those across an edge, then those across a corner.
    [[nodiscard]] std::vector<Cell> neighbours(Cell cell) const;

    friend constexpr bool operator==(const Topology&, const Topology&) = default;
};

}  // namespace tw
