#include <tilewalk/path/route_search.hpp>

#include "support/check.hpp"
#include "support/dice.hpp"

namespace tw::test {

TEST_CASE("a goal that is walled in gets the answer of a search that visits every cell") {
    constexpr int side = 64;
    int partial = 0;
    for (int seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const CellRect bounds{0, 0, side, side};
        Grid grid = must(Grid::create({bounds, {.shape = static_cast<CellShape>(seed % 3)}, Cost::blocked()}));
        std::vector<Cost> costs(side * side);
        for (Cost& cost : costs) cost = dice.chance(32) ? Cost::blocked() : must(Cost::from(dice.between(1, 2)));
        must(grid.set_costs(bounds, costs));
        const auto any_cell = [&] { return Cell{dice.between(0, side - 1), dice.between(0, side - 1)}; };
        for (int i = 0; i < 20; ++i) must(grid.set_warp(any_cell(), true));
        for (int query = 0; query < 40; ++query) {
            const Cell from = any_cell();
            const std::array goals{any_cell()};
            const RouteOptions options{.nearest = query % 4 != 0, .beside = query % 5 == 0};
            std::int64_t work = Grid::unlimited;
            const Route expected = must(RouteSearch::begin(grid, from, goals, options)).advance(work).value();
            REQUIRE(must(grid.find_route_to_any(from, goals, options)) == expected);
            partial += expected.status == RouteStatus::partial ? 1 : 0;
        }
    }
    CHECK(partial > 20);
}

TEST_CASE("a route to a locked room ends outside it, and does not search the rest of the grid") {
    Grid grid = must(Grid::create({.bounds = {0, 0, 600, 600}, .fill = Cost(1)}));
    must(grid.set_costs({10, 10, 5, 5}, std::vector(25, Cost::blocked())));
    must(grid.set_costs({11, 11, 3, 3}, std::vector(9, Cost(1))));
    const std::size_t before = grid.memory_bytes();
    CHECK_FALSE(must(grid.find_route({2, 12}, {12, 12})).found());
    CHECK(must(grid.find_route({2, 12}, {12, 12}, {.nearest = true})).cells.back() == Cell{9, 12});
    CHECK(grid.memory_bytes() - before < 600 * 600);  // A search takes 8 bytes for each cell that it visits.
}

}  // namespace tw::test
