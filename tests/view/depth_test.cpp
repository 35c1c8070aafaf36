#include "support/painted.hpp"

namespace tw::test {
namespace {

constexpr ViewOptions whole_map{{160, 160}, 1};

}  // namespace

TEST_CASE("feet at 99 are behind a tree whose base is at 100, and at 101 in front") {
    for (const auto& [y, shown] : {std::pair{99.0, 't'}, {101.0, 'H'}}) {
        Painted scene(Sketch(Rows(10, std::string(10, ' '))).objects({picture('t', {72, 100})}), whole_map, 64);
        scene.villager({80, y});
        CHECK(scene.letter_at({80, 90}) == shown);
    }
}

TEST_CASE("a flat object is under the actor from every side") {
    for (const double y : {92.0, 108.0}) {
        Painted scene(
            Sketch(field(10, 10)).layer("above", {}).objects({picture('r', {72, 100}, props({{"flat", true}}))}),
            whole_map);
        scene.villager({86, y});
        CHECK(scene.letter_at({84, y == 92 ? 90.0 : 95.0}) == 'H');
        CHECK(scene.letter_at({74, 90}) == 'r');
    }
}

TEST_CASE("a fringe tile covers only actors whose feet are in an earlier row") {
    for (const auto& [y, shown] : {std::pair{47.0, 'f'}, {48.0, 'H'}}) {
        Painted scene(Sketch(Rows(10, std::string(10, ' '))).layer("Fringe", {"", "", "", "  f"}), whole_map, 32);
        scene.villager({40, y});
        CHECK(scene.letter_at({40, 40}) == shown);
    }
}

TEST_CASE("layers above cover actors, and a collision layer is never drawn") {
    Painted scene(Sketch(field(10, 10)).layer("Above Player", {"a"}).layer("Collision", {"  c"}), whole_map);
    scene.villager({16, 16});
    CHECK(scene.letter_at({12, 8}) == 'a');
    CHECK(scene.letter_at({20, 8}) == 'H');
    CHECK(scene.letter_at({40, 8}) == '.');
}

TEST_CASE("a layer added at run time lies at its index, and can be hidden and removed") {
    Painted scene(Sketch(field(10, 10)).layer("paths", {"p"}), whole_map);
    scene.villager({40, 16});
    const auto paint_over = [&](std::size_t index, char letter) {
        return scene.view.add_layer(index, [letter](const Drawing& drawing) {
            drawing.canvas.fill(ScreenRect{0, 0, 160, 160}, color_of(letter));
        });
    };
    const auto row = [&] {
        return std::string{scene.letter_at({8, 8}), scene.letter_at({24, 8}), scene.letter_at({40, 8})};
    };
    paint_over(1, '1');
    CHECK(row() == "p1H");
    const LayerId top = paint_over(View::on_top, 'T');
    const LayerId under_actors = paint_over(2, '2');
    CHECK(row() == "TTT");
    scene.view.show_layer(top, false);
    CHECK(row() == "22H");
    scene.view.remove_layer(under_actors);
    CHECK(row() == "p1H");
}

TEST_CASE("the picture follows edits, states and gaits") {
    Painted scene(Sketch(field(10, 10)).objects({picture('D', {64, 16})}), whole_map);
    World& world = scene.play.world;
    const ActorId walker = scene.villager({8, 40});
    CHECK(scene.letter_at({8, 8}) == '.');
    must(world.set_tile(at(0, 0), "ground", TileRef('z')));
    CHECK(scene.letter_at({8, 8}) == 'z');

    must(world.set_state(world.find_placeable("door"), "opening"));
    must(world.walk_to(walker, at(9, 2)));
    CHECK(scene.letter_at({72, 8}) == 'D');
    scene.play.run(7);
    CHECK(scene.letter_at({72, 8}) == 'O');
    CHECK(scene.letter_at({16, 36}) == 'h');
    must(world.remove(world.find_placeable("door")));
    CHECK(scene.letter_at({72, 8}) == '.');
}

TEST_CASE("an object is drawn where its layer's offset puts it") {
    Sketch sketch = Sketch(field(10, 10)).objects({picture('t', {0, 16})});
    sketch.draft().layers.back().style.offset = {32, 16};
    Painted scene(sketch, whole_map);
    CHECK(scene.letter_at({33, 17}) == 't');
    CHECK(scene.letter_at({49, 33}) == '.');
}

TEST_CASE("picking finds the topmost picture, and then the smallest marker") {
    Painted scene(
        Sketch(field(10, 10))
            .objects({rectangle("region", {0, 0, 99, 99}), rectangle("rug", {0, 0, 40, 40}), picture('t', {0, 16})}),
        whole_map);
    const ActorId villager = scene.villager({16, 20});
    const World& world = scene.play.world;
    scene.frame();
    CHECK(scene.view.pick_thing(world, {12, 12}) == Picked{villager});
    CHECK(scene.view.pick_thing(world, {2, 2}) == Picked{world.placeables().at(2)});
    CHECK(scene.view.pick_thing(world, {35, 35}) == Picked{world.find_placeable("rug")});
    CHECK(scene.view.pick_thing(world, {120, 120}) == Picked{});
}

TEST_CASE("a view that forgets shows a new world and a changed picture, and releases the old textures") {
    Painted scene(Sketch(field(20, 20)), whole_map);
    scene.view.camera().look_at({}, {200, 200});
    CHECK(scene.letter_at({200, 200}) == '.');
    Map same = scene.play.world.level().map();
    must(save_png(Image({16 * 127, 16}, color_of('n')), scene.folder.path() / "letters.png"));
    scene.play.world = must(World::from(std::move(same), {.maps = {.rules = Rules{}}}));
    scene.view.forget();
    const DrawList& list = scene.view.frame(scene.play.world);
    CHECK_FALSE(list.releases.empty());
    CHECK(scene.rasterizer.draw(list).at({80, 80}) == color_of('n'));
    CHECK(scene.view.camera().viewport().origin == WorldPoint{120, 120});
}

TEST_CASE("a missing picture is named, and stops nothing but the drawing") {
    Painted scene(Sketch(field(10, 10)), whole_map);
    std::filesystem::remove(scene.folder.path() / "letters.png");
    scene.frame();
    CHECK(mentions(scene.view.error().value().message(), "letters.png: no such file"));
    scene.play.walk(scene.play.spawn({0, 0}), at(9, 9));
    CHECK(scene.play.story() == "arrived");
}

}  // namespace tw::test
