#include "support/sketch.hpp"

namespace tw::test {

TEST_CASE("layers lie below, among or above actors by their names and their order") {
    using enum LayerRole;
    Sketch sketch =
        Sketch({"."}).objects({}, "decals").layer("paths", {"."}).objects({}, "trees").layer("Fringe", {"."});
    sketch.layer("roofs", {"."}).objects({}, "people").objects({}, "Over 2").layer("Collision", {"."});
    const LayerRoles roles = assign_roles(sketch.map(), {});
    CHECK(roles.roles == std::vector{below, below, below, sorted, sorted, above, sorted, above, collision});
    CHECK(roles.actor_index == 4);
}

TEST_CASE("with no names, actors stand on everything but a parallax foreground, or on the layer that a rule gives") {
    Sketch sketch = Sketch({"."}).layer("b", {"."}).objects({}, "mist");
    sketch.draft().layers.back().style.parallax_x = 2;
    CHECK(assign_roles(sketch.map(), {}).roles == std::vector{LayerRole::below, LayerRole::below, LayerRole::above});
    CHECK(assign_roles(sketch.map(), {.depth = {.actor_layer = 0}}).actor_index == 1);
}

TEST_CASE("objects get their roles") {
    Object named_start = rectangle("", cell_area({2, 0}));
    named_start.name = "Player Start";
    const auto level = Sketch(field(4, 2))
                           .objects({rectangle("spawn", cell_area({0, 0})), named_start, warp({1, 1}, "b", {0, 0}),
                                     picture('D', {0, 32}), picture('H', {48, 32}), picture('.', {0, 16}),
                                     rectangle("", cell_area({3, 0}))})
                           .level();
    std::vector<ObjectRole> roles;
    for (const LevelObject& each : level->objects()) roles.push_back(each.role);
    using enum ObjectRole;
    CHECK(roles == std::vector{trigger, start, warp, placeable, character, scenery, scenery});
    CHECK(level->marked_start() == to_position({40, 8}));
}

TEST_CASE("a start layer marks the start when no object does") {
    CHECK(Sketch(field(3, 1)).layer("Start", {"  a"}).level()->marked_start() == to_position({40, 8}));
    CHECK_FALSE(Sketch(field(3, 1)).level()->marked_start());
}

TEST_CASE("a warp owns the cells whose centres it holds, or else the one with its own centre") {
    Object wide = warp({0, 0}, "b", {0, 0});
    wide.width = 39;
    Object tiny = warp({3, 0}, "b", {0, 0});
    tiny.width = tiny.height = 2;
    Object broken = warp({4, 0}, "b", {0, 0}, "sideways");
    const auto level = Sketch(field(5, 1)).objects({wide, tiny, broken}).level();
    REQUIRE(level->warps().size() == 2);
    CHECK(level->warps()[0].cells == std::vector<Cell>{{0, 0}, {1, 0}});
    CHECK(level->warps()[1].cells == std::vector<Cell>{{3, 0}});
    CHECK(mentions(level->warnings().at(0).cause, "\"sideways\" is not a direction"));
}

TEST_CASE("a designer's slips with warps and patrols are warnings") {
    Object beat = outline(ObjectShape::polyline, {{0, 0}, {9, 9}}, "");
    beat.name = "beat";
    const auto level =
        Sketch({"#.."})
            .objects({rectangle("", cell_area({1, 0}), props({{"dest_x", 3}, {"dest_y", 4}})),
                      warp({0, 0}, "b", {0, 0}), picture('H', {32, 16}, props({{"patrol", "baet"}})), beat})
            .level();
    REQUIRE(level->warnings().size() == 3);
    CHECK(mentions(level->warnings()[0].cause, "but no map"));
    CHECK(mentions(level->warnings()[1].cause, "lies on solid cells"));
    CHECK(mentions(level->warnings()[2].cause, "did you mean \"beat\"?"));
}

TEST_CASE("a character falls back on the nearest state that it has") {
    Sketch sketch({"."});
    const Rows names{"stand_south", "walk_south", "walk_west", "walk north", "Run-North-East"};
    for (std::size_t i = 0; i < names.size(); ++i)
        sketch.tile(static_cast<char>('p' + i), props({{"state", names[i].c_str()}}), {}, "cat");
    const auto cat = must(Kind::find_in(sketch.map().tilesets[0].tileset, "cat"));
    const auto chosen = [&](Gait gait, Direction facing) { return cat->states()[cat->state_for(gait, facing)].name; };
    CHECK(chosen(Gait::run, Direction::south) == "walk_south");
    CHECK(chosen(Gait::walk, Direction::south_west) == "walk_west");
    CHECK(chosen(Gait::stand, Direction::west) == "walk_west");
    CHECK(chosen(Gait::run, Direction::east) == "Run-North-East");
    CHECK(mentions(refusal(cat->find_state("wlak_west")), "did you mean \"walk_west\"?"));
}

TEST_CASE("a state that leads to one that does not exist is a warning") {
    const auto level = Sketch({"."}).tile('O', props({{"state", "open"}, {"on_use", "clossed"}}), {}, "door").level();
    CHECK(mentions(level->warnings().at(0).cause, R"("door" has no state "clossed"; did you mean "closed"?)"));
}

}  // namespace tw::test
