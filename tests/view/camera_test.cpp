#include "support/painted.hpp"

namespace tw::test {

TEST_CASE("following a diagonal walk, the hero keeps one screen pixel and the scroll never reverses") {
    for (const bool whole_pixels : {false, true}) {
        Play play(Sketch(field(60, 60)));
        const ActorId hero = play.spawn({20, 20}, {.speed = 37, .order = WalkTo{at(30, 30)}});
        Camera camera({321, 240}, 3);
        camera.set_whole_pixels(whole_pixels);
        camera.follow(hero);
        std::set<std::pair<long, long>> hero_pixels;
        std::set<long> fractions;
        for (WorldPoint last; !play.actor(hero).idle(); last = camera.viewport().origin) {
            play.world.advance(1.0 / 143);
            camera.update(play.world);
            const ScreenPoint feet = camera.viewport().to_screen(camera.feet_of(play.world, play.actor(hero)));
            hero_pixels.emplace(std::lround(feet.x * 100), std::lround(feet.y * 100));
            fractions.insert(std::lround(camera.viewport().origin.x * 3) % 3);
            REQUIRE(camera.viewport().origin.x >= last.x);
            REQUIRE(camera.viewport().origin.y >= last.y);
        }
        CHECK(hero_pixels.size() == 1);
        CHECK(fractions.size() == (whole_pixels ? 1 : 3));
    }
}

TEST_CASE("a map narrower than the view is centred, while the other axis follows") {
    Play play(Sketch(field(10, 60)));
    Camera camera({320, 240}, 1);
    camera.follow(play.spawn({9, 30}));
    camera.update(play.world);
    CHECK(camera.viewport().origin == WorldPoint{-80, 368});
}

TEST_CASE("the camera never leaves the map, and moves back from an edge at once") {
    Play play(Sketch(field(40, 40)));
    Camera camera({320, 240}, 2);
    camera.update(play.world);
    CHECK(camera.viewport().origin == WorldPoint{0, 0});
    for (int frame = 0; frame < 300; ++frame) camera.pan({10, 10});
    CHECK(camera.viewport().origin == WorldPoint{480, 520});
    camera.pan({-1, 0});
    CHECK(camera.viewport().origin == WorldPoint{479, 520});
}

TEST_CASE("a free camera zooms about the pointer") {
    Play play(Sketch(field(99, 99)));
    Camera camera({320, 240}, 2);
    camera.look_at({}, {800, 800});
    camera.update(play.world);
    const WorldPoint before = camera.viewport().to_world({40, 200});
    camera.zoom_about({40, 200}, 4);
    CHECK(camera.viewport().to_world({40, 200}) == before);
}

TEST_CASE("a pointer picks the cell under it, under scroll and zoom") {
    Painted scene(Sketch(field(60, 60)), {{640, 480}, 2});
    scene.view.camera().look_at({}, {260, 170});
    scene.frame();
    CHECK(scene.view.camera().viewport().origin == WorldPoint{100, 50});
    CHECK(scene.view.pick({320, 240}).cell == Cell{16, 10});
    CHECK(scene.view.pick({311.9, 219.9}).cell == Cell{15, 9});
}

}  // namespace tw::test
