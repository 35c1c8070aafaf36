#include "painted.hpp"

namespace tw::test {

TEST_CASE("at density 2, two pixels a world pixel and origin 100,50, the pointer at 160,120 is on cell 16,10") {
    Rows rows = field(60, 60);
    rows[10][16] = 'z';
    Painted scene(Sketch(rows), {.size = {640, 480}, .zoom = 2, .density = 2});
    scene.view.camera().look_at({}, {260, 170});
    CHECK(scene.frame().at({320, 240}) == color_of('z'));
    CHECK(scene.view.camera().viewport().origin == WorldPoint{100, 50});
    CHECK(scene.view.pick_point({160, 120}) == WorldPoint{260, 170});
    CHECK(scene.view.pick({160, 120}).cell == Cell{16, 10});
    CHECK(scene.view.pick({155.9, 109.9}).cell == Cell{15, 9});
}

TEST_CASE("a point just inside each corner of a cell picks it, in every orientation, under scroll and zoom") {
    std::vector<Projection> projections{{},
                                        {.orientation = Orientation::isometric, .tile_size = {32, 16}},
                                        {.orientation = Orientation::oblique, .skew_x = 6, .skew_y = -3}};
    for (const StaggerAxis axis : {StaggerAxis::x, StaggerAxis::y}) {
        for (const StaggerIndex index : {StaggerIndex::odd, StaggerIndex::even}) {
            projections.push_back({Orientation::staggered, {}, {32, 16}, axis, index});
            projections.push_back({Orientation::hexagonal, {}, {28, 24}, axis, index, 12});
        }
    }
    for (const Projection& shape : projections) {
        Painted scene(Sketch(field(20, 20), shape),
                      {.size = {90, 70}, .zoom = 1.939, .corner = {40, 7}, .density = 1.5});
        const Projection& projection = scene.play.world.level().map().projection;
        scene.view.camera().look_at({}, projection.box(Cell{9, 9}).centre() + WorldPoint{0.3, 5.7});
        static_cast<void>(scene.view.frame(scene.play.world));
        for_each_cell({9, 9, 2, 2}, [&](Cell cell) {
            for (const MapPoint corner : projection.outline(cell)) {
                const WorldPoint inside = projection.to_world(corner + (projection.centre(cell) - corner) * 0.02);
                const ScreenPoint drawn = scene.view.camera().viewport().to_screen(inside) + ScreenPoint{40, 7};
                CHECK(scene.view.pick(drawn * (1 / 1.5)).cell == cell);
            }
        });
        CHECK(scene.view.contains({27, 5}));
        CHECK_FALSE(scene.view.contains({26, 5}));
    }
}

TEST_CASE("picking finds the topmost picture, and then the smallest marker") {
    Painted scene(
        Sketch(field(10, 10))
            .objects({rectangle("region", {0, 0, 99, 99}), rectangle("rug", {0, 0, 40, 40}), picture('t', {0, 16})}),
        whole_map);
    const ActorId villager = scene.villager({16, 20});
    const ActorId behind = scene.villager({10, 12});
    const World& world = scene.play.world;
    scene.frame();
    CHECK(scene.view.pick_thing(world, {12, 10}) == Picked{villager});
    CHECK(scene.view.pick_thing(world, {4, 2}) == Picked{.thing = world.placeables().at(2)});
    CHECK(scene.view.pick_thing(world, {17, 2}) == Picked{behind});
    CHECK(scene.view.pick_thing(world, {35, 35}) == Picked{.thing = world.find_placeable("rug")});
    CHECK(scene.view.pick_thing(world, {120, 120}) == Picked{});
}

TEST_CASE("a click uses a door, takes a warp by a part that is not open, and stays within the map") {
    Object stairs = warp({4, 1}, "hall.tmx", {0, 8});
    stairs.height = 32;
    const Object rail = rectangle("collision", {70, 16, 4, 16});
    Painted scene(Sketch(field(10, 10)).named("hall.tmx").objects({picture('D', {96, 144}), stairs, rail}), whole_map);
    const ActorId hero = scene.play.spawn({4, 6});
    World& world = scene.play.world;
    scene.frame();
    const auto goal_of = [&](ScreenPoint pointer) {
        return std::get<WalkTo>(scene.view.pick_order(world, hero, pointer)).target;
    };
    CHECK(std::get<Use>(scene.view.pick_order(world, hero, {104, 136})).thing == world.placeables().at(0));
    CHECK(goal_of({24, 40}) == Target(Place{.cell = {1, 2}}));
    CHECK(goal_of({-50, 999}) == Target(Place{.cell = {0, 9}}));
    world.order(hero, scene.view.pick_order(world, hero, {66, 24}));
    scene.play.finish(hero);
    CHECK(scene.play.actor(hero).cell == Cell{0, 8});
    CHECK(std::holds_alternative<Idle>(scene.view.pick_order(world, {}, {24, 40})));
}

}  // namespace tw::test
