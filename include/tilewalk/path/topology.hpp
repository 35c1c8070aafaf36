#pragma once

#include <array>
#include <cstddef>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// What a grid's cells look like, which decides their neighbours.
enum class CellShape {
    square,   ///< Orthogonal, isometric and oblique maps.
    diamond,  ///< Tiled's staggered maps.
    hexagon,  ///< Six neighbours, each a step of length 1 away.
};

/// Which rows or columns of diamonds or hexagons are shifted by half a cell, rightward or downward.
/// Tiled calls `odd_rows` stagger axis y with stagger index odd.
enum class Shifted { odd_rows, even_rows, odd_columns, even_columns };

/// Up to eight cells, as a range that allocates nothing.
class Neighbours {
public:
    /// @{ In the order of `Topology::neighbours`. They need not lie within any grid's bounds.
    [[nodiscard]] const Cell* begin() const { return cells_.data(); }
    [[nodiscard]] const Cell* end() const { return cells_.data() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Cell operator[](std::size_t at) const { return cells_[at]; }
    /// @}

private:
    friend struct Topology;

    std::array<Cell, 8> cells_;
    std::size_t size_ = 0;
};

/// Which cells touch. A step across an edge has length 1, and one across a corner has length sqrt(2).
struct Topology {
    CellShape shape = CellShape::square;  ///< Of every cell.
    bool diagonals = true;                ///< 8 directions rather than 4. Hexagons always have 6.
    Shifted shifted = Shifted::odd_rows;  ///< Squares ignore it.

    /// The cells one step from `cell`: first those across an edge, then those across a corner.
    [[nodiscard]] Neighbours neighbours(Cell cell) const;

    friend constexpr bool operator==(const Topology&, const Topology&) = default;  ///< Compares every member.
};

}  // namespace tw
