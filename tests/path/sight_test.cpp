#include <tilewalk/path/sight.hpp>

#include "sketch.hpp"

namespace tw::test {
namespace {

TEST_CASE("a line of sight is stopped by exactly the squares that it touches") {
    const Cell from{5, 5};
    Grid grid = must(Grid::create({.bounds = {0, 0, 11, 11}}));
    for (int post = 0; post < 121; ++post) {
        const Cell wall{post % 11, post / 11};
        must(grid.set_cost(wall, Cost::blocked()));
        for (int end = 0; end < 121; ++end) {
            const Cell line = Cell{end % 11, end / 11} - from;
            const Cell at = wall - from;
            const bool in_box = at.x * (at.x - line.x) <= 0 && at.y * (at.y - line.y) <= 0;
            const bool on_line = 2 * std::abs(at.x * line.y - at.y * line.x) <= std::abs(line.x) + std::abs(line.y);
            REQUIRE(must(line_of_sight(grid, from, from + line)) == !(in_box && on_line));
        }
        must(grid.set_cost(wall, Cost(1)));
    }
    must(grid.set_wall({6, 5}, {7, 5}, true));
    CHECK_FALSE(must(line_of_sight(grid, from, {10, 5})));
    CHECK(mentions(refusal(line_of_sight(grid, from, {11, 5})), "outside"));
}

TEST_CASE("a line along the edge between two hexagons needs both") {
    const Topology hexagons{.shape = CellShape::hexagon};
    CHECK(must(line_of_sight(sketch({"#1#", "11#", "#1#"}, hexagons), {1, 0}, {1, 2})));
    CHECK_FALSE(must(line_of_sight(sketch({"#1#", "#1#", "#1#"}, hexagons), {1, 0}, {1, 2})));
    CHECK_FALSE(must(line_of_sight(sketch({"#1#", "1##", "#1#"}, hexagons), {1, 0}, {1, 2})));
}

TEST_CASE("smoothing crosses open ground in one leg, but no corner, dearer ground or warp") {
    const Cells round_the_edge{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}};
    const Cells turning{{0, 0}, {2, 0}, {2, 2}};
    Grid grid = sketch({"111", "111", "111"});
    CHECK(smooth(grid, round_the_edge) == Cells{{0, 0}, {2, 2}});
    CHECK(smooth(sketch({"111", "1#1", "111"}), round_the_edge) == turning);
    CHECK(smooth(sketch({"111", "121", "111"}), round_the_edge) == turning);
    must(grid.set_warp({1, 1}, true));
    CHECK(smooth(grid, round_the_edge) == turning);
    const Cells with_link{{0, 0}, {1, 0}, {0, 2}, {1, 2}};
    CHECK(smooth(grid, with_link) == with_link);
}

}  // namespace
}  // namespace tw::test
