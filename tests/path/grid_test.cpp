#include <hwy/targets.h>

#include <tilewalk/base/limits.hpp>

#include "random_grids.hpp"
#include "sketch.hpp"

namespace tw::test {
namespace {

bool touches(Topology topology, Cell cell, const Cells& expected) {
    return std::ranges::is_permutation(topology.neighbours(cell), expected);
}

TEST_CASE("hexagons touch the right cells in all four layouts") {
    const auto hexagons = [](Shifted shifted) { return Topology{.shape = CellShape::hexagon, .shifted = shifted}; };
    CHECK(touches(hexagons(Shifted::odd_rows), {2, 2}, {{1, 1}, {2, 1}, {1, 2}, {3, 2}, {1, 3}, {2, 3}}));
    CHECK(touches(hexagons(Shifted::even_rows), {2, 2}, {{2, 1}, {3, 1}, {1, 2}, {3, 2}, {2, 3}, {3, 3}}));
    CHECK(touches(hexagons(Shifted::odd_columns), {2, 2}, {{1, 1}, {1, 2}, {2, 1}, {2, 3}, {3, 1}, {3, 2}}));
    CHECK(touches(hexagons(Shifted::even_columns), {2, 2}, {{1, 2}, {1, 3}, {2, 1}, {2, 3}, {3, 2}, {3, 3}}));
    CHECK(touches(hexagons(Shifted::odd_rows), {-1, -1}, {{-1, -2}, {0, -2}, {-2, -1}, {0, -1}, {-1, 0}, {0, 0}}));
}

TEST_CASE("diamonds touch four cells across an edge and four across a corner") {
    CHECK(touches({CellShape::diamond, false}, {2, 2}, {{1, 1}, {2, 1}, {1, 3}, {2, 3}}));
    CHECK(
        touches({CellShape::diamond, true}, {2, 3}, {{2, 2}, {3, 2}, {2, 4}, {3, 4}, {1, 3}, {3, 3}, {2, 1}, {2, 5}}));
}

TEST_CASE("a cost is rounded once to 1/256, and must be in range") {
    CHECK(must(Cost::from(0.3)).units() == 77);
    CHECK(must(Cost::from(65535)).value() == 65535);
    CHECK(Cost(65535) < Cost::blocked());
    for (const double bad : {0.0, -1.0, 0.001, 65536.0, std::nan(""), HUGE_VAL}) {
        CHECK(mentions(refusal(Cost::from(bad)), "a cost must be a number from 1/256 to 65535"));
    }
}

TEST_CASE("what is out of bounds or out of shape is refused") {
    Grid grid = must(Grid::create({.bounds = {-2, -2, 4, 4}}));
    CHECK(refusal(grid.find_route({0, 0}, {2, 0})) == "cell 2,0 is outside the grid, which runs from -2,-2 to 1,1");
    CHECK(mentions(refusal(grid.find_route({-3, 0}, {0, 0})), "-3,0 is outside"));
    CHECK(mentions(refusal(grid.set_cost({0, 2}, Cost(2))), "outside"));
    CHECK(mentions(refusal(grid.set_link({0, 0}, Link{{9, 9}})), "outside"));
    CHECK(mentions(refusal(grid.set_link({0, 0}, Link{{1, 1}, Cost::blocked()})), "toll"));
    CHECK(mentions(refusal(grid.set_wall({-2, 0}, {0, 0}, true)), "not neighbours"));
    CHECK(mentions(refusal(grid.set_costs({0, 0, 2, 2}, std::vector<Cost>(3))), "3 values were given for 2x2 cells"));
    CHECK(mentions(refusal(grid.set_costs({0, 0, 3, 1}, std::vector<Cost>(3))), "outside"));
    CHECK(mentions(refusal(grid.cells_within({0, 0}, std::nan(""))), "budget"));
    CHECK(grid.cost({5, 5}).is_blocked());
    CHECK(mentions(refusal(Grid::create({.bounds = {0, 0, 1 << 20, 1 << 20}})), "must start blocked"));
    CHECK(mentions(refusal(Grid::create({.bounds = {1 << 30, 0, 1 << 30, 1}})), "reaches beyond"));
}

TEST_CASE("only an edit that changes something makes a new revision") {
    Grid grid = sketch({"11"});
    const std::uint64_t revision = grid.revision();
    must(grid.set_cost({0, 0}, Cost(1)));
    must(grid.set_wall({0, 0}, {1, 0}, false));
    must(grid.set_link({0, 0}, std::nullopt));
    CHECK(grid.revision() == revision);
    must(grid.set_warp({0, 0}, true));
    CHECK(grid.revision() > revision);
}

TEST_CASE("two patches a million cells apart take little memory") {
    constexpr int far = limits::cell_coordinate;
    for (const Topology topology : {Topology{}, Topology{CellShape::hexagon}, Topology{CellShape::diamond}}) {
        Grid grid = must(Grid::create({{-far, -far, 2 * far, 2 * far}, topology, Cost::blocked()}));
        for (const int at : {-16, 1'000'000}) must(grid.set_costs({at, at, 16, 16}, std::vector<Cost>(256, Cost(2))));
        const Cell distant{1'000'003, 1'000'003};
        CHECK(route_both_ways(grid, {-16, -16}, distant).status == RouteStatus::none);
        CHECK(route_both_ways(grid, {-16, -16}, distant, {.nearest = true}).cells.back() == Cell{-1, -1});
        must(grid.set_link({-1, -1}, Link{distant}));
        CHECK(route_both_ways(grid, {-16, -16}, distant).found());
        CHECK(grid.memory_bytes() < 500'000);
    }
}

TEST_CASE("a grid that was prepared while empty may be filled") {
    Grid grid = must(Grid::create({.bounds = {0, 0, 40, 40}, .fill = Cost::blocked()}));
    CHECK(grid.prepare());
    for (int at = 0; at < 40; ++at) {
        must(grid.set_cost({at, 0}, Cost(1)));
        must(grid.set_cost({39, at}, Cost(2)));
    }
    CHECK(route_both_ways(grid, {0, 0}, {39, 39}).cost == 39 + 2 * 39);
}

TEST_CASE("preparation goes in slices, and takes less than 100 bytes a cell") {
    Grid grid = must(Grid::create({.bounds = {0, 0, 512, 512}}));
    std::vector<Cost> costs(std::size_t{512} * 512);
    std::mt19937 random(1);
    for (const unsigned dearest : {4, 245}) {
        std::ranges::generate(costs, [&] { return must(Cost::from(1 + random() % dearest)); });
        must(grid.set_costs(grid.bounds(), costs));
        CHECK_FALSE(grid.prepared());
        int slices = 1;
        while (!grid.prepare(1000)) ++slices;
        CHECK(slices > 10);
        CHECK(must(grid.find_route({0, 0}, {511, 511})).found());
        CHECK(grid.memory_bytes() < 100 * costs.size());
    }
}

TEST_CASE("every instruction set gives the same routes") {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        hwy::GetChosenTarget().DeInit();
        for (unsigned seed = 0; seed < 10; ++seed) {
            RandomGrids world(seed);
            for (int round = 0; round < 6; ++round, world.edit()) {
                const Cell from = world.likely_cell();
                const Cell to = world.likely_cell();
                REQUIRE(must(world.grids()[1].find_route(from, to)) == must(world.grids()[0].find_route(from, to)));
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    hwy::GetChosenTarget().DeInit();
}

TEST_CASE("a route depends on what the grid holds, not on how it got there") {
    std::mt19937 random(7);
    const auto any_cell = [&] { return Cell{static_cast<int>(random() % 70), static_cast<int>(random() % 70)}; };
    Grid worn = must(Grid::create({.bounds = {0, 0, 70, 70}}));
    worn.prepare();
    for (int round = 0; round < 10; ++round) {
        const Cell passing = any_cell();
        must(worn.set_cost(passing, Cost(0.5)));
        must(worn.set_cost(passing, Cost(1)));
        for (int edit = 0; edit < 200; ++edit)
            must(worn.set_cost(any_cell(), random() % 5 == 0 ? Cost::blocked() : Cost(1)));
        Grid fresh = must(Grid::create({.bounds = worn.bounds(), .fill = Cost::blocked()}));
        for (int at = 70 * 70 - 1; at >= 0; --at)
            must(fresh.set_cost({at % 70, at / 70}, worn.cost({at % 70, at / 70})));
        for (int query = 0; query < 10; ++query) {
            const Cell from = any_cell();
            const Cell to = any_cell();
            REQUIRE(must(worn.find_route(from, to)) == must(fresh.find_route(from, to)));
        }
    }
}

}  // namespace
}  // namespace tw::test
