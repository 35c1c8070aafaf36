#pragma once

#include <string_view>
#include <vector>

#include <tilewalk/path/grid.hpp>

#include "support/check.hpp"

namespace tw::test {

/// A grid from rows of digits, which are costs, and `#`, which is blocked.
inline Grid sketch(const std::vector<std::string_view>& rows, Topology topology = {}) {
    std::vector<Cost> costs;
    for (const std::string_view row : rows) {
        for (const char letter : row) costs.push_back(letter == '#' ? Cost::blocked() : must(Cost::from(letter - '0')));
    }
    Grid grid = must(Grid::create({{0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, topology}));
    must(grid.set_costs(grid.bounds(), costs));
    return grid;
}

/// The route, which must be the same before and after the grid is prepared.
inline Route route_both_ways(Grid& grid, Cell from, Cell to, const RouteOptions& options = {}) {
    Route route = must(grid.find_route(from, to, options));
    REQUIRE(grid.prepare());
    CHECK(must(grid.find_route(from, to, options)) == route);
    return route;
}

using Cells = std::vector<Cell>;

}  // namespace tw::test
