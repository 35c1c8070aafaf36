#include <algorithm>

#include <tilewalk/nav/places.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

constexpr std::size_t cells_to_join_at = 8;
constexpr int farthest_start_in_cells = 4;

/// Drops the cells that an actor has passed, and returns the bends that lead to the rest; nothing if none is in reach.
std::optional<std::vector<Position>> join_route(Simulation& sim, const NavGrid& nav, Position feet,
                                                std::vector<Cell>& cells) {
    const auto early_end = cells.begin() + std::min(cells.size(), cells_to_join_at);
    const auto distance_to = [&](Cell cell) { return length(nav.spot(cell) - feet); };
    std::optional<WayIn> way_in = find_way_in(nav, feet);
    auto first = way_in ? std::find(cells.begin(), early_end, way_in->cell) : early_end;
    if (first == early_end) {
        way_in = WayIn{};
        first = std::ranges::min_element(cells.begin(), early_end, {}, distance_to);
        const Position cell_size = nav.level().cells().size();
        if (distance_to(*first) > farthest_start_in_cells * std::max(cell_size.x, cell_size.y) ||
            !nav.level().landscape().clear_way(nav.body(), feet, nav.spot(*first), sim.obstacles))
            return std::nullopt;
    }
    cells.erase(cells.begin(), first);
    return std::move(way_in->bends);
}

/// Ends a leg before its first impossible step, or on its first warp.
void cut_short(const NavGrid& nav, Leg& leg) {
    for (std::size_t next = 1; next < leg.cells.size(); ++next) {
        const Cell from = leg.cells[next - 1];
        const Cell to = leg.cells[next];
        const bool onto_warp =
            next + 1 == leg.cells.size() && std::ranges::contains(nav.approaches(from), to, &Approach::cell);
        const bool past_warp = next > 1 && nav.grid().is_warp(from);
        if (from != to && !past_warp && (onto_warp || nav.grid().can_step(from, to))) continue;
        leg.cells.resize(next);
        leg.exit = {};
    }
}

}  // namespace

Receipt<> perform(Simulation& sim, const command::TakeRoute& given) {
    Walker* walker = sim.walkers.find(given.actor);
    if (walker == nullptr) return no_such_actor();
    Leg leg = given.leg;
    if (leg.map != walker->actor.at.map || leg.cells.empty()) return fail("a route must begin on its actor's map");
    const Result<const NavGrid*> nav =
        sim.navigator.check_leg(leg).and_then([&] { return sim.navigator.grid(leg.map, walker->fit->build.mover); });
    if (!nav) return fail(nav.error());
    std::optional<std::vector<Position>> bends = join_route(sim, **nav, walker->actor.at.position, leg.cells);
    if (!bends) return fail("a route must begin near its actor");
    cut_short(**nav, leg);
    // A step is the one order that never plans.
    return perform(sim, command::GiveOrder{given.actor, Step{}}).transform([&] {
        set_route(sim, *walker, {.status = RouteStatus::found, .legs = {std::move(leg)}}, std::move(*bends));
    });
}

}  // namespace tw
