#include <algorithm>
#include <cmath>
#include <ranges>

#include <tilewalk/nav/places.hpp>

#include "route_work.hpp"
#include "simulation.hpp"

namespace tw {
namespace {

void stop_waiting(Simulation& sim, ActorId id, Walker& walker) {
    sim.busy.insert(id.index);
    if (!std::exchange(walker.wants_route, false) || walker.errand.target.cells.empty()) return;
    const auto goal = sim.popularity.find(walker.errand.target.cells.front());
    if (goal != sim.popularity.end() && --goal->second == 0) sim.popularity.erase(goal);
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
    for (const Leg& leg : journey.legs)
        sim.route_credit -= work_of_spreading(steps_between(leg.cells.front(), leg.cells.back()));
    stop_waiting(sim, id, walker);
    if (journey.legs.empty()) {
        return end_route(sim, id, walker, EventType::no_route,
                         journey.broken_warp ? journey.broken_warp->message() : "");
    }
    set_route(sim, walker, std::move(journey), std::move(way_in->bends));
}

bool can_share(const Walker* walker, const SharedGoal& goal) {
    return walker != nullptr && walker->wants_route && walker->actor.at.map == goal.map() &&
           walker->errand.target == goal.errand().target &&
           walker->errand.options.warps == goal.errand().options.warps && walker->fit->build.mover == goal.mover();
}

/// If many in the queue have the same goal as the walker at its front, takes them out to wait for one flow field.
bool gather_for_shared_goal(Simulation& sim, const Walker& first) {
    if (sim.shared_goal || first.errand.target.cells.empty()) return false;
    const Mover& mover = first.fit->build.mover;
    const NavGrid* nav = sim.navigator.grid(first.actor.at.map, mover).value_or(nullptr);
    const auto popularity = sim.popularity.find(first.errand.target.cells.front());
    if (nav == nullptr || popularity == sim.popularity.end()) return false;
    const std::size_t enough = worth_a_field(*nav, first.errand.options);
    if (popularity->second < enough) return false;
    sim.popularity.erase(popularity);

    std::optional<SharedGoal> goal = SharedGoal::open(sim.navigator, first.actor.at.map, mover, first.errand);
    if (!goal) return false;
    const auto shares = [&](ActorId id) { return can_share(sim.walkers.find(id), *goal); };
    std::ranges::copy_if(sim.route_requests, std::back_inserter(goal->waiting), shares);
    if (goal->waiting.size() < enough) return false;
    std::erase_if(sim.route_requests, shares);
    for (const ActorId id : goal->waiting) sim.walkers[id.index].queued = false;
    sim.shared_goal = std::move(goal);
    return true;
}

/// The fewest steps that a walker's route could have.
std::int64_t least_steps(const Walker& walker) {
    const Target& target = walker.errand.target;
    if (target.map != walker.actor.at.map || target.cells.size() != 1) return 0;
    return steps_between(walker.actor.cell, target.cells.front());
}

std::int64_t least_work(const Walker& walker) { return least_steps(walker) + work_of_spreading(least_steps(walker)); }

/// Of those who ask in one tick, the farthest from their goals go first, so that a crowd's last arrival comes soonest.
void order_new_requests(Simulation& sim) {
    const auto fresh = sim.route_requests | std::views::drop(std::min(sim.ordered_requests, sim.route_requests.size()));
    if (fresh.size() < 2) return;
    // Sorting into bands takes a fraction of the time of an exact order.
    std::vector<std::vector<ActorId>> bands;
    for (const ActorId id : fresh) {
        const Walker* walker = sim.walkers.find(id);
        const auto band = static_cast<std::size_t>(std::sqrt(walker != nullptr ? least_steps(*walker) : 0));
        if (band >= bands.size()) bands.resize(band + 1);
        bands[band].push_back(id);
    }
    std::ranges::copy(bands | std::views::reverse | std::views::join, fresh.begin());
    sim.route_credit -= std::ssize(fresh) / requests_ordered_a_unit;
}

void serve_requests(Simulation& sim) {
    bool served_one = false;
    while (sim.route_credit > 0 && !sim.route_requests.empty()) {
        const ActorId id = sim.route_requests.front();
        Walker* walker = sim.walkers.find(id);
        if (walker != nullptr && walker->wants_route && gather_for_shared_goal(sim, *walker)) continue;
        // A long route that would overrun this tick's work begins the next one's.
        if (walker != nullptr && std::exchange(served_one, true) && least_work(*walker) > sim.route_credit) break;
        sim.route_requests.pop_front();
        if (walker == nullptr) continue;
        walker->queued = false;
        if (walker->wants_route) plan(sim, id, *walker);
    }
    if (sim.route_requests.empty() && !sim.popularity.empty()) sim.popularity = {};
}

void serve_shared_goal(Simulation& sim) {
    SharedGoal& goal = *sim.shared_goal;
    const std::int64_t allowance = sim.route_credit / (sim.route_requests.empty() ? 1 : 2);
    std::int64_t cells = allowance * field_cells_a_unit;
    const bool ready = goal.advance(sim.navigator, cells);
    for (; ready && cells > 0 && !goal.waiting.empty(); goal.waiting.pop_front()) {
        Walker* walker = sim.walkers.find(goal.waiting.front());
        std::optional<Journey> journey =
            can_share(walker, goal) ? goal.journey_from(walker->actor.at.position) : std::nullopt;
        if (!journey) {
            send_back(sim, goal.waiting.front());
            continue;
        }
        cells -= work_of(*journey);
        stop_waiting(sim, goal.waiting.front(), *walker);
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

void send_back(Simulation& sim, ActorId id) {
    Walker* walker = sim.walkers.find(id);
    if (walker != nullptr && walker->wants_route && !std::exchange(walker->queued, true))
        sim.route_requests.push_back(id);
}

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
    order_new_requests(sim);
    serve_requests(sim);
    sim.ordered_requests = sim.route_requests.size();
    review_routes(sim);
}

}  // namespace tw
