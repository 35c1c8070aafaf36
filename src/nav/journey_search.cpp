#include "journey_search.hpp"

#include <algorithm>

#include <tilewalk/nav/places.hpp>

namespace tw {

JourneySearch::JourneySearch(Navigator& navigator, const Target& target, const Mover& mover)
    : navigator_(navigator), target_(target), mover_(mover), goals_(target.cells.begin(), target.cells.end()) {}

Journey JourneySearch::run(Place from, bool nearest) {
    queue_arrival({.place = from});
    while (!queue_.empty() && queue_.top().cost < best_.cost) {
        const Entry entry = queue_.top();
        queue_.pop();
        switch (entry.step) {
            case Step::take_exit: take_exit(entry); break;
            case Step::arrive: arrive(entry); break;
            case Step::visit: visit(entry); break;
        }
    }
    if (best_.cost == never && nearest) finish_nearby();
    return best_.cost == never ? Journey{} : assemble();
}

JourneySearch::MapState& JourneySearch::state_of(MapId map) {
    MapState& state = maps_[map];
    if (state.nav == nullptr) state.nav = navigator_.grid(map, mover_).value_or(nullptr);
    return state;
}

void JourneySearch::push(Entry entry) {
    entry.order = pushed_++;
    queue_.push(entry);
}

void JourneySearch::queue_arrival(const Arrival& arrival) {
    push({.cost = arrival.cost, .place = arrival.place, .step = Step::arrive, .arrival = arrivals_.size()});
    arrivals_.push_back(arrival);
}

void JourneySearch::arrive(const Entry& entry) {
    const NavGrid* nav = state_of(entry.place.map).nav;
    if (nav == nullptr || !nav->open(entry.place.cell) || !settle(entry.place)) return;
    if (entry.place.map == target_.map) {
        on_target_map_.push_back(entry.arrival);
        if (!by_cells(target_.map)) try_target(entry.arrival);
    }
    leave(entry);
}

void JourneySearch::visit(const Entry& entry) {
    if (settle(entry.place)) {
        leave(entry);
    } else if (!by_cells(entry.place.map)) {
        queue_nearest_approach(entry.arrival);
    }
}

void JourneySearch::take_exit(const Entry& entry) {
    if (!taken_.insert(entry.approach->warp).second) return;
    const Result<Place> landing = navigator_.landing(entry.place.map, *entry.approach->warp, mover_);
    if (landing) queue_arrival({*landing, entry.cost, entry.arrival, {entry.place.cell, *entry.approach}});
}

/// Queues every way on from a cell whose cost is now known.
void JourneySearch::leave(const Entry& entry) {
    const auto [map, cell] = entry.place;
    for (const Approach& approach : state_of(map).nav->approaches(cell)) {
        const double cost = entry.cost + approach.cost;
        if (is_target({map, approach.cell}) && cost < best_.cost)
            best_ = {cost, entry.arrival, {}, Exit{cell, approach}};
        push({.cost = cost,
              .place = entry.place,
              .step = Step::take_exit,
              .arrival = entry.arrival,
              .approach = &approach});
    }
    if (!by_cells(map)) return queue_nearest_approach(entry.arrival);
    if (is_target(entry.place)) return try_target(entry.arrival);
    queue_neighbours(entry);
    queue_seams(entry);
}

void JourneySearch::try_target(std::size_t arrival) {
    Route route = *state_of(target_.map).nav->grid().find_route_to_any(arrivals_[arrival].place.cell, target_.cells);
    const double cost = arrivals_[arrival].cost + route.cost;
    if (route.found() && cost < best_.cost) best_ = {cost, arrival, std::move(route)};
}

void JourneySearch::queue_nearest_approach(std::size_t arrival) {
    const Place start = arrivals_[arrival].place;
    const MapState& state = state_of(start.map);
    const auto useful = [&](const Approach& way) {
        return !taken_.contains(way.warp) || is_target({start.map, way.cell});
    };
    std::vector<Cell> goals;
    for (const Cell cell : state.nav->approach_cells()) {
        const bool wanted = state.settled.at(cell) == 0 && std::ranges::any_of(state.nav->approaches(cell), useful);
        if (wanted && state.nav->standable(cell)) goals.push_back(cell);
    }
    if (goals.empty()) return;
    const Route route = *state.nav->grid().find_route_to_any(start.cell, goals, {.straight = false});
    if (!route.found()) return;
    push({.cost = arrivals_[arrival].cost + route.cost, .place = {start.map, route.cells.back()}, .arrival = arrival});
}

void JourneySearch::queue_neighbours(const Entry& entry) {
    MapState& state = state_of(entry.place.map);
    const Grid& grid = state.nav->grid();
    for (const Cell cell : grid.topology().neighbours(entry.place.cell)) {
        if (!grid.can_step(entry.place.cell, cell) || grid.is_warp(cell)) continue;
        const double cost = entry.cost + state.nav->step_cost(entry.place.cell, cell);
        double& known = state.queued[cell];
        if (known != 0 && known <= cost) continue;
        known = cost;
        push({.cost = cost, .place = {entry.place.map, cell}, .arrival = entry.arrival});
    }
}

void JourneySearch::queue_seams(const Entry& entry) {
    const auto [map, cell] = entry.place;
    const NavGrid& near_side = *state_of(map).nav;
    for (const Cell way : {Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}}) {
        const Position heading{way.x, way.y};
        if (near_side.open(cell + way) || near_side.level().warp_at(cell, mover_, heading) != nullptr) continue;
        const auto beyond = step_over_seam(navigator_.levels(), {map, near_side.spot(cell)}, heading, mover_);
        const NavGrid* far_side = beyond ? state_of(beyond->map).nav : nullptr;
        const std::optional<Cell> landing = far_side ? far_side->entry_cell(beyond->position) : std::nullopt;
        if (!landing) continue;
        queue_arrival({.place = {beyond->map, *landing},
                       .cost = entry.cost + far_side->grid().cost(*landing).value() * far_side->body().span(),
                       .previous = entry.arrival,
                       .exit = {cell, {.cell = cell, .heading = heading}}});
    }
}

/// Of the arrivals on the target's map, takes the one that gets nearest, and of those the cheapest.
void JourneySearch::finish_nearby() {
    const NavGrid& nav = *state_of(target_.map).nav;
    double least_gap = never;
    for (const std::size_t arrival : on_target_map_) {
        Route route = *nav.grid().find_route_to_any(arrivals_[arrival].place.cell, target_.cells, {.nearest = true});
        if (route.cells.empty()) continue;
        double gap = never;
        for (const Cell goal : target_.cells) {
            const Position apart = nav.spot(goal) - nav.spot(route.cells.back());
            gap = std::min(gap, dot(apart, apart));
        }
        const double cost = arrivals_[arrival].cost + route.cost;
        if (std::pair(gap, cost) >= std::pair(least_gap, best_.cost)) continue;
        least_gap = gap;
        best_ = {cost, arrival, std::move(route)};
    }
}

Leg JourneySearch::leg_to(const Arrival& start, const Exit& exit) {
    const Grid& grid = state_of(start.place.map).nav->grid();
    Leg leg{start.place.map, grid.find_route(start.place.cell, exit.from)->cells, exit.approach.heading};
    if (exit.approach.cell != exit.from) leg.cells.push_back(exit.approach.cell);
    return leg;
}

Journey JourneySearch::assemble() {
    Journey journey{.status = best_.route ? best_.route->status : RouteStatus::found, .cost = best_.cost};
    journey.legs.push_back(best_.route ? Leg{target_.map, std::move(best_.route->cells)}
                                       : leg_to(arrivals_[best_.arrival], *best_.exit));
    for (std::size_t at = best_.arrival; at != 0; at = arrivals_[at].previous) {
        journey.legs.push_back(leg_to(arrivals_[arrivals_[at].previous], arrivals_[at].exit));
    }
    std::ranges::reverse(journey.legs);
    return journey;
}

}  // namespace tw
