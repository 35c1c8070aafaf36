#pragma once

#include <vector>

#include <tilewalk/level/level_set.hpp>
#include <tilewalk/path/route.hpp>

namespace tw {

/// Where to go: any one of some cells of a map.
struct Target {
    MapId map{};              ///< The first by default.
    std::vector<Cell> cells;  ///< The one that is cheapest to reach is taken.

    Target() = default;
    /// Any of some cells. They are checked when the target is used.
    Target(MapId on, std::vector<Cell> any_of) : map(on), cells(std::move(any_of)) {}
    /// One cell, so that a `Place` will do wherever a target is wanted.
    Target(Place place) : map(place.map), cells{place.cell} {}
    bool operator==(const Target&) const = default;  ///< Compares every member.
};

/// What kind of journey will do.
struct JourneyOptions {
    /// If the target cannot be reached, go as near to it as its map allows, and mark the journey partial.
    bool nearest = false;
    /// Take warps and cross into neighbouring maps where that is cheaper. Otherwise stay on one map, and read no other.
    bool warps = true;
    bool operator==(const JourneyOptions&) const = default;  ///< Compares every member.
};

/// The part of a journey from its start, or from where a warp lands, to the next warp or the end.
struct Leg {
    MapId map{};              ///< The one that all its cells are on.
    std::vector<Cell> cells;  ///< Both ends included.
    /// The way to move on the last cell to set off the warp or cross the map's edge; zero if the leg just ends.
    Position exit;
    bool operator==(const Leg&) const = default;  ///< Compares every member.
};

/// A route that may take warps and cross maps.
struct Journey {
    RouteStatus status = RouteStatus::none;  ///< With `none`, there are no legs.
    std::vector<Leg> legs;                   ///< In the order of walking.
    double cost = 0;                         ///< Of all its steps. The jump of a warp is free.
    /// If another map was not reached, a warp that was met and leads nowhere: one to that map, if there was one.
    std::optional<Error> broken_warp;
    /// A measure of the work spent on ways through warps and other maps. It does not depend on any index.
    std::int64_t cells_searched = 0;

    /// Whether it gets all the way: a partial one does not.
    [[nodiscard]] bool found() const { return status == RouteStatus::found; }
};

}  // namespace tw
