#include <algorithm>

#include <tilewalk/nav/places.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

// Work is reckoned from the answer alone. The time really taken depends on indexes and caches, and must not decide
// the tick on which an actor sets off.
constexpr std::int64_t work_of_asking = 32;
constexpr std::int64_t work_of_failing = 512;
/// Filling in a flow field, or reading a route from one, gets through this many cells for a unit of work.
constexpr std::int64_t field_cells_a_unit = 4;

std::int64_t work_of(const Journey& journey) {
    std::int64_t work = journey.found() ? work_of_asking : work_of_failing;
    work += journey.cells_searched;
    for (const Leg& leg : journey.legs) work += std::ssize(leg.cells);
    return work;
}

void plan(Simulation& sim, ActorId id, Walker& walker) {
    const Mover& mover = walker.fit->build.mover;
    const Location at = walker.actor.at;
    const Result<const NavGrid*> nav = sim.navigator.grid(at.map, mover);
    std::optional<WayIn> way_in = nav ? find_way_in(**nav, at.position) : std::nullopt;
    Journey journey;
    if (way_in)
        journey = sim.navigator.find({at.map, way_in->cell}, walker.errand.target, mover, walker.errand.options)
                      .value_or(Journey{});
    sim.route_credit -= work_of(journey);
    walker.wants_route = false;
    if (journey.legs.empty()) {
        return end_route(sim, id, walker, EventType::no_route,
                         journey.broken_warp ? journey.broken_warp->message() : "");
    }
    set_route(sim, walker, std::move(journey), std::move(way_in->bends));
}

/// A field knows nothing of other maps, so it serves only those for whom no warp could be a short cut.
bool can_share(Simulation& sim, const Walker& walker, const WalkTo& errand, const NavGrid& nav) {
    const MapId map = walker.actor.at.map;
    const bool ways_out = !nav.approach_cells().empty() || sim.levels().has_seams(map);
    return walker.wants_route && map == errand.target.map && walker.errand.target == errand.target &&
           walker.fit->build.mover == nav.mover() && !(ways_out && walker.errand.options.warps);
}

/// If many in the queue have the same goal as the walker at its front, takes them out to wait for one flow field.
bool gather_for_shared_goal(Simulation& sim, const Walker& first) {
    const WalkTo errand = first.errand;
    if (sim.shared_goal || errand.target.cells.empty()) return false;
    const NavGrid* nav = sim.navigator.grid(first.actor.at.map, first.fit->build.mover).value_or(nullptr);
    std::size_t& popularity = sim.popularity[errand.target.cells.front()];
    if (nav == nullptr || popularity < worth_a_field(*nav) || !can_share(sim, first, errand, *nav)) return false;
    popularity = 0;

    const auto shares = [&](ActorId id) {
        return sim.walkers.contains(id) && can_share(sim, sim.walkers[id.index], errand, *nav);
    };
    std::deque<ActorId> waiting;
    std::ranges::copy_if(sim.route_requests, std::back_inserter(waiting), shares);
    Result<FlowField> field = FlowField::toward(nav->grid(), errand.target.cells);
    if (!field || waiting.size() < worth_a_field(*nav)) return false;
    std::erase_if(sim.route_requests, shares);
    for (const ActorId id : waiting) sim.walkers[id.index].queued = false;
    sim.shared_goal = {errand, nav, std::move(*field), std::move(waiting)};
    return true;
}

void serve_requests(Simulation& sim) {
    while (sim.route_credit > 0 && !sim.route_requests.empty()) {
        const ActorId id = sim.route_requests.front();
        Walker* walker = sim.walkers.find(id);
        if (walker != nullptr && walker->wants_route && gather_for_shared_goal(sim, *walker)) continue;
        sim.route_requests.pop_front();
        if (walker == nullptr) continue;
        walker->queued = false;
        if (walker->wants_route) plan(sim, id, *walker);
    }
    if (sim.route_requests.empty() && !sim.popularity.empty()) sim.popularity = {};
}

/// Sends whoever still wants a route to the back of the queue, to have one found for them alone.
void send_back(Simulation& sim, ActorId id) {
    Walker* walker = sim.walkers.find(id);
    if (walker != nullptr && walker->wants_route && !std::exchange(walker->queued, true))
        sim.route_requests.push_back(id);
}

void serve_shared_goal(Simulation& sim) {
    SharedGoal& goal = *sim.shared_goal;
    const std::int64_t allowance = sim.route_credit / (sim.route_requests.empty() ? 1 : 2);
    std::int64_t cells = allowance * field_cells_a_unit;
    for (goal.field.advance(cells); goal.field.ready() && cells > 0 && !goal.waiting.empty();
         goal.waiting.pop_front()) {
        Walker* walker = sim.walkers.find(goal.waiting.front());
        const bool still_sharing = walker != nullptr && can_share(sim, *walker, goal.errand, *goal.nav);
        std::optional<Journey> journey = still_sharing ? goal.journey_from(walker->actor.at.position) : std::nullopt;
        if (!journey) {
            send_back(sim, goal.waiting.front());
            continue;
        }
        cells -= work_of(*journey);
        walker->wants_route = false;
        set_route(sim, *walker, std::move(*journey));
    }
    sim.route_credit -= allowance - cells / field_cells_a_unit;
    if (goal.waiting.empty()) sim.shared_goal.reset();
}

/// With what work is left, finds new routes for those who are walking on ones from before the last edit.
void review_routes(Simulation& sim) {
    for (; sim.route_credit > 0 && sim.left_to_review > 0; --sim.left_to_review) {
        sim.review_cursor = (sim.review_cursor + 1) % sim.walkers.capacity();
        Walker& walker = sim.walkers[sim.review_cursor];
        const bool planned = !walker.actor.route.empty() && !std::holds_alternative<Step>(walker.actor.order);
        if (planned && walker.planned_at != sim.edits) plan(sim, sim.walkers.id_at(sim.review_cursor), walker);
    }
}

}  // namespace

void request_route(Simulation& sim, ActorId id, Walker& walker) {
    walker.wants_route = true;
    if (!walker.errand.target.cells.empty()) ++sim.popularity[walker.errand.target.cells.front()];
    if (!std::exchange(walker.queued, true)) sim.route_requests.push_back(id);
}

void note_edit(Simulation& sim) {
    ++sim.edits;
    sim.left_to_review = sim.walkers.capacity();
    // Starting the field again after each edit might never finish it.
    if (!sim.shared_goal) return;
    for (const ActorId id : sim.shared_goal->waiting) send_back(sim, id);
    sim.shared_goal.reset();
}

void plan_routes(Simulation& sim) {
    sim.route_credit = std::min<std::int64_t>(sim.route_credit, 0) + sim.options.route_cells_per_tick;
    if (sim.shared_goal && sim.route_credit > 0) serve_shared_goal(sim);
    serve_requests(sim);
    review_routes(sim);
}

}  // namespace tw
