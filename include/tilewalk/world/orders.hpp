#pragma once

#include <optional>
#include <variant>
#include <vector>

#include <tilewalk/nav/journey.hpp>
#include <tilewalk/world/ids.hpp>

namespace tw {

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
    Target target;
    JourneyOptions options{.nearest = true};
};

/// Stay near another actor, across maps too.
struct Follow {
    ActorId leader;
    double cells = 1.5;  ///< How near.
};

/// Walk up to a thing, face it and use it.
struct Use {
    PlaceableId thing;
};

/// Walk from cell to cell of the actor's map, round and round.
struct Patrol {
    std::vector<Cell> stops;
    std::size_t next = 0;
};

/// Stroll between random cells near home, pausing in between.
struct Wander {
    Cell home;
    int radius = 6;
};

/// What an actor is doing. A new order replaces the old one.
using Order = std::variant<Idle, Steer, Step, WalkTo, Follow, Use, Patrol, Wander>;

}  // namespace tw
