#include <tilewalk/nav/navigator.hpp>

#include "support/dice.hpp"
#include "support/random_maps.hpp"

namespace tw::test {
namespace {

/// What the mover itself says of a step, leaving aside the corners that a diagonal passes.
bool can_walk(const NavGrid& nav, Cell from, Cell to) {
    const Level& level = nav.level();
    const Position heading = nav.spot(to) - nav.spot(from);
    const auto fires = [&](Cell cell) {
        return level.warp_at(cell, nav.mover(), heading) != nullptr && level.warp_at(cell, nav.mover()) == nullptr;
    };
    Obstacles scratch;
    return nav.open(from) && nav.open(to) && !fires(from) && !fires(to) &&
           level.landscape().clear_way(nav.body(), nav.spot(from), nav.spot(to), scratch);
}

/// Returns how many steps between open cells are closed.
int require_as_the_mover_finds(const NavGrid& nav) {
    int closed = 0;
    for_each_cell(nav.grid().bounds(), [&](Cell cell) {
        INFO(cell.x, ",", cell.y);
        REQUIRE(nav.open(cell) == nav.level().landscape().fits(nav.body(), nav.spot(cell)));
        const Neighbours next = nav.grid().topology().neighbours(cell);
        for (std::size_t i = 0; i < next.size(); ++i) {
            const auto way_round = [&](Cell side) {
                return can_walk(nav, cell, side) && can_walk(nav, side, next[i]) && !nav.grid().is_warp(side);
            };
            const bool corner = nav.across_corner(cell, next[i]);
            const bool expected =
                can_walk(nav, cell, next[i]) && (!corner || (way_round(next[i % 4]) && way_round(next[(i + 1) % 4])));
            REQUIRE(nav.grid().can_step(cell, next[i]) == expected);
            REQUIRE((nav.grid().steps(cell) >> i & 1) == expected);
            closed += !expected && !corner && nav.open(cell) && nav.open(next[i]) ? 1 : 0;
        }
    });
    return closed;
}

void require_same_approaches(const NavGrid& nav, const NavGrid& fresh) {
    REQUIRE(nav.approach_cells() == fresh.approach_cells());
    const auto same = [](const Approach& a, const Approach& b) {
        return std::tie(a.warp, a.cell, a.heading, a.cost) == std::tie(b.warp, b.cell, b.heading, b.cost);
    };
    for (const Cell cell : nav.approach_cells())
        REQUIRE(std::ranges::equal(nav.approaches(cell), fresh.approaches(cell), same));
}

Cell any_cell(Dice& dice) { return {dice.between(0, random_map_side - 1), dice.between(0, random_map_side - 1)}; }

Navigator random_game(Dice& dice) {
    constexpr std::array ways{"", "", "up", "right", "down", "left"};
    std::vector<Object> warps(dice.between(0, 4));
    std::ranges::generate(warps, [&] { return warp(any_cell(dice), "b", {}, ways[dice.between(0, 5)]); });
    Sketch sketch = random_map(dice).objects(warps).tile('v', props({{"in", "up"}, {"out", "down,left"}}));
    sketch.draft().layers.front().tiles()->set(any_cell(dice), TileRef('v'));
    LevelSetOptions options = in_memory();
    options.rules = Rules{.sides = {.enter = {"in"}, .exit = {"out"}}};
    return Navigator(must(LevelSet::from(sketch.map(), options)));
}

}  // namespace

TEST_CASE("a grid has a step exactly where the body can sweep, before and after edits") {
    int closed = 0;
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Navigator navigator = random_game(dice);
        Level& level = navigator.levels()[MapId{}];
        Mover mover{.directions = dice.chance(30) ? 4 : 8};
        if (dice.chance(70)) mover.body = {dice.between(4, 200) / 4.0, dice.between(4, 160) / 4.0};
        closed += require_as_the_mover_finds(*must(navigator.grid({}, mover)));
        for (int edit = 0; edit < 8; ++edit) {
            const Cell cell = any_cell(dice);
            must(level.set_tile(0, cell, TileRef("#.tv"[dice.between(0, 3)])));
            if (!level.warps().empty() && dice.chance(20))
                must(level.set_warp_users(level.warps().front().object, std::vector<std::string>(edit % 2)));
            must(navigator.grid({}, mover));
        }
        const NavGrid& edited = *must(navigator.grid({}, mover));
        require_as_the_mover_finds(edited);
        require_same_approaches(edited, must(NavGrid::create(level, mover)));
    }
    CHECK(closed > 100);
}

TEST_CASE("a vast polygon closes its inside and a long line its crossings") {
    const std::vector<MapPoint> coast{{40, 30}, {2300, 50}, {2350, 300}, {900, 160}, {60, 290}};
    const auto level = Sketch(field(150, 24))
                           .objects({outline(ObjectShape::polygon, coast),
                                     outline(ObjectShape::polyline, {{0, 305}, {2400, 380}}, "collision-line")})
                           .level();
    CHECK(require_as_the_mover_finds(must(NavGrid::create(*level, {.body = {4, 4}}))) > 100);
}

}  // namespace tw::test
