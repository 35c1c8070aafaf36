#include "simulation.hpp"

namespace tw {
namespace {

// Work is reckoned from the answer alone. The time really taken depends on indexes and caches, and must not decide
// the tick on which an actor sets off.
constexpr std::int64_t work_of_asking = 32;
constexpr std::int64_t work_of_failing = 512;

std::int64_t work_of(const Journey& journey) {
    std::int64_t work = journey.found() ? work_of_asking : work_of_failing;
    for (const Leg& leg : journey.legs) work += std::ssize(leg.cells);
    return work;
}

Journey find_journey(Simulation& sim, const Walker& walker) {
    const Mover& mover = walker.fit->build.mover;
    const Location at = walker.actor.at;
    const Result<const NavGrid*> nav = sim.navigator.grid(at.map, mover);
    const std::optional<Cell> from = nav ? (*nav)->entry_cell(at.position) : std::nullopt;
    if (!from) return {};
    return sim.navigator.find({at.map, *from}, walker.errand.target, mover, walker.errand.options).value_or(Journey{});
}

void plan(Simulation& sim, ActorId id, Walker& walker) {
    Journey journey = find_journey(sim, walker);
    sim.route_credit -= work_of(journey);
    walker.wants_route = false;
    if (journey.legs.empty()) return end_route(sim, id, walker, EventType::no_route);
    set_route(sim, walker, std::move(journey));
}

void serve_requests(Simulation& sim) {
    while (sim.route_credit > 0 && !sim.route_requests.empty()) {
        const ActorId id = sim.route_requests.front();
        sim.route_requests.pop_front();
        Walker* walker = sim.walkers.find(id);
        if (walker == nullptr) continue;
        walker->queued = false;
        if (walker->wants_route) plan(sim, id, *walker);
    }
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
    if (!std::exchange(walker.queued, true)) sim.route_requests.push_back(id);
}

void note_edit(Simulation& sim) {
    ++sim.edits;
    sim.left_to_review = sim.walkers.capacity();
}

void plan_routes(Simulation& sim) {
    sim.route_credit = std::min<std::int64_t>(sim.route_credit, 0) + sim.options.route_cells_per_tick;
    serve_requests(sim);
    review_routes(sim);
}

}  // namespace tw
