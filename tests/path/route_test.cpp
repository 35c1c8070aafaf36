#include <numbers>
#include <thread>

#include <tilewalk/path/flow_field.hpp>
#include <tilewalk/path/route_search.hpp>

#include "sketch.hpp"

namespace tw::test {
namespace {

TEST_CASE("a dear cell is crossed when going round it costs more") {
    Grid grid = sketch({"1211", "1111"}, {.diagonals = false});
    CHECK(route_both_ways(grid, {0, 0}, {3, 0}).cost == 4);
}

TEST_CASE("a diagonal does not cut a corner") {
    Grid grid = sketch({"1#", "11"});
    CHECK(route_both_ways(grid, {0, 0}, {1, 1}).cells == Cells{{0, 0}, {0, 1}, {1, 1}});
    must(grid.set_cost({0, 1}, Cost::blocked()));
    CHECK(must(grid.find_route({0, 0}, {1, 1})).status == RouteStatus::none);
}

TEST_CASE("a serpentine of 2048 by 2048 cells at cost 244 does not overflow") {
    constexpr int side = 2048;
    Grid grid = must(Grid::create({.bounds = {0, 0, side, side}, .fill = Cost::blocked()}));
    const std::vector<Cost> lane(side, Cost(244));
    for (int y = 0; y < side; y += 2) {
        must(grid.set_costs({0, y, side, 1}, lane));
        must(grid.set_cost({y % 4 == 0 ? side - 1 : 0, y + 1}, Cost(244)));
    }
    const Route route = must(grid.find_route({0, 0}, {0, side - 1}));
    constexpr int cells = side / 2 * (side + 1);
    CHECK(route.cells.size() == cells);
    CHECK(route.cost == 244.0 * (cells - 1));
}

TEST_CASE("a route too dear for the index's 32 bits is exact when prepared too") {
    Grid grid = must(Grid::create({.bounds = {0, 0, 3000, 3}, .fill = Cost(10000)}));
    must(grid.set_cost({2999, 2}, Cost(1)));
    CHECK(route_both_ways(grid, {0, 0}, {2999, 0}).cost == 10000.0 * 2999);
}

TEST_CASE("a sealed cell is refused with no flood, and the nearest cell is offered") {
    for (const Cell sealed : {Cell{700, 700}, Cell{512, 512}}) {
        Grid grid = must(Grid::create({.bounds = {0, 0, 1024, 1024}}));
        if (sealed.x == 512) grid.prepare();
        for (const Cell wall : grid.topology().neighbours(sealed)) must(grid.set_cost(wall, Cost::blocked()));
        grid.prepare();
        const std::size_t memory = grid.memory_bytes();
        CHECK(must(grid.find_route({3, sealed.y}, sealed)).status == RouteStatus::none);
        // A flood would have left megabytes of scratch space.
        CHECK(grid.memory_bytes() - memory < 200'000);
        const Route nearest = must(grid.find_route({3, sealed.y}, sealed, {.nearest = true}));
        CHECK(nearest.status == RouteStatus::partial);
        CHECK(nearest.cells.back() == sealed - Cell{2, 0});
        CHECK(grid.memory_bytes() - memory < 400'000);
    }
}

TEST_CASE("a route goes round a warp unless it means to use it") {
    Grid grid = sketch({"11111#1", "11111#1"});
    must(grid.set_warp({2, 0}, true));
    CHECK(route_both_ways(grid, {0, 0}, {4, 0}).cells == Cells{{0, 0}, {1, 1}, {2, 1}, {3, 1}, {4, 0}});
    CHECK(route_both_ways(grid, {0, 0}, {2, 0}).cost == 2);
    CHECK(route_both_ways(grid, {2, 0}, {4, 0}).cost == 2);

    must(grid.set_link({2, 0}, Link{{6, 0}}));
    const Route jump = route_both_ways(grid, {0, 0}, {6, 1});
    CHECK(jump.cells == Cells{{0, 0}, {1, 0}, {2, 0}, {6, 0}, {6, 1}});
    CHECK(jump.cost == 3);
    // One who stands on a warp must step off it and back on.
    CHECK(route_both_ways(grid, {2, 0}, {6, 0}).cost == 2);
}

TEST_CASE("a warp in a wall is reached from the nearer side, though no route passes through it") {
    for (const int wall : {32, 35}) {
        Grid grid = must(Grid::create({.bounds = {0, 0, 70, 200}}));
        for (int y = 0; y < 198; ++y) must(grid.set_cost({wall, y}, y == 5 ? Cost(1) : Cost::blocked()));
        must(grid.set_warp({wall, 5}, true));
        // Off the beeline, so that there is a search.
        for (int x = 0; x < 70; ++x) must(grid.set_cost({x, 20}, x % 69 == 0 ? Cost(1) : Cost::blocked()));
        std::vector<Route> unprepared;
        for (int x = 0; x < 70; x += 3) unprepared.push_back(must(grid.find_route({x, 180}, {wall, 5})));
        grid.prepare();
        for (int x = 0; x < 70; x += 3) CHECK(must(grid.find_route({x, 180}, {wall, 5})) == unprepared[x / 3]);
    }
}

TEST_CASE("a ledge is taken one way only") {
    Grid grid = sketch({"11", "11"});
    must(grid.set_step_closed({0, 1}, {0, 0}, true));
    CHECK(route_both_ways(grid, {0, 0}, {0, 1}).cost == 1);
    CHECK(route_both_ways(grid, {0, 1}, {0, 0}).cost == 3);
}

TEST_CASE("of equally cheap goals the first listed wins") {
    Grid grid = sketch({"11111"});
    for (int pass = 0; pass < 2; ++pass, grid.prepare()) {
        CHECK(must(grid.find_route_to_any({2, 0}, Cells{{4, 0}, {0, 0}})).cells.back() == Cell{4, 0});
        CHECK(must(grid.find_route_to_any({2, 0}, Cells{{0, 0}, {4, 0}})).cells.back() == Cell{0, 0});
    }
}

TEST_CASE("among equally cheap routes the straight one is taken") {
    for (const bool diagonals : {false, true}) {
        Grid grid =
            must(Grid::create({.bounds = {0, 0, 100, 100}, .topology = {.diagonals = diagonals}, .fill = Cost(2)}));
        for (const Cost far_corner : {Cost(2), Cost(1)}) {
            must(grid.set_cost({0, 99}, far_corner));
            for (const Cell cell : route_both_ways(grid, {0, 0}, {90, 30}).cells)
                CHECK(std::abs(cell.x - 3 * cell.y) <= 2);
        }
    }
}

TEST_CASE("a paused search and a flow field start again after an edit") {
    Grid grid = sketch({"1111", "2222"}, {.diagonals = false});
    RouteSearch search = must(RouteSearch::begin(grid, {0, 1}, Cells{{3, 0}}));
    FlowField field = must(FlowField::toward(grid, Cells{{3, 0}}));
    field.finish();
    CHECK(field.cost({0, 1}) == 4);

    must(grid.set_cost({1, 0}, Cost::blocked()));
    std::int64_t work = 2;
    CHECK_FALSE(search.advance(work));
    CHECK(work == 0);
    must(grid.set_cost({2, 0}, Cost::blocked()));
    work = 100;
    CHECK(search.advance(work).value().cost == 7);
    CHECK_FALSE(field.next({0, 1}));
    field.finish();
    CHECK(field.cost({0, 1}) == 7);
    CHECK(field.next({0, 1}) == Cell{1, 1});
}

TEST_CASE("many threads may ask at once") {
    Grid grid = must(Grid::create({.bounds = {0, 0, 90, 90}}));
    for (int at = 0; at < 90 * 90; at += 7)
        must(grid.set_cost({at % 90, at / 90}, at % 3 == 0 ? Cost::blocked() : Cost(4)));
    const auto ask = [&] {
        std::vector<Route> routes;
        routes.reserve(90);
        for (int at = 0; at < 90; ++at) routes.push_back(must(grid.find_route({1, at}, {88, 89 - at})));
        return routes;
    };
    const std::vector<Route> expected = ask();
    grid.prepare();
    std::array<std::vector<Route>, 4> answers;
    std::vector<std::thread> threads;
    threads.reserve(answers.size());
    for (std::vector<Route>& answer : answers) threads.emplace_back([&] { answer = ask(); });
    for (std::thread& thread : threads) thread.join();
    for (const std::vector<Route>& answer : answers) CHECK(answer == expected);
}

}  // namespace
}  // namespace tw::test
