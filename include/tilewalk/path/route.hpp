#pragma once

#include <vector>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// Where a route may end, and which of two equal ones is taken.
struct RouteOptions {
    /// If no goal can be reached, go to the reachable cell nearest to one as the crow flies, and mark the route
    /// partial. Of equally near cells it takes the cheapest to reach. It never steps onto a warp to end there.
    bool nearest = false;
    /// Stop on a cell that shares an edge with a goal, with no wall between. The goal itself may be blocked.
    bool beside = false;
    /// Among equally cheap routes prefer straight lines to dog-legs. Turn it off if you only want the cost.
    bool straight = true;
};

/// How far a route gets.
enum class RouteStatus {
    found,    ///< It ends at a goal.
    partial,  ///< It ends as near to a goal as it can; see `RouteOptions::nearest`.
    none,     ///< No goal can be reached, or the start is blocked.
};

/// The answer to a search. Having no route is an answer, not an error.
struct Route {
    RouteStatus status = RouteStatus::none;  ///< Look at it before the cells.
    /// Every cell from the start to the end, both included; empty if there is no route. Two in a row are neighbours,
    /// or the ends of a link.
    std::vector<Cell> cells;
    /// The sum over the steps of length times the cost of the cell entered, plus the tolls of the links taken.
    double cost = 0;

    /// Whether it gets all the way: a partial one does not.
    [[nodiscard]] bool found() const { return status == RouteStatus::found; }
    friend bool operator==(const Route&, const Route&) = default;  ///< Compares every member.
};

/// A cell, and the cost of the cheapest route to it within 1 part in 10,000.
struct ReachedCell {
    Cell cell;        ///< Within the grid's bounds.
    double cost = 0;  ///< As `Route::cost` counts it.
};

}  // namespace tw
