#pragma once

#include <functional>
#include <vector>

#include "scenes.hpp"

namespace tw::bench {

/// Cell costs as a program without Tilewalk would hold them.
struct CostTable {
    Size size;
    Topology topology;
    std::vector<std::uint8_t> costs;  ///< 0 if blocked.

    [[nodiscard]] int at(int x, int y) const {
        return x < 0 || y < 0 || x >= size.width || y >= size.height ? 0 : costs[y * size.width + x];
    }
    /// What a step between neighbouring squares costs; 0 if it is not allowed.
    [[nodiscard]] float step_cost(Cell from, Cell to) const {
        const auto cost = static_cast<float>(at(to.x, to.y));
        if (from.x == to.x || from.y == to.y) return cost;
        return at(from.x, to.y) != 0 && at(to.x, from.y) != 0 ? 1.41421356F * cost : 0;
    }
    /// The length of the shortest walk between two squares.
    [[nodiscard]] float distance(Cell a, Cell b) const {
        const auto dx = static_cast<float>(std::abs(a.x - b.x));
        const auto dy = static_cast<float>(std::abs(a.y - b.y));
        return topology.diagonals ? std::max(dx, dy) + 0.41421356F * std::min(dx, dy) : dx + dy;
    }
};

inline constexpr std::array<Cell, 8> square_steps{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// Gives every cell of the cheapest route, in either order; none if there is no route.
using Finder = std::function<std::vector<Cell>(Cell from, Cell to)>;

/// A* as tutorials teach it: a binary heap, float costs, fresh tables for each query, and an estimate that takes every
/// step to cost 1. It alone of these sees later edits of the table, and knows hexagons.
[[nodiscard]] Finder textbook_finder(const CostTable& table);
[[nodiscard]] Finder libtcod_finder(const CostTable& table);
[[nodiscard]] Finder boost_finder(const CostTable& table);

}  // namespace tw::bench
