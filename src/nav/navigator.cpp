#include <algorithm>
#include <format>

#include <tilewalk/nav/explain.hpp>
#include <tilewalk/nav/navigator.hpp>

#include "journey_search.hpp"

namespace tw {

void Navigator::catch_up(MapId map) {
    grids_.resize(levels_.size());
    const std::vector<CellRect> changes = levels_[map].take_changes();
    if (changes.empty()) return;
    auto& grids = grids_[static_cast<std::size_t>(map)];
    std::erase_if(grids, [&](const auto& nav) { return nav->grid().bounds() != levels_[map].landscape().bounds(); });
    for (const auto& nav : grids) nav->refresh(changes);
}

Result<const NavGrid*> Navigator::grid(MapId map, const Mover& mover) {
    if (!levels_.contains(map)) return fail("there is no such map");
    catch_up(map);
    auto& grids = grids_[static_cast<std::size_t>(map)];
    for (const auto& nav : grids) {
        if (nav->mover() == mover) return nav.get();
    }
    Result<NavGrid> made = mover.check().and_then([&] { return NavGrid::create(levels_[map], mover); });
    if (!made) return fail(made.error());
    return grids.emplace_back(std::make_unique<NavGrid>(std::move(*made))).get();
}

Result<Place> Navigator::landing(MapId map, const Warp& warp, const Mover& mover) {
    const Level& level = levels_[map];
    const auto broken = [&](const Error& reason) {
        return fail(
            std::format("{} leads nowhere: {}", describe(*level.objects()[warp.object].object), reason.message()),
            level.map().file);
    };
    const Result<Place> place = levels_.destination_of(map, warp);
    if (!place) return broken(place.error());

    const Level& far_side = levels_[place->map];
    if (fits_in(far_side, mover, place->cell)) return *place;
    const char* fault = far_side.landscape().holds(place->cell) ? "in a wall" : "outside the map";
    return broken({std::format("cell {},{} is {}", place->cell.x, place->cell.y, fault), far_side.map().file});
}

Result<> Navigator::check(const Target& target) const {
    if (!levels_.contains(target.map)) return fail("there is no such map");
    const CellRect bounds = levels_[target.map].landscape().bounds();
    for (const Cell cell : target.cells) {
        if (bounds.contains(cell)) continue;
        return fail(std::format("cell {},{} is outside the map, which goes from {},{} to {},{}", cell.x, cell.y,
                                bounds.x, bounds.y, bounds.right() - 1, bounds.bottom() - 1),
                    levels_[target.map].map().file);
    }
    return {};
}

Result<> Navigator::check_leg(const Leg& leg) const {
    if (!Box{}.grown(std::int64_t{1} << 32).contains(leg.exit)) return fail("a route's exit is far too long");
    return check({leg.map, leg.cells});
}

Result<Journey> Navigator::find(Place from, const Target& to, const Mover& mover, const JourneyOptions& options) {
    if (const Result<> sound = check(from).and_then([&] { return check(to); }); !sound) return fail(sound.error());
    const Result<const NavGrid*> start = grid(from.map, mover);
    const Result<const NavGrid*> end = grid(to.map, mover);
    if (!start || !end) return fail(start ? end.error() : start.error());

    const bool all_walls = std::ranges::none_of(to.cells, [&](Cell cell) { return (*end)->open(cell); });
    if (to.cells.empty() || (all_walls && !options.nearest)) return Journey{};
    const bool ways_out = !(*start)->approach_cells().empty() || levels_.has_seams(from.map);
    // Getting near a wall of this map is no reason to read every other.
    if (options.warps && ways_out && !(all_walls && from.map == to.map)) {
        return JourneySearch(*this, to, mover).run(from, options.nearest);
    }
    if (from.map != to.map) return Journey{};
    Result<Route> route = (*start)->grid().find_route_to_any(from.cell, to.cells, {.nearest = options.nearest});
    if (!route) return fail(route.error());
    Journey journey{.status = route->status, .cost = route->cost};
    if (!route->cells.empty()) journey.legs.push_back({from.map, std::move(route->cells)});
    return journey;
}

bool Navigator::prepare(std::int64_t work) {
    bool done = true;
    for (std::size_t map = 0; map < levels_.size(); ++map) {
        catch_up(static_cast<MapId>(map));
        for (const auto& nav : grids_[map]) {
            if (!done || nav->grid().prepared()) continue;
            nav->prepare(work);
            done = work == Grid::unlimited;
        }
    }
    return done;
}

}  // namespace tw
