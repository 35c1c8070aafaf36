#pragma once

#include <optional>
#include <vector>

#include <tilewalk/level/level_set.hpp>
#include <tilewalk/nav/nav_grid.hpp>

namespace tw {

/// The spot nearest to `feet` where a mover fits and no warp lies; nothing if the map has none.
[[nodiscard]] std::optional<Position> nearest_free_spot(const Level& level, const Mover& mover, Position feet);

/// How a body that may stand anywhere gets onto the grid.
struct WayIn {
    std::vector<Position>
        bends;  ///< The points to go by, each in plain reach of the one before. Usually there are none.
    Cell cell;  ///< The one whose spot it goes straight to after those.
};
/// Nothing if the body is shut in a nook with no cell's spot in it.
[[nodiscard]] std::optional<WayIn> find_way_in(const NavGrid& nav, Position feet);

/// Where to begin on a map that marks no start: beside a warp, or else in the middle of the largest region.
[[nodiscard]] std::optional<Cell> choose_start(const NavGrid& nav);

/// Where a mover comes out if it walks off its map's edge, less than a cell ahead along `heading`, onto a
/// neighbour in a `.world` file. Nothing if there is no edge there, no neighbour, or something in the way.
/// On a map of boxes, `heading` must lie along an axis.
[[nodiscard]] std::optional<Location> step_over_seam(LevelSet& levels, Location from, Position heading,
                                                     const Mover& mover);

/// Whether a body at `feet` can use a thing: it lies straight ahead, behind or aside, up to the next cell's centre,
/// with no shape in between.
[[nodiscard]] bool within_reach(const Landscape& landscape, const Body& body, Position feet, const Box& thing);
/// The open cells from which a thing is within reach.
[[nodiscard]] std::vector<Cell> cells_within_reach(const NavGrid& nav, const Box& thing);

}  // namespace tw
