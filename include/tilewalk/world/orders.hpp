#pragma once

#include <optional>
#include <variant>
#include <vector>

#include <tilewalk/nav/journey.hpp>
#include <tilewalk/world/ids.hpp>

namespace tw {

/// Stand still. Every order that ends becomes this.
struct Idle {};

/// Keep moving one way, pixel by pixel, sliding along whatever is met.
struct Steer {
    WorldPoint direction;  ///< As drawn. Its length does not matter.
};

/// Move by whole cells. A step that is under way is finished first.
struct Step {
    std::optional<Direction> direction;  ///< None to stop on the next cell.
    bool keep_going = false;             ///< Otherwise it is one step.
};

/// Take the cheapest route, and plan again if the world changes.
struct WalkTo {
    Target target;                            ///< Its cells must lie within their map.
    JourneyOptions options{.nearest = true};  ///< By default it gets as near as it can.
};

/// Stay near another actor, across maps too.
struct Follow {
    ActorId leader;      ///< If it is removed, the order ends with `no_route`.
    double cells = 1.5;  ///< How near.
};

/// Walk up to a thing, face it and use it.
struct Use {
    PlaceableId thing;  ///< If it is removed first, the order ends with `no_route`.
};

/// Walk from cell to cell of the actor's map, round and round.
struct Patrol {
    std::vector<Cell> stops;  ///< At least one. It gets as near as it can to one that it cannot reach.
    std::size_t next = 0;     ///< The index of the stop that it is going to.
};

/// Stroll between random cells near home, pausing in between.
struct Wander {
    Cell home;       ///< On the actor's map.
    int radius = 6;  ///< In cells, on each axis; 0 or more.
};

/// What an actor is doing. A new order replaces the old one.
using Order = std::variant<Idle, Steer, Step, WalkTo, Follow, Use, Patrol, Wander>;

}  // namespace tw
