#include <random>

#include <tilewalk/path/ground_map.hpp>

#include "support/check.hpp"

namespace tw::test {
namespace {

constexpr GroundKind grass = 1;
constexpr GroundKind water = 2;
constexpr GroundKind rock = 3;

GroundMap meadow(CellRect bounds) {
    GroundMap ground = must(GroundMap::create(bounds, {.diagonals = false}));
    must(ground.set_kinds(bounds, std::vector<GroundKind>(Size{bounds.width, bounds.height}.area(), grass)));
    return ground;
}

TEST_CASE("each mover pays its own costs, and follows edits") {
    GroundMap ground = meadow({0, 0, 5, 3});
    const Cost no = Cost::blocked();
    const Grid* walker = must(ground.add_mover({.costs = {no, Cost(1)}}));
    const Grid* swimmer = must(ground.add_mover({.costs = {no, Cost(2), Cost(0.5)}}));
    for (const int y : {0, 1}) must(ground.set_kind({2, y}, water));
    const Grid* flier = must(ground.add_mover({.costs = {no, Cost(1), Cost(1), Cost(1)}}));
    CHECK(must(walker->find_route({0, 0}, {4, 0})).cost == 8);
    CHECK(must(swimmer->find_route({0, 0}, {4, 0})).cost == 6.5);
    must(ground.set_kind({2, 2}, rock));
    CHECK_FALSE(must(walker->find_route({0, 0}, {4, 0})).found());
    CHECK(must(flier->find_route({0, 2}, {4, 2})).cost == 4);
    must(ground.set_wall({0, 2}, {1, 2}, true));
    CHECK(must(flier->find_route({0, 2}, {4, 2})).cost == 6);
}

TEST_CASE("a body two cells wide passes over a gap of one for a gap of two") {
    GroundMap ground = meadow({0, 0, 7, 8});
    for (const int y : {0, 2, 3, 4, 7}) must(ground.set_kind({3, y}, rock));
    const std::vector costs{Cost::blocked(), Cost(1)};
    CHECK(must(must(ground.add_mover({costs, 1}))->find_route({0, 1}, {5, 1})).cost == 5);
    const Route wide = must(must(ground.add_mover({costs, 2}))->find_route({0, 1}, {5, 1}));
    CHECK(wide.cost == 13);
    CHECK(std::ranges::count(wide.cells, Cell{3, 5}) == 1);
}

TEST_CASE("under random edits a body costs as the dearest cell under it, and straddles no wall") {
    const CellRect bounds{-9, -9, 22, 22};
    const MoverDef def{.costs = {Cost(1), Cost(1), Cost(3)}, .body = 3};
    GroundMap ground = meadow(bounds);
    const Grid* early = must(ground.add_mover(def));
    std::mt19937 random(3);
    std::vector<std::pair<Cell, Cell>> walls;
    for (int edit = 0; edit < 60; ++edit) {
        const Cell cell = bounds.corner() + Cell{static_cast<int>(random() % 21), static_cast<int>(random() % 21)};
        must(ground.set_kind(cell, random() % 4));
        if (edit % 4 != 0) continue;
        const auto [a, b] = walls.emplace_back(cell + (edit % 8 == 0 ? Cell{1, 0} : Cell{0, 1}), cell);
        must(ground.set_wall(a, b, true));
        must(ground.set_kind(cell, grass));
    }
    must(ground.set_wall(walls.back().first, walls.back().second, false));
    walls.pop_back();
    const Grid* late = must(ground.add_mover(def));
    for (int at = 0; at < 22 * 22; ++at) {
        const CellRect body{bounds.x + at % 22, bounds.y + at / 22, 3, 3};
        Cost expected(1);
        for (int part = 0; part < 9; ++part) {
            const GroundKind kind = ground.kind(body.corner() + Cell{part % 3, part / 3});
            expected = std::max(expected, kind == grass || kind == water ? def.costs[kind] : Cost::blocked());
        }
        for (const auto& [a, b] : walls) expected = body.contains(a) && body.contains(b) ? Cost::blocked() : expected;
        REQUIRE(early->cost(body.corner()) == expected);
        REQUIRE(late->cost(body.corner()) == expected);
    }
}

TEST_CASE("a ground map refuses what makes no sense") {
    GroundMap ground = must(GroundMap::create({0, 0, 4, 4}));
    CHECK(mentions(refusal(ground.add_mover({.body = 0})), "1 to 16 cells wide"));
    CHECK(mentions(refusal(ground.set_kind({4, 0}, grass)), "outside"));
    CHECK(mentions(refusal(ground.set_wall({0, 0}, {1, 1}, true)), "do not share an edge"));
    CHECK(mentions(refusal(must(GroundMap::create({0, 0, 4, 4}, {CellShape::hexagon})).add_mover({.body = 2})),
                   "square"));
}

}  // namespace
}  // namespace tw::test
