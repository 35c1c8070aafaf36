#include "journey_search.hpp"

#include <algorithm>
#include <bit>
#include <numbers>
#include <ranges>

#include <tilewalk/nav/places.hpp>

namespace tw {
namespace {

/// The cells that a walk from `from` could get to, or step next to, for `budget` or less.
CellRect horizon_of(const NavGrid& nav, Cell from, double budget) {
    const double rows_a_step = nav.level().cells().boxes() ? 1 : 2;
    const double steps = std::max(budget, 0.0) / nav.grid().least_cost().value() + 1;
    return CellRect{from.x, from.y, 1, 1}.grown(static_cast<int>(std::min(steps * rows_a_step, 0x1p28)));
}

/// Row by row.
auto approach_cells_in(const NavGrid& nav, const CellRect& area) {
    const std::vector<Cell>& all = nav.approach_cells();
    return std::ranges::subrange(std::ranges::lower_bound(all, area.y, {}, &Cell::y),
                                 std::ranges::lower_bound(all, area.bottom(), {}, &Cell::y)) |
           std::views::filter([area](Cell cell) { return area.contains(cell); });
}

}  // namespace

JourneySearch::JourneySearch(Navigator& navigator, const Target& target, const Mover& mover)
    : navigator_(navigator), target_(target), mover_(mover), goals_(target.cells.begin(), target.cells.end()) {}

Journey JourneySearch::run(Place from, bool nearest) {
    queue_arrival({.place = from}, Task::arrive);
    try_staying_inland(from);
    while (!queue_.empty() && queue_.top().cost < best_.cost) {
        const Entry entry = queue_.top();
        queue_.pop();
        switch (entry.task) {
            case Task::take_warp: take_warp(entry); break;
            case Task::arrive: arrive(entry); break;
            case Task::visit: visit(entry); break;
        }
    }
    if (best_.cost == never && nearest) finish_nearby();
    Journey journey = best_.cost == never ? Journey{} : assemble();
    journey.cells_searched = cells_searched_;
    if (!journey.found() && from.map != target_.map) journey.broken_warp = broken_warp_;
    return journey;
}

/// On a map that joins others, a route that is cheaper than getting to any way out needs no search cell by cell.
void JourneySearch::try_staying_inland(Place from) {
    const MapState& state = state_of(from.map);
    if (from.map != target_.map || !state.by_cells || !state.nav->open(from.cell)) return;
    const auto stays_inland = [&](double cost) {
        const CellRect horizon = horizon_of(*state.nav, from.cell, cost).grown(state.nav->body().span());
        const std::vector<CellRect> parts = state.nav->level().landscape().parts_of(horizon);
        const auto area = [](const CellRect& part) { return Size{part.width, part.height}.area(); };
        return std::ranges::fold_left(parts | std::views::transform(area), std::int64_t{0}, std::plus()) ==
                   area(horizon) &&
               approach_cells_in(*state.nav, horizon).empty();
    };
    const auto steps_to = [&](Cell goal) {
        return std::max(std::abs(goal.x - from.cell.x), std::abs(goal.y - from.cell.y));
    };
    const int least_steps = std::ranges::min(target_.cells | std::views::transform(steps_to)) / 2;
    if (!stays_inland(least_steps * state.nav->grid().least_cost().value())) return;
    try_target(0);
    if (best_.cost != never && stays_inland(best_.cost)) return queue_.pop();
    best_ = {};
}

JourneySearch::MapState& JourneySearch::state_of(MapId map) {
    const auto index = static_cast<std::size_t>(map);
    if (index >= maps_.size()) maps_.resize(index + 1);
    MapState& state = maps_[index];
    if (state.nav != nullptr) return state;

    state.nav = navigator_.grid(map, mover_).value_or(nullptr);
    if (state.nav == nullptr) return state;
    state.by_cells = navigator_.levels().has_seams(map);
    // By this many, the questions have taken about as long as going through every cell would.
    const CellRect bounds = state.nav->grid().bounds();
    state.questions_left = std::clamp((bounds.width + bounds.height) / 16, 16, 256);
    for (int parity = 0; parity < 4; ++parity) {
        const Cell sample{parity % 2, parity / 2};
        for (const Cell next : state.nav->grid().topology().neighbours(sample))
            state.steps[parity].emplace_back(next - sample,
                                             state.nav->across_corner(sample, next) ? std::numbers::sqrt2 : 1);
    }
    if (!state.nav->level().map().infinite) state.inland = bounds.grown(-state.nav->body().span());
    return state;
}

void JourneySearch::queue_arrival(const Arrival& arrival, Task task) {
    queue_.push({arrival.cost, arrival.place.cell, static_cast<std::uint32_t>(arrivals_.size()), task});
    arrivals_.push_back(arrival);
}

void JourneySearch::take_warp(const Entry& entry) {
    Arrival& arrival = arrivals_[entry.arrival];
    const Warp& warp = *arrival.exit.approach.warp;
    if (!taken_.insert(&warp).second) return;
    const Result<Place> landing = navigator_.landing(arrival.place.map, warp, mover_);
    if (landing) {
        arrival.place = *landing;
        return queue_.push({entry.cost, landing->cell, entry.arrival, Task::arrive});
    }
    const bool to_target =
        !warp.destination.map.empty() && navigator_.levels().load(warp.destination.map) == target_.map;
    if (to_target || !broken_warp_) broken_warp_ = landing.error();
}

void JourneySearch::arrive(const Entry& entry) {
    MapState& state = state_of(map_of(entry));
    if (state.nav == nullptr || !state.nav->open(entry.cell) || state.nodes[entry.cell].settled) return;
    state.arrivals.push_back(entry.arrival);
    if (map_of(entry) == target_.map && !state.by_cells) try_target(entry.arrival);
    visit(entry);
}

/// Queues every way on from a cell whose cost is now known.
void JourneySearch::visit(const Entry& entry) {
    const MapId map = map_of(entry);
    MapState& state = state_of(map);
    const bool fresh = !std::exchange(state.nodes[entry.cell].settled, true);
    for (const Approach& approach : fresh ? state.nav->approaches(entry.cell) : std::span<const Approach>{}) {
        const double cost = entry.cost + approach.cost;
        const Exit exit{entry.cell, approach};
        if (is_target({map, approach.cell}) && cost < best_.cost) best_ = {cost, entry.arrival, {}, exit};
        queue_arrival({{map, entry.cell}, cost, entry.arrival, exit}, Task::take_warp);
    }
    if (!state.by_cells) return queue_nearest_approach(state, entry.arrival);
    if (!fresh) return;
    ++cells_searched_;
    if (is_target({map, entry.cell})) return try_target(entry.arrival);
    queue_neighbours(state, entry);
}

void JourneySearch::try_target(std::uint32_t arrival) {
    Route route = *state_of(target_.map).nav->grid().find_route_to_any(arrivals_[arrival].place.cell, target_.cells);
    const double cost = arrivals_[arrival].cost + route.cost;
    if (route.found() && cost < best_.cost) best_ = {cost, arrival, std::move(route)};
}

void JourneySearch::queue_nearest_approach(MapState& state, std::uint32_t arrival) {
    if (state.questions_left-- == 0) {
        state.by_cells = true;
        state.nodes = CellTable<Node>();
        for (const std::uint32_t each : state.arrivals)
            queue_.push({arrivals_[each].cost, arrivals_[each].place.cell, each});
        return;
    }
    const Place start = arrivals_[arrival].place;
    const auto useful = [&](const Approach& way) {
        return !taken_.contains(way.warp) || is_target({start.map, way.cell});
    };
    // Ways out that are too far off to beat the best route so far are not asked about.
    const double budget = best_.cost - arrivals_[arrival].cost;
    std::vector<Cell> goals;
    for (const Cell cell : approach_cells_in(*state.nav, horizon_of(*state.nav, start.cell, budget))) {
        const bool wanted = !state.nodes.at(cell).settled && std::ranges::any_of(state.nav->approaches(cell), useful);
        if (wanted && state.nav->standable(cell)) goals.push_back(cell);
    }
    if (goals.empty()) return;
    const Route route = *state.nav->grid().find_route_to_any(start.cell, goals, {.straight = false});
    cells_searched_ += std::ssize(route.cells);
    if (route.found()) queue_.push({arrivals_[arrival].cost + route.cost, route.cells.back(), arrival});
}

void JourneySearch::queue_neighbours(MapState& state, const Entry& entry) {
    const Grid& grid = state.nav->grid();
    const std::vector<Step>& steps = state.steps[(entry.cell.x & 1) + 2 * (entry.cell.y & 1)];
    for (unsigned allowed = grid.steps(entry.cell); allowed != 0; allowed &= allowed - 1) {
        const auto [offset, length] = steps[std::countr_zero(allowed)];
        const Cell cell = entry.cell + offset;
        Node& node = state.nodes[cell];
        if (node.settled || node.queued_at <= entry.cost) continue;
        if (node.cost == 0) node.cost = grid.is_warp(cell) ? Node::warp : static_cast<float>(grid.cost(cell).value());
        const double cost = entry.cost + node.cost * length;
        if (cost >= node.queued_at) continue;
        node.queued_at = cost;
        queue_.push({cost, cell, entry.arrival});
    }
    const bool may_leave = !state.inland.contains(entry.cell) && navigator_.levels().has_seams(map_of(entry));
    if (may_leave) queue_seams(*state.nav, entry);
}

void JourneySearch::queue_seams(const NavGrid& near_side, const Entry& entry) {
    const Cell cell = entry.cell;
    for (const Cell next : near_side.grid().topology().neighbours(cell)) {
        if (near_side.open(next) || near_side.across_corner(cell, next)) continue;
        const Position heading = near_side.spot(next) - near_side.spot(cell);
        if (near_side.level().warp_at(cell, mover_, heading) != nullptr) continue;
        const auto beyond = step_over_seam(navigator_.levels(), {map_of(entry), near_side.spot(cell)}, heading, mover_);
        const NavGrid* far_side = beyond ? state_of(beyond->map).nav : nullptr;
        const std::optional<Cell> landing = far_side ? far_side->entry_cell(beyond->position) : std::nullopt;
        if (!landing) continue;
        const double cost = entry.cost + far_side->grid().cost(*landing).value() * far_side->body().span();
        queue_arrival({{beyond->map, *landing}, cost, entry.arrival, {cell, {.cell = cell, .heading = heading}}},
                      Task::arrive);
    }
}

/// Of the arrivals on the target's map, takes the one that gets nearest, and of those the cheapest.
void JourneySearch::finish_nearby() {
    const NavGrid& nav = *state_of(target_.map).nav;
    double least_gap = never;
    for (const std::uint32_t arrival : state_of(target_.map).arrivals) {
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
    for (std::uint32_t at = best_.arrival; at != 0; at = arrivals_[at].previous) {
        journey.legs.push_back(leg_to(arrivals_[arrivals_[at].previous], arrivals_[at].exit));
    }
    std::ranges::reverse(journey.legs);
    return journey;
}

}  // namespace tw
