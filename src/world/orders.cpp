#include <algorithm>
#include <cmath>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/nav/places.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

/// Whether an order chooses one goal after another, and so does not end with its route.
bool is_lasting(const Order& order) {
    return std::holds_alternative<Patrol>(order) || std::holds_alternative<Wander>(order) ||
           std::holds_alternative<Follow>(order);
}

void finish(Simulation& sim, ActorId id, Walker& walker, EventType outcome) {
    walker.actor.order = Idle{};
    walker.actor.route = {};
    sim.report(outcome, id);
}

void set_off_for(Simulation& sim, ActorId id, Walker& walker, Target target, JourneyOptions options) {
    walker.errand = {std::move(target), options};
    request_route(sim, id, walker);
}

/// What each order does in a tick that finds its actor awake and not waiting for a route.
struct Thinker {
    Simulation& sim;
    ActorId id;
    Walker& walker;
    Actor& actor = walker.actor;

    void operator()(const Idle&) const {}
    void operator()(const Steer&) const {}
    void operator()(const Step&) const {}

    void operator()(const WalkTo& order) const {
        if (actor.route.empty()) set_off_for(sim, id, walker, order.target, order.options);
    }

    void operator()(const Use& order) const {
        if (!actor.route.empty()) return;
        const Thing* thing = sim.things.find(order.thing);
        if (thing == nullptr) return finish(sim, id, walker, EventType::no_route);
        const Placeable& goal = thing->placeable;
        const CellGeometry& cells = walker.fit->stage->cells();
        if (goal.map == actor.at.map &&
            within_reach(walker.fit->stage->landscape(), walker.fit->body, actor.at.position, goal.base)) {
            const Position towards = goal.base.centre() - actor.at.position;
            if (towards != Position{}) actor.facing = direction_of(cells.as_drawn(towards));
            const PlaceableId used = order.thing;
            actor.order = Idle{};
            return use_thing(sim, id, used);
        }
        const Result<const NavGrid*> nav = sim.navigator.grid(goal.map, walker.fit->build.mover);
        set_off_for(sim, id, walker, {goal.map, nav ? cells_within_reach(**nav, goal.base) : std::vector<Cell>{}}, {});
    }

    void operator()(const Follow& order) const {
        const Walker* leader = sim.walkers.find(order.leader);
        if (leader == nullptr) return finish(sim, id, walker, EventType::no_route);
        const double gap = static_cast<double>(length(leader->actor.at.position - actor.at.position));
        const double wanted = order.cells * 2 * static_cast<double>(walker.fit->stage->half_cell);
        if (leader->actor.at.map == actor.at.map && gap <= wanted) {
            if (!actor.route.empty()) end_route(sim, id, walker, EventType::arrived);
            return;
        }
        const Target target = leader->actor.place();
        if (!actor.route.empty() && walker.errand.target == target) return;
        walker.wakes_at = sim.tick + sim.options.ticks_per_second / 4;
        set_off_for(sim, id, walker, target, {.nearest = true});
    }

    void operator()(const Patrol& order) const {
        if (!actor.route.empty()) return;
        set_off_for(sim, id, walker, Place{actor.at.map, order.stops[order.next]}, {.nearest = true, .warps = false});
    }

    void operator()(const Wander& order) const {
        if (!actor.route.empty()) return;
        const int across = 2 * order.radius + 1;
        const int column = sim.random_below(across);
        const Cell goal = order.home + Cell{column - order.radius, sim.random_below(across) - order.radius};
        const Stage& stage = *walker.fit->stage;
        const bool free = walker.fit->body.cost_of(stage.landscape().at(goal)) != 0;
        if (!free || stage.level.warp_at(goal, walker.fit->build.mover) != nullptr) return;
        set_off_for(sim, id, walker, Place{actor.at.map, goal}, {.warps = false});
    }
};

/// What is wrong with each order, if anything.
struct OrderCheck {
    const Simulation& sim;
    MapId map;

    Result<> operator()(const Idle&) const { return {}; }
    Result<> operator()(const Step&) const { return {}; }
    Result<> operator()(const Steer& order) const {
        if (std::isfinite(order.direction.x) && std::isfinite(order.direction.y)) return {};
        return fail("a direction must be two finite numbers");
    }
    Result<> operator()(const WalkTo& order) const { return sim.navigator.check(order.target); }
    Result<> operator()(const Use& order) const {
        return sim.things.contains(order.thing) ? Result<>{} : no_such_placeable();
    }
    Result<> operator()(const Follow& order) const {
        if (!sim.walkers.contains(order.leader)) return no_such_actor();
        return order.cells >= 0 ? Result<>{} : fail("the distance to follow at must be 0 or more");
    }
    Result<> operator()(const Patrol& order) const {
        if (order.next >= order.stops.size()) return fail("a patrol needs a stop to go to");
        return sim.navigator.check({map, order.stops});
    }
    Result<> operator()(const Wander& order) const {
        if (order.radius < 0 || order.radius > limits::cell_coordinate)
            return fail("the radius to wander in is out of range");
        return sim.navigator.check(Place{map, order.home});
    }
};

}  // namespace

Result<> check_order(const Simulation& sim, MapId map, const Order& order) {
    return std::visit(OrderCheck{sim, map}, order);
}

void think(Simulation& sim, ActorId id, Walker& walker) {
    if (!walker.wants_route && sim.tick >= walker.wakes_at) std::visit(Thinker{sim, id, walker}, walker.actor.order);
}

void end_route(Simulation& sim, ActorId id, Walker& walker, EventType outcome, std::string message) {
    Order& order = walker.actor.order;
    const bool stood_still = walker.actor.moved_at + 1 < sim.tick;
    walker.actor.route = {};
    walker.wants_route = false;
    walker.failed_plans = 0;
    walker.coasting = false;
    const bool went_well = outcome == EventType::arrived;
    const int second = sim.options.ticks_per_second;

    if (auto* patrol = std::get_if<Patrol>(&order)) patrol->next = (patrol->next + 1) % patrol->stops.size();
    if (std::holds_alternative<Wander>(order)) {
        walker.wakes_at = sim.tick + second / 2 + sim.random_below(3 * second);
    } else if (is_lasting(order)) {
        walker.wakes_at = went_well && !stood_still ? 0 : sim.tick + second;
        sim.report(outcome, id);
    } else if (const auto* step = std::get_if<Step>(&order); step && step->direction && went_well) {
        sim.report(outcome, id);
    } else if (!went_well || !std::holds_alternative<Use>(order)) {
        finish(sim, id, walker, outcome);
        sim.fresh_events.back().message = std::move(message);
    }
}

Receipt<> perform(Simulation& sim, const command::GiveOrder& given) {
    const ActorId id = given.actor;
    Order order = given.order;
    Walker* walker = sim.walkers.find(id);
    if (walker == nullptr) return no_such_actor();
    if (Result<> sound = check_order(sim, walker->actor.at.map, order); !sound) return sound;
    if (const auto* steer = std::get_if<Steer>(&order); steer && steer->direction == WorldPoint{}) order = Idle{};

    const bool mid_step = std::holds_alternative<Step>(order) && std::holds_alternative<Step>(walker->actor.order);
    if (!mid_step) walker->actor.route = {};
    walker->actor.order = std::move(order);
    walker->wants_route = walker->coasting = false;
    walker->wakes_at = 0;
    walker->failed_plans = 0;
    // Asking now saves a tick. Using a thing changes the world, so it waits for one.
    if (!std::holds_alternative<Use>(walker->actor.order)) think(sim, id, *walker);
    if (!walker->waiting()) sim.busy.insert(id.index);
    return {};
}

}  // namespace tw
