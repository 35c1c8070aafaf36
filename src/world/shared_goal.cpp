#include "shared_goal.hpp"

#include <algorithm>

#include "route_work.hpp"

namespace tw {
namespace {

std::size_t warps_to_try(const NavGrid& nav, const JourneyOptions& options) {
    return options.warps ? nav.level().warps().size() : 0;
}

bool is_a_warp(const Level& level, const std::vector<Cell>& cells) {
    return std::ranges::any_of(level.warps(), [&](const Warp& warp) {
        return std::ranges::find_first_of(warp.cells, cells) != warp.cells.end();
    });
}

}  // namespace

std::optional<SharedGoal> SharedGoal::open(Navigator& navigator, MapId map, const Mover& mover, const WalkTo& errand) {
    const NavGrid* nav = navigator.grid(map, mover).value_or(nullptr);
    if (nav == nullptr || !navigator.check(errand.target)) return std::nullopt;
    if (errand.options.warps && navigator.levels().has_seams(map)) return std::nullopt;
    if (errand.target.map == map && is_a_warp(nav->level(), errand.target.cells)) return std::nullopt;
    return SharedGoal(map, *nav, errand);
}

/// Returns the work that it took.
std::int64_t SharedGoal::look_beyond(Navigator& navigator, const Warp& warp) {
    Journey rest = navigator.landing(map_, warp, mover())
                       .and_then([&](Place landing) { return navigator.find(landing, errand_.target, mover()); })
                       .value_or(Journey{});
    const std::int64_t work = work_of(rest);
    if (rest.found()) beyond_.emplace(&warp, std::move(rest));
    return work;
}

void SharedGoal::open_field() {
    std::vector<ReachedCell> ends;
    if (errand_.target.map == map_) {
        for (const Cell cell : errand_.target.cells) ends.push_back({cell, 0});
    }
    for (const Cell cell : nav_->approach_cells()) {
        for (const Approach& approach : nav_->approaches(cell)) {
            const auto rest = beyond_.find(approach.warp);
            if (rest == beyond_.end() || !nav_->standable(cell)) continue;
            const WayOut way{approach, approach.cost + rest->second.cost};
            WayOut& best = ways_out_.try_emplace(cell, way).first->second;
            if (way.cost < best.cost) best = way;
            ends.push_back({cell, way.cost});
        }
    }
    if (errand_.target.map == map_) {
        for (const Cell cell : errand_.target.cells) ways_out_.erase(cell);
    }
    // If it cannot be made, an empty one sends everybody off to find a route alone.
    Result<FlowField> field = FlowField::toward(nav_->grid(), ends);
    field_ = field ? std::move(*field) : *FlowField::toward(nav_->grid(), std::span<const Cell>{});
}

bool SharedGoal::advance(Navigator& navigator, std::int64_t& cells) {
    const std::int64_t allowed = cells;
    while (cells > 0 && warps_tried_ < warps_to_try(*nav_, errand_.options))
        cells -= field_cells_a_unit * look_beyond(navigator, nav_->level().warps()[warps_tried_++]);
    if (cells > 0 && !field_) open_field();
    const bool ready = field_ && field_->advance(cells);
    spent_ += allowed - cells;
    return ready;
}

std::optional<Journey> SharedGoal::journey_from(Position feet) const {
    std::optional<Cell> cell = nav_->entry_cell(feet);
    const std::optional<double> cost = cell && nav_->standable(*cell) ? field_->cost(*cell) : std::nullopt;
    if (!cost) return std::nullopt;
    Journey journey{RouteStatus::found, {{.map = map_}}, *cost};
    Leg& leg = journey.legs.front();
    for (; cell; cell = field_->next(*cell)) leg.cells.push_back(*cell);

    const auto way = ways_out_.find(leg.cells.back());
    if (way == ways_out_.end()) return journey;
    const Approach& approach = way->second.approach;
    leg.exit = approach.heading;
    if (approach.cell != leg.cells.back()) leg.cells.push_back(approach.cell);
    std::ranges::copy(beyond_.at(approach.warp).legs, std::back_inserter(journey.legs));
    return journey;
}

std::size_t worth_a_field(const NavGrid& nav, const JourneyOptions& options) {
    // A field costs the map's area, and a route about its side.
    const CellRect bounds = nav.grid().bounds();
    return static_cast<std::size_t>(std::max(16, (bounds.width + bounds.height) / 4)) + warps_to_try(nav, options);
}

}  // namespace tw
