#include "motley.hpp"
#include "painted.hpp"
#include "support/allocations.hpp"

namespace tw::test {
namespace {

constexpr Size small_screen{300, 140};

/// Two views of one world, of which only the first has a cache.
struct Twins {
    Twins(Map map, double zoom)
        : world(world_of(std::move(map))),
          views{View({small_screen, zoom}), View({.size = small_screen, .zoom = zoom, .cache_bytes = 0})} {
        const Cell middle = world.level().landscape().bounds().centre();
        const auto walker = [&](Cell from, Cell to) {
            return must(world.spawn({.at = world.spot({{}, middle + from}), .order = WalkTo{Place{{}, middle + to}}}));
        };
        walker({2, -1}, {-5, 2});
        const ActorId hero = walker({-2, -2}, {7, 5});
        for (View& view : views) view.camera().follow(hero);
    }

    [[nodiscard]] bool agree() {
        return rasterizers[0].draw(views[0].frame(world)) == rasterizers[1].draw(views[1].frame(world));
    }

    World world;
    std::array<View, 2> views;
    std::array<Rasterizer, 2> rasterizers;
};

std::int64_t uploaded_pixels(const DrawList& list) {
    std::int64_t pixels = 0;
    for (const TextureUpload& upload : list.uploads) {
        const PixelRect area = upload.changed.empty() ? upload.image->bounds() : upload.changed;
        pixels += std::int64_t{area.width} * area.height;
    }
    return pixels;
}

}  // namespace

TEST_CASE("the cache changes no pixel, while people walk, tiles are animated and edited, and layers fade") {
    const std::array<std::tuple<Projection, bool, double>, 6> scenes{{
        {{}, false, 1},
        {{}, true, 3},
        {{}, false, 1.939},
        {{.orientation = Orientation::isometric, .tile_size = {16, 8}}, false, 2},
        {{.orientation = Orientation::hexagonal, .hex_side = 8}, false, 0.6},
        {{.orientation = Orientation::oblique, .skew_x = 5}, true, 1.5},
    }};
    for (const auto& [projection, infinite, zoom] : scenes) {
        Twins twins(motley_map(projection, infinite), zoom);
        Dice dice(1);
        for (int frame = 0; frame < 16; ++frame) {
            INFO(to_string(projection.orientation), " at ", zoom, ", frame ", frame);
            twins.world.advance(0.09);
            const Cell near = twins.views[0].pick({150, 70}).cell + Cell{dice.between(-4, 4), dice.between(-3, 3)};
            static_cast<void>(
                twins.world.set_tile({{}, near}, frame % 2 == 0 ? "details" : "fringe", TileRef(dice.between(0, 10))));
            for (View& view : twins.views) {
                if (frame == 6)
                    view.hook_layer("ground",
                                    [](const Drawing& drawing) { drawing.canvas.line({9, 9}, {99, 70}, red, 5); });
                if (frame == 11) view.fade_layer("above", 0.5);
            }
            REQUIRE(twins.agree());
        }
        CHECK(twins.views[0].cached_bytes() > 0);
        CHECK(twins.views[1].cached_bytes() == 0);
    }
}

TEST_CASE("nor does it with blend modes, or with parallax over or under the actors") {
    for (const std::size_t index : {0, 1, 3}) {
        Map map = motley_map();
        map.layers[index].style.parallax_x = 0.8;
        map.layers[2].style.blend = Blend::multiply;
        Twins twins(std::move(map), 2);
        for (int frame = 0; frame < 4; ++frame) {
            twins.world.advance(0.2);
            REQUIRE(twins.agree());
        }
    }
}

TEST_CASE("at a whole zoom it has the map's own pixels, until a tile lies between them") {
    Map map = motley_map();
    map.layers.push_back({.name = "odd", .content = TileLayer(map.projection.size), .style = {.offset = {0.4, 0}}});
    Twins twins(std::move(map), 3);
    for (int frame = 0; frame < 2; ++frame) REQUIRE(twins.agree());
    const std::size_t coarse = twins.views[0].cached_bytes();
    CHECK(coarse > 0);
    must(twins.world.set_tile(twins.views[0].pick({20, 70}), "odd", TileRef(2)));
    for (int frame = 0; frame < 2; ++frame) REQUIRE(twins.agree());
    CHECK(twins.views[0].cached_bytes() > 4 * coarse);
}

TEST_CASE("a still frame is a few quads and no uploads; new ground and an edit cost only their patches") {
    Painted scene(Sketch(field(200, 200)), {{640, 480}, 1});
    const auto next = [&]() -> const DrawList& { return scene.view.frame(scene.play.world); };
    scene.view.camera().look_at({}, {1600, 1600});
    CHECK(next().quads.size() >= 40 * 30);
    static_cast<void>(next());
    CHECK(next().quads.size() <= 4);
    CHECK(uploaded_pixels(next()) == 0);
    scene.view.camera().pan({32, 0});
    CHECK(uploaded_pixels(next()) == 32 * 512);
    must(scene.play.world.set_tile(at(100, 100), "ground", TileRef('z')));
    const std::int64_t edited = uploaded_pixels(next());
    CHECK(edited > 0);
    CHECK(edited <= 64 * 64);
}

TEST_CASE("the cache keeps within its bound, however far the camera goes") {
    constexpr std::size_t bound = 1 << 20;
    Painted scene(Sketch(field(200, 200)).layer("above", {"a"}), {.size = small_screen, .cache_bytes = bound});
    scene.villager({20, 20});
    for (int leap = 0; leap < 10; ++leap) {
        scene.view.camera().look_at({}, {leap * 300.0, leap * 290.0});
        static_cast<void>(scene.frame());
        CHECK(scene.view.cached_bytes() > 0);
        CHECK(scene.view.cached_bytes() <= bound);
    }
    scene.view.camera().resize({900, 600});
    static_cast<void>(scene.frame());
    CHECK(scene.view.cached_bytes() == 0);
}

TEST_CASE("a view's steady frame allocates nothing, nor does drawing it") {
    Twins twins(motley_map(), 2);
    std::size_t counted = 0;
    for (int lap = 0; lap < 3; ++lap) {
        counted = 0;
        for (int frame = 0; frame < 12; ++frame) {
            twins.world.advance(0.04);
            twins.views[0].camera().look_at({}, {150.0 + frame * 7, 170.0 + frame * 3});
            const std::size_t before = allocations();
            twins.rasterizers[0].draw(twins.views[0].frame(twins.world));
            counted += allocations() - before;
        }
        CHECK((lap > 0 || counted > 0));
    }
    CHECK(counted == 0);
}

TEST_CASE("a large map that is zoomed out shows its tiles' colours and its actors, and follows edits") {
    Rows rows = field(512, 512);
    for (int y = 0; y < 256; ++y) rows[y].replace(0, 256, 256, 'a');
    for (const std::size_t cache_bytes : {std::size_t{0}, ViewOptions{}.cache_bytes}) {
        Painted scene(Sketch(rows), {.size = {128, 128}, .cache_bytes = cache_bytes});
        scene.view.camera().zoom_to_fit();
        scene.villager({6000, 6000});
        scene.view.hook_kind("villager", [](const Drawing& drawing, const Sighting& villager) {
            const ScreenPoint feet = drawing.canvas.viewport().to_screen(villager.feet);
            drawing.canvas.fill(ScreenRect{feet.x, feet.y, 2, 2}, red);
        });
        CHECK(count_of(scene.frame(), color_of('a')) == 64 * 64);
        CHECK(count_of(scene.frame(), red) == 4);
        CHECK(scene.view.frame(scene.play.world).quads.size() < 10);
        for_each_cell({400, 40, 4, 4},
                      [&](Cell cell) { must(scene.play.world.set_tile({{}, cell}, "ground", TileRef('z'))); });
        CHECK(scene.frame().at({100, 10}) == color_of('z'));
    }
}

}  // namespace tw::test
