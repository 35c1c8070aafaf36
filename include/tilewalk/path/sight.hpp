#pragma once

#include <span>
#include <vector>

#include <tilewalk/path/grid.hpp>

namespace tw {

/// Whether the line between the centres of two cells touches no blocked cell, not even at a corner, and crosses no
/// closed step in its direction.
[[nodiscard]] Result<bool> line_of_sight(const Grid& grid, Cell from, Cell to);

/// The cells of `route` at which a mover must turn if it may move at any angle; both ends, and those of links, are
/// kept. Each leg is a step of the route or has a line of sight, and crosses no warp and no cell dearer than the
/// cheapest that it stands in for.
[[nodiscard]] std::vector<Cell> smooth(const Grid& grid, std::span<const Cell> route);

}  // namespace tw
