#pragma once

#include <deque>
#include <memory>
#include <set>
#include <vector>

#include <tilewalk/collide/box_index.hpp>
#include <tilewalk/world/world.hpp>

#include "crowd.hpp"
#include "shared_goal.hpp"
#include "slots.hpp"

namespace tw {

/// The parts of an actor's definition that decide how it moves.
struct Build {
    Mover mover;
    std::optional<double> speed;
    double run_factor = 1;
    std::optional<double> nudge;
    bool operator==(const Build&) const = default;
};

struct Stage;

/// A build measured against one map. Actors that are alike share one.
struct Fit {
    Stage* stage;
    Body body;
    std::int64_t walk_speed;  ///< In subpixels a second.
    std::int64_t run_speed;
    std::int64_t nudge;
    Build build;
};

/// A map that has started.
struct Stage {
    Stage(MapId map, Level& its_level);
    [[nodiscard]] const Fit& fit_for(const Build& build);
    [[nodiscard]] const Landscape& landscape() const { return level.landscape(); }
    [[nodiscard]] const CellGeometry& cells() const { return level.cells(); }

    MapId id;
    Level& level;
    std::int64_t half_cell;  ///< Half the shorter side of a cell.
    Crowd crowd;
    BoxIndex placeables;
    BoxIndex triggers;
    std::deque<Fit> fits;
    std::int64_t next_footprint_key;
    std::vector<char> claimed;                             ///< Which of the level's objects have become placeables.
    std::map<std::int64_t, std::vector<Shape>> set_aside;  ///< The footprints of objects handed to the factory.
};

/// The straight piece of a route that an actor is on. Progress is counted along it, so that rounding never adds up.
struct Stride {
    Position to;
    Position span;
    std::int64_t length = 0;
    std::int64_t left = 0;
    std::uint64_t clear_at = 0;  ///< The value of `Simulation::edits` when a sweep found it clear; 0 if none did.
    bool begun = false;
};

/// An actor, with what only the simulation needs to know. What every tick reads comes first.
struct Walker {
    const Fit* fit = nullptr;
    Stride stride;
    std::int64_t shift = 0;  ///< How far it still means to step to its right, or to its left if negative.
    int pace_remainder = 0;
    int retreat_ticks = 0;  ///< For how much longer it moves by `retreat`, to break up a jam.
    bool dodging = false;
    bool near_trigger = false;
    bool warping = false;
    bool squeezing = false;  ///< It has given up dodging until the next cell.
    bool wants_route = false;
    bool queued = false;
    Actor actor;
    std::vector<Position> bends;  ///< Points to go by before the route's first cell.
    Position retreat;
    int stalled_ticks = 0;
    int failed_plans = 0;
    std::int64_t wakes_at = 0;
    std::uint64_t planned_at = 0;  ///< The value of `Simulation::edits` that its route was found under.
    std::optional<Cell> failed_warp;
    WalkTo errand;  ///< Where its order has it going now.
    std::vector<PlaceableId> inside;
};

struct Thing {
    Placeable placeable;
    std::int64_t footprint_key = 0;
    std::optional<std::int64_t> next_state_at;
};

/// An actor that set off a warp, or pushed at the map's edge, during this tick.
struct Crossing {
    ActorId actor;
    const Warp* warp = nullptr;
    Position heading;
};

struct Simulation {
    Simulation(LevelSet levels, WorldOptions its_options)
        : navigator(std::move(levels)), options(std::move(its_options)), random_state(options.seed) {}

    [[nodiscard]] Stage* stage(MapId map) const {
        return static_cast<std::size_t>(map) < stages.size() ? stages[static_cast<std::size_t>(map)].get() : nullptr;
    }
    void report(EventType type, ActorId actor, PlaceableId thing = {}) { fresh_events.push_back({type, actor, thing}); }
    /// From 0 to `count - 1`.
    [[nodiscard]] int random_below(int count);

    Navigator navigator;
    WorldOptions options;
    ActorDef hero;
    std::int64_t tick = 0;
    double spare_ticks = 0;
    std::uint64_t random_state;
    std::uint64_t edits = 1;  ///< Grows whenever a route might have to change.

    std::vector<std::unique_ptr<Stage>> stages;  ///< By map; null until it starts.
    Slots<Walker, ActorId> walkers;
    std::vector<Presence> presences;  ///< By the index of a walker.
    IndexSet busy;                    ///< The walkers that have something to do.
    Slots<Thing, PlaceableId> things;
    std::set<std::pair<std::int64_t, PlaceableId>> state_timers;

    std::deque<ActorId> route_requests;
    std::unordered_map<Cell, std::size_t, CellHash> popularity;  ///< Of each goal, since the queue was last empty.
    std::optional<SharedGoal> shared_goal;
    std::int64_t route_credit = 0;
    std::uint32_t review_cursor = 0;  ///< The next walker whose route is checked for being out of date.
    std::uint32_t left_to_review = 0;

    std::vector<Crossing> crossings;
    std::vector<Event> fresh_events;
    std::vector<Event> delivered_events;

    // Scratch space.
    Obstacles obstacles;
    std::vector<PlaceableId> near_triggers;
};

// actors.cpp
/// Where a build can stand at or near a location, whose map must have started.
[[nodiscard]] Result<Position> standing_room(Simulation& sim, Location wanted, const Build& build);
/// Moves an actor at once to a place where it fits.
void put(Simulation& sim, ActorId id, Location to);
/// Moves aside the actors in an area that overlap something solid.
void free_the_trapped(Simulation& sim, Stage& stage, const Box& area);

// queries.cpp
/// In order of id.
[[nodiscard]] std::vector<ActorId> actors_in(const Simulation& sim, const Stage& stage, const Box& area);

// orders.cpp
[[nodiscard]] Result<> check_order(const Simulation& sim, MapId map, const Order& order);
/// Lets an order that has no route choose what to do next.
void think(Simulation& sim, ActorId id, Walker& walker);
/// Ends a route, for better or worse, and lets its order react.
void end_route(Simulation& sim, ActorId id, Walker& walker, EventType outcome);

// planning.cpp
void request_route(Simulation& sim, ActorId id, Walker& walker);
void plan_routes(Simulation& sim);
/// Has walkers plan again, because a level changed.
void note_edit(Simulation& sim);

// moving.cpp
void move_actors(Simulation& sim);

// walking.cpp
/// Takes an actor up to `distance` along its route, and returns what is left over if the route ends.
std::int64_t walk(Simulation& sim, ActorId id, Walker& walker, std::int64_t distance);
/// `bends` lead to the journey's first cell.
void set_route(Simulation& sim, Walker& walker, Journey journey, std::vector<Position> bends = {});
void begin_leg(Simulation& sim, Walker& walker);

// avoidance.cpp
/// Decides whether, and how far, a walker should step aside for those ahead of it along `way`.
void look_ahead(Simulation& sim, std::uint32_t index, Walker& walker, Position way, std::int64_t pace);

// motion.cpp
/// Moves an actor as far as walls and blocking actors allow. It stops early if it sets off a warp.
void push(Simulation& sim, ActorId id, Walker& walker, Position wish, std::int64_t nudge = 0);
/// Moves it along a line that is known to be clear.
void glide(Simulation& sim, ActorId id, Walker& walker, Position offset);

// triggers.cpp
/// Reports what an actor's feet enter and leave on the way from `from` to where they are now.
void cross_triggers(Simulation& sim, ActorId id, Walker& walker, Position from);
void leave_triggers(Simulation& sim, ActorId id, Walker& walker);
/// Looks again at who is inside what, after triggers in an area came, went or changed.
void review_triggers(Simulation& sim, Stage& stage, const Box& area);

// warping.cpp
void finish_crossings(World& world, Simulation& sim);

// placeables.cpp
void use_thing(Simulation& sim, ActorId user, PlaceableId id);
void run_state_timers(Simulation& sim);

[[nodiscard]] inline auto no_such_actor() { return fail("there is no such actor: its id is stale or empty"); }
[[nodiscard]] inline auto no_such_placeable() { return fail("there is no such placeable: its id is stale or empty"); }
[[nodiscard]] inline auto no_such_map() { return fail("there is no such map"); }

}  // namespace tw
