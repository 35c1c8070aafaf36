#include "painted.hpp"
#include "raster/scenes.hpp"

namespace tw::test {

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

TEST_CASE("on an isometric map, actors sort with fringe tiles and objects by their feet, and a pier stays underfoot") {
    const Projection diamonds{.orientation = Orientation::isometric, .tile_size = {16, 8}};
    const auto shown_over = [&](const Sketch& sketch, MapPoint feet) {
        Painted scene(sketch, whole_map, 48);
        scene.villager(feet);
        // Halfway to the middle of cell 4,4, both pictures show.
        const Projection& projection = scene.play.world.level().map().projection;
        return scene.letter_at(projection.to_world((feet + MapPoint{36, 36}) * 0.5) - WorldPoint{0, 20});
    };
    const Sketch empty(Rows(9, std::string(9, ' ')), diamonds);
    const Sketch fringe = Sketch(empty).layer("fringe", {"", "", "", "", "    f"});
    const Sketch object = Sketch(empty).objects({picture('f', {36, 36})});
    for (const Sketch& sketch : {fringe, object}) {
        CHECK(shown_over(sketch, {31, 39}) == 'f');
        CHECK(shown_over(sketch, {39, 31}) == 'f');
        CHECK(shown_over(sketch, {41, 33}) == 'H');
        CHECK(shown_over(sketch, {33, 41}) == 'H');
    }
    CHECK(shown_over(fringe, {33, 33}) == 'H');
}

TEST_CASE("on Tiled's island the hero is over both piers, and behind a palm's trunk") {
    const std::filesystem::path island = TILEWALK_SHARED "/corpus/tiled/tiled-examples/rpg/island.tmx";
    if (!std::filesystem::exists(island)) return;
    const auto hidden_pixels = [&](MapPoint feet) {
        Painted scene(must(World::load(island)), whole_map);
        scene.view.camera().follow(must(scene.play.world.spawn({.at = {{}, to_position(feet)}})));
        const Image sorted = scene.frame();
        scene.view.add_layer(View::on_top,
                             [](const Drawing& drawing) { drawing.canvas.draw(drawing.sightings[0].figure); });
        const Image on_top = scene.frame();
        // The last rows of the hero are its shadow, which would show twice.
        return pixels_that_differ(crop(sorted, {0, 0, 160, 77}), crop(on_top, {0, 0, 160, 77}));
    };
    CHECK(hidden_pixels({794.667, 471.667}) == 0);
    CHECK(hidden_pixels({360, 232}) == 0);
    CHECK(hidden_pixels({376, 462}) > 50);
}

TEST_CASE("layers above cover actors, and a collision layer is never drawn") {
    Painted scene(Sketch(field(10, 10)).layer("Above Player", {"a"}).layer("Collision", {"  c"}), whole_map);
    scene.villager({16, 16});
    CHECK(scene.letter_at({12, 8}) == 'a');
    CHECK(scene.letter_at({20, 8}) == 'H');
    CHECK(scene.letter_at({40, 8}) == '.');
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

TEST_CASE("a view shows a new world and a changed picture, and releases the old textures") {
    Painted scene(Sketch(field(20, 20)), whole_map);
    scene.view.camera().look_at({}, {200, 200});
    CHECK(scene.letter_at({200, 200}) == '.');
    Map same = scene.play.world.level().map();
    must(save_png(Image({16 * 127, 16}, color_of('n')), scene.folder.path() / "letters.png"));
    scene.play.world = must(World::from(std::move(same), {.maps = {.rules = Rules{}}}));
    const DrawList& list = scene.view.frame(scene.play.world);
    CHECK_FALSE(list.releases.empty());
    CHECK(scene.back_end(list).at({80, 80}) == color_of('n'));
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
