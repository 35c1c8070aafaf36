#pragma once

#include <optional>
#include <vector>

#include "stage.hpp"

namespace tw {

/// The straight piece of a route that an actor is on. Progress is counted along it, so that rounding never adds up.
struct Stride {
    Position to;
    Position span;
    std::int64_t length = 0;
    std::int64_t left = 0;
    std::uint64_t clear_at = 0;  ///< The value of `Simulation::edits` when a sweep found it clear; 0 if none did.
    bool begun = false;

    [[nodiscard]] Position position() const {
        return left == 0 ? to : to - scaled(span, static_cast<double>(left) / static_cast<double>(length));
    }
};

/// An actor, with what only the simulation needs to know. What every tick reads comes first.
struct alignas(64) Walker {
    Stride stride;
    const Fit* fit = nullptr;
    int pace_remainder = 0;
    bool coasting = false;  ///< Nothing but its stride needs looking at in the next tick.
    bool near_trigger = false;
    bool warping = false;
    bool may_dodge = false;
    Actor actor;

    Position waypoint;      ///< The point of the route's own line that it is heading for.
    Position way;           ///< The piece of that line that ends there.
    std::int64_t lane = 0;  ///< How far to the right of the line it walks, to get round others.
    std::uint64_t planned_at = 0;  ///< The value of `Simulation::edits` that its route was found under.
    int stalled_ticks = 0;
    int failed_plans = 0;
    int retreat_ticks = 0;  ///< For how much longer it moves by `retreat`, to break up a jam.
    bool wants_route = false;
    bool queued = false;
    std::optional<Cell> failed_warp;
    Position retreat;
    std::vector<Position> bends;  ///< Points to go by before the route's first cell.
    std::int64_t wakes_at = 0;
    WalkTo errand;  ///< Where its order has it going now.
    std::vector<PlaceableId> inside;
};

}  // namespace tw
