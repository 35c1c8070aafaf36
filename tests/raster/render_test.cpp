#include <tilewalk/raster/render.hpp>

#include "scenes.hpp"

namespace tw::test {
namespace {

Map filled_map(const Projection& projection) {
    Map map = map_with(atlas(numbered_pixels({48, 40}), {16, 40}), projection);
    for (int i = 0; TileRef& tile : map.layers[0].tiles()->cells()) tile = TileRef(i++ % 7 % 4);
    return map;
}

Size picture_size(const Map& map, const RenderOptions& options) { return must(picture_viewport(map, options)).size; }

TEST_CASE("a picture holds image layers, then grows by the offsets of tile layers") {
    Map map = filled_map({.size = {4, 3}});
    map.layers[0].style = {.visible = false, .offset = {-2.5, 0.25}};
    map.layers.push_back(
        {.content = ImageLayer{embedded(Image({30, 30})), false, true}, .style = {.offset = {50, -99}}});
    const Viewport picture = must(picture_viewport(map));
    CHECK(picture.origin == WorldPoint{-3, 0});
    CHECK(picture.size == Size{83, 49});
    map.layers.push_back({.content = ImageLayer{}, .style = {.offset = {0, 60}}});
    CHECK(picture_size(map, {}) == Size{83, 61});
}

TEST_CASE("a size overrides a tile size, which overrides a scale") {
    const Map map = filled_map({Orientation::isometric, {6, 4}, {32, 16}});
    CHECK(picture_size(map, {}) == Size{160, 80});
    CHECK(picture_size(map, {.scale = 0.33}) == Size{52, 26});
    CHECK(picture_size(map, {.scale = 3, .tile_size = 8}) == Size{40, 40});
    CHECK(picture_size(map, {.tile_size = 8, .fit = 100}) == Size{100, 50});
    CHECK(picture_size(map, {.fit = 1000}) == Size{160, 80});
}

TEST_CASE("a picture past the limits is refused") {
    const Map map = filled_map({.size = {4, 3}});
    CHECK(mentions(refusal(picture_viewport(map, {.scale = 1e5})), "6400000x4800000; the limits are"));
    CHECK(mentions(refusal(picture_viewport(map, {.scale = 1e4})), "the limits are"));
    CHECK(mentions(refusal(render_image(map, {.scale = 500})), "the limit in memory"));
    CHECK(mentions(refusal(picture_viewport(map, {.scale = -1})), "above 0"));
    CHECK(mentions(refusal(picture_viewport(Map{})), "nothing to draw"));
}

TEST_CASE("bands join into the picture that one frame gives") {
    const Map map = filled_map({.size = {120, 12}});
    const ScratchFolder folder;
    for (const double scale : {1.0, 1.37}) {
        std::vector<double> shares;
        const RenderOptions options{.scale = scale, .progress = [&](double share) { shares.push_back(share); }};
        must(render_png(map, folder.path() / "out.png", options));
        CHECK(shares.size() > 2);
        CHECK(std::ranges::is_sorted(shares));
        CHECK(shares.back() == 1);

        const Image expected = Screen(map).show(must(picture_viewport(map, options)), options.paint);
        CHECK(must(load_image(folder.path() / "out.png")) == expected);
        CHECK(must(render_image(map, options)) == expected);
    }
}

TEST_CASE("half pixels round away from the picture's corner") {
    const Image picture = numbered_pixels({16, 16});
    Map map = map_with(atlas(picture, {16, 16}), {.size = {1, 1}});
    map.layers[0].content = ObjectLayer{{{.shape = ObjectShape::tile, .position = {-3.5, 19.5}, .tile = TileRef(1)}}};
    CHECK(must(render_image(map)) == crop(picture, {4, -4, 16, 16}));
    map.layers[0] = {.content = ImageLayer{embedded(picture), true, true}, .style = {.offset = {-3.5, 3.5}}};
    CHECK(must(render_image(map)).at({0, 4}) == picture.at({4, 0}));
}

TEST_CASE("a cancelled job leaves no file") {
    const ScratchFolder folder;
    int bands = 0;
    const RenderOptions options{.cancelled = [&] { return ++bands == 2; }};
    CHECK(mentions(refusal(render_png(filled_map({.size = {120, 12}}), folder.path() / "out.png", options)),
                   "cancelled"));
    CHECK(bands == 2);
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a world places its maps, and an overlay lies on top in every band") {
    const Map map = filled_map({.size = {120, 12}});
    const Scene world({{&map, {-1920, 0}}, {&map, {0, 300}}});
    RenderOptions options;
    options.overlay = [](Canvas& canvas) {
        canvas.line(canvas.viewport().to_screen({0, -10}), canvas.viewport().to_screen({0, 600}), magenta, 2);
    };
    const Image image = must(render_image(world, options));
    const Image alone = must(render_image(map));
    CHECK(image.size() == Size{3840, 492});
    CHECK(crop(image, {1919, 0, 2, 492}) == Image({2, 492}, magenta));
    CHECK(crop(image, {0, 0, 1900, 192}) == crop(alone, {0, 0, 1900, 192}));
    CHECK(crop(image, {1940, 300, 1900, 192}) == crop(alone, {20, 0, 1900, 192}));
}

TEST_CASE("filters choose the layers and objects") {
    Map map = map_with(atlas(Image({16, 16}, red), {16, 16}), {.size = {2, 1}});
    const Object left{.id = 1, .shape = ObjectShape::tile, .position = {0, 16}, .tile = TileRef(1)};
    const Object right{.id = 2, .shape = ObjectShape::tile, .position = {16, 16}, .tile = TileRef(1)};
    map.layers.push_back({.content = ObjectLayer{{left, right}}, .style = {.visible = false}});
    RenderOptions options;
    CHECK(count_of(must(render_image(map, options)), red) == 0);
    options.shows_layer = [](const Map&, const Layer&) { return true; };
    options.shows_object = [](const Object& object) { return object.id == 2; };
    CHECK(must(render_image(map, options)) == crop(Image({16, 16}, red), {-16, 0, 32, 16}));
}

}  // namespace
}  // namespace tw::test
