#include "motley.hpp"
#include "painted.hpp"

namespace tw::test {

TEST_CASE("a green tile among magenta ones shows no seam and no bleeding, at any zoom and scroll") {
    Image picture({48, 48}, magenta);
    paint(picture, {16, 16, 16, 16}, green);
    Map map = map_with(atlas(picture, {16, 16}), {.size = {40, 40}});
    for_each_cell({0, 0, 40, 40}, [&](Cell cell) {
        map.layers[0].tiles()->set(cell, TileRef(5, {cell.x % 3 == 0, cell.y % 4 == 0, (cell.x + cell.y) % 5 == 0}));
    });
    for (const std::size_t cache_bytes : {std::size_t{0}, ViewOptions{}.cache_bytes}) {
        Painted scene(world_of(map), {.size = {150, 110}, .cache_bytes = cache_bytes});
        for (const double zoom : {1.939, 0.37, 1.0, 2.5, 3.0, 11.3}) {
            CAPTURE(zoom);
            scene.view.camera().set_zoom(zoom);
            for (const double scroll : {300.0, 313.37, 331.71}) {
                scene.view.camera().look_at({}, {scroll, scroll * 0.9});
                CHECK(count_of(scene.frame(), green) == 150 * 110);
            }
        }
    }
}

TEST_CASE("with a 64x96 tile anchored off each edge, the view is a crop of the whole picture") {
    for (const char* layer : {"ground", "fringe"}) {
        Tileset tall = atlas(numbered_pixels({64, 96}), {64, 96});
        tall.offset = {-24, 40};
        Map map = map_with(tall, {.size = {24, 24}});
        map.layers[0].name = layer;
        map.layers[0].tiles()->set({12, 12}, TileRef(1));
        const Image whole = Painted(world_of(map), {{384, 384}}).frame();

        Painted scene(world_of(map), {{100, 100}});
        for (const Pixel corner : {Pixel{220, 150}, {75, 150}, {150, 235}, {150, 60}}) {
            scene.view.camera().look_at({}, {corner.x + 50.0, corner.y + 50.0});
            const Image expected = crop(whole, {corner.x, corner.y, 100, 100});
            CHECK(count_of(expected, black) < 100 * 100);
            CHECK(scene.frame() == expected);
        }
    }
}

TEST_CASE("a hero that is followed at 37 pixels a second is drawn on the same pixels in every frame") {
    Painted scene(Sketch(field(30, 30)), {{120, 120}, 3});
    scene.view.camera().follow(scene.villager({200, 200}, {.speed = 37, .order = WalkTo{at(20, 20)}}));
    scene.play.run(2);
    const Image first = scene.frame();
    CHECK(count_of(first, color_of('h')) == 48 * 48);
    for (int frame = 0; frame < 12; ++frame) {
        scene.play.world.advance(1.0 / 143);
        CHECK(scene.frame() == first);
    }
}

TEST_CASE("a map narrower than the view is drawn in its middle, and the far corner of a large one in the view's") {
    Painted narrow(Sketch(field(10, 60)), {{320, 240}, 1});
    const Image centred = narrow.frame();
    CHECK(count_of(crop(centred, {80, 0, 160, 240}), color_of('.')) == 160 * 240);
    CHECK(count_of(centred, black) == 160 * 240);

    Rows rows = field(40, 40);
    rows[39][39] = 'z';
    Painted large(Sketch(rows), {{320, 240}, 2});
    large.view.camera().look_at({}, {1e4, 1e4});
    CHECK(count_of(crop(large.frame(), {288, 208, 32, 32}), color_of('z')) == 32 * 32);
}

TEST_CASE("a parallax layer lies in its place when the parallax origin is in the middle, and scrolls at its own rate") {
    Sketch sketch = Sketch(field(40, 40)).layer("clouds", {"", "", "", "", "", "", "", "", "", "", "          c"});
    sketch.draft().parallax_origin = {168, 168};
    sketch.draft().layers[1].style.parallax_x = 0.5;
    Painted scene(sketch, whole_map);
    for (const int scroll : {0, 40}) {
        scene.view.camera().look_at({}, {168.0 + scroll, 168});
        CHECK(count_of(crop(scene.frame(), {72 - scroll / 2, 72, 16, 16}), color_of('c')) == 16 * 16);
    }
}

}  // namespace tw::test
