#pragma once

#include <deque>
#include <memory>
#include <set>
#include <vector>

#include <tilewalk/world/world.hpp>

#include "movement.hpp"
#include "shared_goal.hpp"
#include "slots.hpp"
#include "stage.hpp"
#include "walker.hpp"

namespace tw {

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

    /// A world whose first map has not started.
    [[nodiscard]] static Result<World> unstarted_world(LevelSet levels, WorldOptions options);
    [[nodiscard]] static Simulation& of(const World& world) { return *world.sim_; }

    [[nodiscard]] LevelSet& levels() { return navigator.levels(); }
    [[nodiscard]] const LevelSet& levels() const { return navigator.levels(); }
    template <class Tell>
    void tell(Tell call) const {
        for (const std::weak_ptr<Observer>& each : observers) {
            if (const auto observer = each.lock()) call(*observer);
        }
    }
    [[nodiscard]] Stage* stage(MapId map) const {
        return static_cast<std::size_t>(map) < stages.size() ? stages[static_cast<std::size_t>(map)].get() : nullptr;
    }
    void report(EventType type, ActorId actor, PlaceableId thing = {}) { fresh_events.push_back({type, actor, thing}); }
    /// From 0 to `count - 1`.
    [[nodiscard]] int random_below(int count);

    World* owner = nullptr;
    std::vector<std::weak_ptr<Observer>> observers;
    int makers_running = 0;  ///< Functions of the factory that have not returned.
    bool replica =
        false;  ///< It mirrors a server's world: its maps make no characters, and things never change unbidden.

    Navigator navigator;
    WorldOptions options;
    ActorDef hero;
    Properties properties;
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
    std::size_t ordered_requests = 0;                            ///< How many at its front were there at the last tick.
    std::unordered_map<Cell, std::size_t, CellHash> popularity;  ///< About how many wait for each goal.
    std::optional<SharedGoal> shared_goal;
    std::int64_t route_credit = 0;
    std::uint32_t review_cursor = 0;  ///< The next walker whose route is checked for being out of date.
    std::uint32_t left_to_review = 0;

    std::vector<Crossing> crossings;
    std::vector<Event> fresh_events;
    std::vector<Event> delivered_events;

    // Scratch space.
    Obstacles obstacles;
    Movement movement;
    std::vector<PlaceableId> near_triggers;
};

// What each command does. The simulation calls these itself, because observers hear only of the program's commands.
Receipt<> perform(Simulation& sim, const command::StartMap& start);
Receipt<> perform(Simulation& sim, const command::SetWorldProperty& change);
Receipt<ActorId> perform(Simulation& sim, const command::Spawn& spawn);
Receipt<> perform(Simulation& sim, const command::RemoveActor& removal);
Receipt<> perform(Simulation& sim, const command::GiveOrder& given);
Receipt<> perform(Simulation& sim, const command::SetRunning& change);
Receipt<> perform(Simulation& sim, const command::Face& change);
Receipt<> perform(Simulation& sim, const command::Teleport& jump);
Receipt<> perform(Simulation& sim, const command::SetActorState& change);
Receipt<> perform(Simulation& sim, const command::SetActorProperty& change);
Receipt<PlaceableId> perform(Simulation& sim, const command::PlaceThing& placing);
Receipt<> perform(Simulation& sim, const command::RemoveThing& removal);
Receipt<> perform(Simulation& sim, const command::SetThingState& change);
Receipt<> perform(Simulation& sim, const command::SetLocked& change);
Receipt<> perform(Simulation& sim, const command::SetThingProperty& change);
Receipt<> perform(Simulation& sim, const command::SetWarpUsers& change);
Receipt<> perform(Simulation& sim, const command::SetTile& edit);
Receipt<> perform(Simulation& sim, const command::SetCost& edit);
Receipt<> perform(Simulation& sim, const command::SetSolid& edit);
Receipt<> perform(Simulation& sim, const command::TakeRoute& given);

// maps.cpp
/// Marks a map as started, with nothing made of its objects.
Stage& open_stage(Simulation& sim, MapId map);
[[nodiscard]] Blueprint blueprint_of(const Simulation& sim, MapId map, const LevelObject& entry);
/// Hands one of a stage's objects to the factory, or makes of it what the rules say.
void make_object(Simulation& sim, Stage& stage, const LevelObject& entry);
/// Takes away what is solid of an object, until a placeable claims it.
void set_aside(Stage& stage, std::size_t object);

// actors.cpp
[[nodiscard]] Result<> check_build(const Build& build);
/// Enters a walker in the crowd of the map that it is on. Nothing is reported.
void join_stage(Simulation& sim, std::uint32_t index, const Build& build);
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
void end_route(Simulation& sim, ActorId id, Walker& walker, EventType outcome, std::string message = {});

// world.cpp
[[nodiscard]] Result<> check_options(const WorldOptions& options);
/// Adds time to the world's clock, and takes from it the whole ticks that are due.
[[nodiscard]] Result<int> take_due_ticks(Simulation& sim, double seconds);

// planning.cpp
void request_route(Simulation& sim, ActorId id, Walker& walker);
/// Sends whoever still wants a route to the back of the queue, to have one found for them alone.
void send_back(Simulation& sim, ActorId id);
void plan_routes(Simulation& sim);
/// Has walkers plan again, because a level changed.
void note_edit(Simulation& sim);

// actor_tick.cpp
/// The subpixels that an actor may cover this tick, and what the division leaves over for the next.
[[nodiscard]] inline std::pair<std::int64_t, int> pace_and_remainder(const Simulation& sim, const Walker& walker) {
    const auto& [whole, fraction] = walker.pace();
    const int owed = walker.pace_remainder + fraction;
    const int rate = sim.options.ticks_per_second;
    return owed >= rate ? std::pair(whole + 1, owed - rate) : std::pair(whole, owed);
}
/// Does for one tick what an actor's order asks.
void move_actor(Simulation& sim, std::uint32_t index);

// walking.cpp
/// Takes an actor up to `distance` along its route, and returns what is left over if the route ends.
std::int64_t walk(Simulation& sim, ActorId id, Walker& walker, std::int64_t distance);

// strides.cpp
/// Aims a walker at the next point of its route.
void begin_stride(Simulation& sim, Walker& walker);
/// `bends` lead to the journey's first cell.
void set_route(Simulation& sim, Walker& walker, Journey journey, std::vector<Position> bends = {});
void begin_leg(Simulation& sim, Walker& walker);

// motion.cpp
/// Moves an actor as far as walls and blocking actors allow. It stops early if it sets off a warp.
void push(Simulation& sim, ActorId id, Walker& walker, Position wish, std::int64_t nudge = 0);
/// Takes in the cell, the warp and the triggers that an actor's feet have come to.
void after_shift(Simulation& sim, ActorId id, Walker& walker, Position from);
/// Moves an actor by at most half a cell, so that its feet skip none, with no check for walls. Unless it returns true,
/// `after_shift` must follow.
[[nodiscard]] inline bool shift_within_cell(Simulation& sim, std::uint32_t index, Walker& walker, Position offset) {
    Actor& actor = walker.actor;
    const CellGeometry& cells = walker.fit->stage->cells();
    actor.at.position += offset;
    Box& box = sim.presences[index].box;
    box.x += offset.x;
    box.y += offset.y;
    return !walker.near_trigger && cells.boxes() && cells.box(actor.cell).contains(actor.at.position);
}
/// Moves it along a line that is known to be clear.
void glide(Simulation& sim, ActorId id, Walker& walker, Position offset);

// triggers.cpp
/// Reports what an actor's feet enter and leave on the way from `from` to where they are now.
void cross_triggers(Simulation& sim, ActorId id, Walker& walker, Position from);
void leave_triggers(Simulation& sim, ActorId id, Walker& walker);
/// Looks again at who is inside what, after triggers in an area came, went or changed.
void review_triggers(Simulation& sim, Stage& stage, const Box& area);

// warping.cpp
void finish_crossings(Simulation& sim);

// placeables.cpp
[[nodiscard]] Placeable placeable_from(const PlaceableDef& def, std::size_t state, std::int64_t state_began);
/// Gives a new thing, in its state, its outline, its footprint and its place in the indexes.
void set_down(Simulation& sim, PlaceableId id, bool owns_source);
void set_timer(Simulation& sim, PlaceableId id, std::optional<std::int64_t> tick);
void use_thing(Simulation& sim, ActorId user, PlaceableId id);
void run_state_timers(Simulation& sim);

[[nodiscard]] inline auto no_such_actor() { return fail("there is no such actor: its id is stale or empty"); }
[[nodiscard]] inline auto no_such_placeable() { return fail("there is no such placeable: its id is stale or empty"); }
[[nodiscard]] inline auto no_such_map() { return fail("there is no such map"); }

}  // namespace tw
