#pragma once

#include "command_fields.hpp"
#include "simulation.hpp"

/// All that a world's future depends on, in the order in which it is stored: the clock, the maps, the things, the
/// walkers and the planner. What can be worked out from the rest is left out.
namespace tw::wire {

template <>
inline constexpr auto last_of<Squeeze> = Squeeze::move_aside;
template <>
inline constexpr auto last_of<RouteStatus> = RouteStatus::none;

void clock_fields(auto& archive, auto& sim) {
    archive(sim.tick, sim.options.ticks_per_second, sim.options.route_cells_per_tick, sim.options.squeeze,
            sim.random_state, sim.properties);
}

struct TileRecord {
    std::string layer;
    Cell cell;
    TileRef tile;
};

/// A map that has been edited or has started.
struct MapRecord {
    MapId map = no_map;
    std::vector<TileRecord> tiles;
    std::vector<std::pair<Cell, Overrule>> overrules;
    bool started = false;
    std::vector<const LevelObject*> claimed;
    std::vector<const LevelObject*> set_aside;
    std::vector<std::pair<const LevelObject*, std::vector<std::string>>> warp_users;
    std::vector<std::pair<const LevelObject*, ActorId>> characters;
};

void fields(auto& archive, TileRecord& record) { archive(record.layer, record.cell, record.tile); }
void fields(auto& archive, Overrule& overrule) { archive(overrule.solid, overrule.cost); }

void fields(auto& archive, MapRecord& record) {
    enter_map(archive, record.map);
    archive(record.tiles, record.overrules, record.started, record.claimed, record.set_aside, record.warp_users,
            record.characters);
}

enum class Source : std::uint8_t { none, copied, owned };
template <>
inline constexpr auto last_of<Source> = Source::owned;

struct ThingRecord {
    PlaceableDef def;
    Source source = Source::none;
    std::int64_t state_began = 0;
    std::optional<std::int64_t> next_state_at;
};

void fields(auto& archive, ThingRecord& record) {
    archive(record.def, record.source, record.state_began, record.next_state_at);
}

/// What is stored of an actor beside its `Walker`.
struct WalkerExtras {
    Build build;
    std::string own_state;
    Position velocity;
    bool busy = false;
};

void fields(auto& archive, Build& build) { archive(build.mover, build.speed, build.run_factor, build.nudge); }
void fields(auto& archive, WalkerExtras& extras) {
    archive(extras.build, extras.own_state, extras.velocity, extras.busy);
}

/// After the first cell, each takes one byte: the step to it, of up to two cells each way.
template <class Archive>
void fields(Archive& archive, Leg& leg) {
    constexpr int reach = 2;
    constexpr int across = 2 * reach + 1;
    Cell cell = leg.cells.empty() ? Cell{} : leg.cells.front();
    std::string steps;
    for (std::size_t i = 1; i < leg.cells.size(); ++i) {
        const Cell step = leg.cells[i] - leg.cells[i - 1];
        steps += static_cast<char>((step.y + reach) * across + step.x + reach);
    }
    archive(leg.map, leg.exit, cell, steps);
    if constexpr (Archive::reading) {
        if (std::cmp_greater(steps.size(), limits::map_cells)) return archive.refuse();
        leg.cells.reserve(steps.size() + 1);
        leg.cells.push_back(cell);
        for (const unsigned char code : steps) {
            const Cell step{code % across - reach, code / across - reach};
            if (step == Cell{} || step.y > reach) return archive.refuse();
            leg.cells.push_back(cell += step);
        }
    }
}

void fields(auto& archive, Stride& stride) {
    archive(stride.to, stride.span, stride.length, stride.left, stride.clear_at, stride.begun);
}

void fields(auto& archive, Walker& walker) {
    Actor& actor = walker.actor;
    archive(actor.at, actor.previous_feet, actor.moved_at, actor.facing, actor.gait, actor.crowding, actor.running,
            actor.animation_began, actor.order, actor.look, actor.name, actor.properties);
    archive(walker.pace_remainder, walker.near_trigger, walker.failed_plans, walker.wants_route, walker.queued,
            walker.failed_warp, walker.wakes_at, walker.errand, walker.inside);
    Itinerary& route = actor.route;
    archive(route.journey.legs);
    if (route.journey.legs.empty()) return;
    archive(route.journey.status, route.journey.cost, route.leg, route.next);
    archive(walker.stride, walker.coasting, walker.may_dodge, walker.waypoint, walker.way, walker.lane,
            walker.planned_at, walker.lane_changes, walker.stalled_ticks, walker.retreat_ticks, walker.retreat,
            walker.bends);
}

struct SharedGoalRecord {
    MapId map = no_map;
    Mover mover;
    WalkTo errand;
    std::int64_t spent = 0;
    std::deque<ActorId> waiting;
};

/// What is stored of the planner beside the fields of `Simulation`.
struct PlannerExtras {
    std::vector<std::pair<Cell, std::size_t>> popularity;
    std::optional<SharedGoalRecord> shared_goal;
};

void fields(auto& archive, SharedGoalRecord& goal) {
    archive(goal.map, goal.mover, goal.errand, goal.spent, goal.waiting);
}

void planner_fields(auto& archive, auto& sim, PlannerExtras& extras) {
    archive(sim.edits, sim.route_requests, extras.popularity, extras.shared_goal, sim.route_credit, sim.review_cursor,
            sim.left_to_review, sim.ordered_requests);
}

}  // namespace tw::wire
