#include "scenes.hpp"
#include "support/allocations.hpp"

namespace tw::test {
namespace {

TEST_CASE("a steady frame allocates nothing") {
    Tileset tileset = atlas(Image({32, 16}, red.with_alpha(100)), {16, 16});
    tileset.tiles = {{.id = 0, .animation = {{0, 20}, {1, 20}}}};
    Map map = map_with(tileset, {Orientation::isometric, {0, 0}, {32, 16}}, true);
    for (int i = 0; i < 1600; ++i) map.layers[0].tiles()->set({i % 40 - 20, i / 40 - 20}, TileRef(1 + i % 2));
    map.layers[0].style.tint = green;
    map.layers.push_back({.content = ImageLayer{tileset.image, true, true}});
    map.layers.push_back({.content = ObjectLayer{{
                              {.shape = ObjectShape::tile, .rotation = 30, .tile = TileRef(1)},
                              {.shape = ObjectShape::ellipse, .width = 30, .height = 20},
                              {.shape = ObjectShape::text, .width = 90, .height = 20, .text = Text{"A sign"}},
                          }}});
    Screen screen(map);
    const auto allocations_of_frames = [&](int first_time) {
        const std::size_t before = allocations();
        for (int step = 0; step < 10; ++step) {
            screen.canvas.begin({{200, 150}, {step * 3.3 - 60, -30}, 1.5});
            screen.painter.draw(screen.canvas, {.milliseconds = first_time + step * 7, .shapes = true, .text = true});
            screen.rasterizer.draw(screen.canvas.list());
        }
        return allocations() - before;
    };
    CHECK(allocations_of_frames(0) > 0);
    CHECK(allocations_of_frames(70) == 0);
}

}  // namespace
}  // namespace tw::test
