#include <fstream>

#include "painted.hpp"
#include "raster/scenes.hpp"

namespace tw::test {
namespace {

/// Two maps of 10x10 cells in a `.world` file: one of `a`, and under it one of `b` with a `t` at its top edge.
struct TwoMaps {
    TwoMaps() {
        Image letters({48, 16}, color_of('a'));
        paint(letters, {16, 0, 16, 16}, color_of('b'));
        paint(letters, {32, 0, 16, 16}, color_of('t'));
        must(save_png(letters, folder.path() / "letters.png"));
        write_map("north.tmx", "1", "");
        write_map("south.tmx", "2", R"(<object id="1" gid="3" x="16" y="8" width="16" height="16"/>)");
        std::ofstream(folder.path() / "both.world") << R"({"type": "world", "maps": [
            {"fileName": "north.tmx", "x": 32, "y": -160, "width": 160, "height": 160},
            {"fileName": "south.tmx", "x": 32, "y": 0, "width": 160, "height": 160},
            {"fileName": "missing.tmx", "x": 32, "y": 160, "width": 160, "height": 160},
            {"fileName": "far.tmx", "x": 9000, "y": 0, "width": 160, "height": 160}]})";
    }
    void write_map(const char* name, const std::string& gid, const char* objects) const {
        std::string cells = gid;
        for (int cell = 1; cell < 100; ++cell) cells += "," + gid;
        std::ofstream(folder.path() / name)
            << std::format(R"(<map orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="letters.png"/></tileset>
<layer width="10" height="10"><data encoding="csv">{}</data></layer><objectgroup>{}</objectgroup></map>)",
                           cells, objects);
    }
    [[nodiscard]] World world() const { return must(World::load(folder.path() / "both.world")); }

    ScratchFolder folder;
};

}  // namespace

TEST_CASE("a joined map is drawn beside the camera's, the same before the world reads it, and after it starts") {
    const TwoMaps maps;
    Painted scene(maps.world(), whole_map);
    World& world = scene.play.world;
    scene.view.camera().look_at({}, {80, 160});
    const Image unread = scene.frame();
    CHECK(scene.view.camera().bounds() == WorldRect{0, 0, 160, 480});
    CHECK(scene.letter_at({80, 159}) == 'a');
    CHECK(scene.letter_at({80, 160}) == 'b');
    CHECK(scene.letter_at({24, 156}) == 't');
    CHECK(world.levels().size() == 1);
    CHECK_FALSE(scene.view.error());

    const MapId south = must(world.load_map(maps.folder.path() / "south.tmx"));
    CHECK(scene.frame() == unread);
    CHECK(scene.view.pick({40, 100}) == Place{south, {2, 1}});
    must(world.start_map(south));
    CHECK(scene.frame() == unread);
    CHECK(scene.view.pick_thing(world, {24, 76}) == Picked{.thing = world.placeables().at(0)});
    must(world.set_tile({south, {5, 0}}, "", TileRef(3)));
    CHECK(scene.letter_at({88, 168}) == 't');
}

TEST_CASE("a damped camera crosses from one joined map to the next without a jump") {
    const TwoMaps maps;
    Painted scene(maps.world(), whole_map);
    const ActorId hero = scene.play.spawn({5, 7}, {.order = Steer{{0, 1}}});
    Camera& camera = scene.view.camera();
    camera.follow(hero, {.lag = 0.2});
    const auto top = [&] {
        static_cast<void>(scene.view.frame(scene.play.world));
        return camera.viewport().origin.y + scene.play.world.levels().origin_of(camera.map()).value().y;
    };
    for (double last = top(); scene.play.world.tick() < 60;) {
        scene.play.run(1);
        const double moved = top() - last;
        // The hero makes 4/3 of a pixel a tick, and both it and its distance from the camera are rounded.
        REQUIRE((moved >= 0 && moved <= 3));
        last += moved;
    }
    CHECK(camera.map() != MapId{});
}

}  // namespace tw::test
