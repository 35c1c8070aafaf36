#include <set>

#include <tilewalk/path/flow_field.hpp>
#include <tilewalk/path/route_search.hpp>
#include <tilewalk/path/sight.hpp>

#include "random_grids.hpp"
#include "support/check.hpp"

namespace tw::test {
namespace {

constexpr double unreachable = GridModel::unreachable;

/// Within the rounding of sqrt(2).
bool same_cost(double a, double b) { return a == b || (std::isfinite(a + b) && std::abs(a - b) <= 1e-4 * b); }

/// Calls `check` on each of many random grids, after each of several rounds of edits.
void on_random_grids(unsigned first_seed, unsigned seeds, int rounds, const std::function<void(RandomGrids&)>& check) {
    for (unsigned seed = first_seed; seed < first_seed + seeds; ++seed) {
        CAPTURE(seed);
        RandomGrids world(seed);
        for (int round = 0; round < rounds; ++round, world.edit()) {
            CAPTURE(round);
            check(world);
        }
    }
}

/// The route that all the grids must agree on to the cell, and which must be walkable at its stated cost.
Route agreed_route(const RandomGrids& world, Cell from, std::span<const Cell> goals, const RouteOptions& options) {
    Route route = must(world.grids()[0].find_route_to_any(from, goals, options));
    for (const Grid& grid : std::span(world.grids()).subspan(1))
        REQUIRE(must(grid.find_route_to_any(from, goals, options)) == route);
    REQUIRE(route.cells.empty() == (route.status == RouteStatus::none));
    if (route.cells.empty()) return route;
    REQUIRE(route.cells.front() == from);
    REQUIRE(world.model().price(route.cells) == doctest::Approx(route.cost).epsilon(1e-9));
    return route;
}

std::vector<Cell> some_cells(RandomGrids& world, int most) {
    std::vector<Cell> cells(1 + world.below(most));
    std::ranges::generate(cells, [&] { return world.below(2) == 0 ? world.likely_cell() : world.any_cell(); });
    return cells;
}

void check_cheapest(const GridModel& model, const Route& route, std::span<const Cell> ends,
                    std::span<const double> costs) {
    double cheapest = unreachable;
    for (const Cell end : ends) cheapest = std::min(cheapest, costs[model.number(end)]);
    REQUIRE(same_cost(route.cells.empty() ? unreachable : route.cost, cheapest));
    if (!route.cells.empty()) REQUIRE(std::ranges::count(ends, route.cells.back()) > 0);
}

/// Where a route for `goals` may end, and whether it is then partial.
std::pair<std::vector<Cell>, bool> right_ends(const GridModel& model, Cell from, const std::vector<Cell>& goals,
                                              const RouteOptions& options, std::span<const double> costs) {
    const auto is_rest = [&](Cell cell) {
        return costs[model.number(cell)] != unreachable && (cell == from || !model.is_warp(cell));
    };
    std::vector<Cell> ends;
    for (const Cell goal : goals) {
        if (!options.beside && costs[model.number(goal)] != unreachable) ends.push_back(goal);
        for (const Cell cell : model.edge_neighbours(goal)) {
            if (options.beside && is_rest(cell) && !model.is_closed(cell, goal)) ends.push_back(cell);
        }
    }
    if (!ends.empty() || !options.nearest) return {ends, false};
    double least = unreachable;
    for (int number = 0; number < model.cell_count(); ++number) {
        const Cell cell = model.cell(number);
        for (const Cell goal : is_rest(cell) ? std::span(goals) : std::span<const Cell>()) {
            const double distance = model.crow_distance(cell, goal);
            if (distance < least) ends.clear();
            least = std::min(least, distance);
            if (distance == least) ends.push_back(cell);
        }
    }
    return {ends, !ends.empty()};
}

TEST_CASE("routes cost what Dijkstra says, and are the same cells however far the grid is prepared") {
    on_random_grids(1000000, 120, 6, [](RandomGrids& world) {
        const Cell from = world.likely_cell();
        const std::vector<double> costs = world.model().costs_from(from);
        for (int query = 0; query < 5; ++query) {
            const std::array to{world.likely_cell()};
            const Route route = agreed_route(world, from, to, {.straight = query % 2 == 0});
            REQUIRE(route.status != RouteStatus::partial);
            check_cheapest(world.model(), route, to, costs);
        }
    });
}

TEST_CASE("several goals, stopping beside one and the nearest cell agree with Dijkstra") {
    on_random_grids(2000000, 80, 5, [](RandomGrids& world) {
        const Cell from = world.likely_cell();
        const std::vector<double> costs = world.model().costs_from(from);
        for (int query = 0; query < 4; ++query) {
            const std::vector<Cell> goals = some_cells(world, query < 2 ? 1 : 6);
            const RouteOptions options{.nearest = world.below(4) != 0, .beside = world.below(3) == 0};
            const Route route = agreed_route(world, from, goals, options);
            const auto [ends, partial] = right_ends(world.model(), from, goals, options, costs);
            REQUIRE((route.status == RouteStatus::partial) == partial);
            check_cheapest(world.model(), route, ends, costs);
        }
    });
}

TEST_CASE("a search that pauses gives the same route, after the same work on every grid") {
    on_random_grids(3000000, 40, 3, [](RandomGrids& world) {
        const Cell from = world.likely_cell();
        const std::vector<Cell> goals = some_cells(world, 2);
        const Route expected = agreed_route(world, from, goals, {.nearest = true});
        std::set<int> slices_needed;
        for (const Grid& grid : world.grids()) {
            RouteSearch search = must(RouteSearch::begin(grid, from, goals, {.nearest = true}));
            std::optional<Route> route;
            int slices = 0;
            for (std::int64_t work = 7; !route; work = 7, ++slices) route = search.advance(work);
            REQUIRE(route == expected);
            slices_needed.insert(slices);
        }
        REQUIRE(slices_needed.size() == 1);
    });
}

TEST_CASE("the cells within a budget are those that Dijkstra reaches") {
    on_random_grids(4000000, 40, 3, [](RandomGrids& world) {
        const Cell from = world.likely_cell();
        const std::vector<double> costs = world.model().costs_from(from);
        const double budget = costs[world.model().number(world.likely_cell())];
        std::vector<double> found(costs.size(), unreachable);
        for (const auto& [cell, cost] : must(world.grids()[1].cells_within(from, budget))) {
            REQUIRE(std::exchange(found[world.model().number(cell)], cost) == unreachable);
        }
        for (std::size_t at = 0; at < costs.size(); ++at) {
            if (found[at] != unreachable) REQUIRE((same_cost(found[at], costs[at]) && found[at] <= budget));
            if (costs[at] < budget * 0.9999) REQUIRE(found[at] != unreachable);
        }
    });
}

std::vector<Cell> follow_field(const FlowField& field, const Grid& grid, Cell from, std::span<const Cell> goals) {
    std::vector<Cell> cells{from};
    while (const std::optional<Cell> next = field.next(cells.back())) {
        const bool onto_warp = !field.takes_link(cells.back()) && grid.is_warp(*next);
        cells.push_back(*next);
        if (onto_warp && std::ranges::count(goals, *next) == 0) cells.push_back(grid.link(*next).value().to);
        REQUIRE(cells.size() < 20000);
    }
    return cells;
}

TEST_CASE("a flow field leads to the nearest goal at Dijkstra's cost") {
    on_random_grids(5000000, 40, 3, [](RandomGrids& world) {
        const Grid& grid = world.grids()[0];
        const std::vector<Cell> goals = some_cells(world, 3);
        FlowField field = must(FlowField::toward(grid, goals));
        for (std::int64_t work = 100; !field.advance(work);) work = 100;
        for (int mover = 0; mover < 2; ++mover) {
            const Cell from = world.likely_cell();
            Route route{.cost = field.cost(from).value_or(unreachable)};
            if (route.cost != unreachable) {
                route.cells = follow_field(field, grid, from, goals);
                REQUIRE(same_cost(world.model().price(route.cells), route.cost));
            }
            check_cheapest(world.model(), route, goals, world.model().costs_from(from));
        }
    });
}

TEST_CASE("a smoothed route keeps its ends, and each leg is a move of the route or in sight") {
    on_random_grids(6000000, 40, 3, [](RandomGrids& world) {
        const Grid& grid = world.grids()[1];
        const Route route = must(grid.find_route(world.likely_cell(), world.likely_cell(), {.nearest = true}));
        const std::vector<Cell> turns = smooth(grid, route.cells);
        REQUIRE(turns.empty() == route.cells.empty());
        if (turns.empty()) return;
        REQUIRE((turns.front() == route.cells.front() && turns.back() == route.cells.back()));
        for (std::size_t at = 1; at < turns.size(); ++at) {
            const bool is_move = !std::ranges::search(route.cells, std::span(turns).subspan(at - 1, 2)).empty();
            REQUIRE((is_move || must(line_of_sight(grid, turns[at - 1], turns[at]))));
        }
    });
}

}  // namespace
}  // namespace tw::test
