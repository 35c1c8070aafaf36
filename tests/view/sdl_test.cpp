#include <tilewalk/player/window.hpp>

#include "motley.hpp"
#include "painted.hpp"
#include "sdl_screen.hpp"

namespace tw::test {
namespace {

/// A hero who walks across a map, drawn through SDL and in memory from the same lists.
struct Compared {
    Compared(Map map, const ViewOptions& options, int largest_texture = 0)
        : world(world_of(std::move(map))), view(options), renderer(SdlScreen::renderer(), largest_texture) {
        view.camera().follow(must(world.spawn({.at = world.spot(at(9, 9)), .order = WalkTo{at(20, 15)}})));
    }

    /// The most pixels that differ in any of a few frames.
    std::ptrdiff_t difference() {
        std::ptrdiff_t most = 0;
        for (int frame = 0; frame < 3; ++frame) {
            world.advance(0.1);
            const DrawList& list = view.frame(world);
            most = std::max(most, pixels_that_differ(SdlScreen::show(renderer, list), rasterizer.draw(list)));
        }
        return most;
    }

    World world;
    View view;
    SdlRenderer renderer;
    Rasterizer rasterizer;
};

}  // namespace

TEST_CASE("SDL draws what the rasterizer draws: flips, fades, any zoom, and blend modes that it lacks") {
    for (const Blend blend : {Blend::normal, Blend::add, Blend::difference}) {
        for (const double zoom : {1.0, 1.939, 3.0}) {
            CAPTURE(zoom);
            CAPTURE(blend);
            Map map = motley_map();
            map.layers[3].style.blend = blend;
            CHECK(Compared(std::move(map), {{331, 227}, zoom}).difference() == 0);
        }
    }
}

TEST_CASE("a lone sprite comes out as in memory, in each flip and at each zoom, and from several textures") {
    const auto picture = std::make_shared<Image>(Size{40, 40});
    for_each_cell({0, 0, 40, 40}, [&](Cell at) {
        picture->at({at.x, at.y}) =
            faded({static_cast<std::uint8_t>(at.x * 6), static_cast<std::uint8_t>(at.y * 6), 0}, 1 - at.x % 2 * 0.5);
    });
    const Tileset tileset;
    for (const auto& [zoom, largest_texture] : {std::pair{1.0, 0}, {1.939, 0}, {3.0, 0}, {2.0, 13}}) {
        Canvas canvas;
        SdlRenderer renderer(SdlScreen::renderer(), largest_texture);
        Rasterizer rasterizer;
        for (int bits = 0; bits < 8; ++bits) {
            INFO("zoom ", zoom, ", flips ", bits);
            canvas.begin({{100, 100}, {-3, -20}, zoom}, blue);
            const Flip flip{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
            canvas.draw({picture, {8, 5, 16, 16}}, place_tile({}, {tileset, {16, 16}, {16, 16}, flip}),
                        {.tint = bits % 3 == 0 ? white : Color{255, 200, 0, 200}});
            CHECK(pixels_that_differ(SdlScreen::show(renderer, canvas.list()), rasterizer.draw(canvas.list())) == 0);
        }
    }
}

TEST_CASE("an atlas larger than the renderer's textures is cut up, even through its tiles") {
    for (const std::size_t cache_bytes : {std::size_t{0}, ViewOptions{}.cache_bytes}) {
        CHECK(Compared(motley_map(), {.size = {131, 127}, .cache_bytes = cache_bytes}, 37).difference() == 0);
    }
    for (const double zoom : {2.0, 3.0, 5.0}) CHECK(Compared(motley_map(), {{131, 127}, zoom}, 37).difference() == 0);
    const auto wide = std::make_shared<Image>(Size{40'000, 4}, blue);
    paint(*wide, {32'760, 0, 16, 4}, green);
    Canvas canvas;
    canvas.begin({{32, 8}, {}, 2});
    canvas.draw({wide, {32'760, 0, 16, 4}}, {{}, {16, 0}, {0, 4}});
    SdlRenderer renderer(SdlScreen::renderer());
    CHECK(count_of(SdlScreen::show(renderer, canvas.list()), green) == 32 * 8);
}

TEST_CASE("after SDL says that the device was reset, every texture is made again") {
    const auto picture = std::make_shared<Image>(Size{4, 4}, blue);
    Canvas canvas;
    SdlRenderer renderer(SdlScreen::renderer());
    const auto shown = [&] {
        canvas.begin({{4, 4}});
        canvas.draw({picture, picture->bounds()}, {{}, {4, 0}, {0, 4}});
        return SdlScreen::show(renderer, canvas.list()).at({1, 1});
    };
    Compared game(motley_map(), {{131, 127}});
    CHECK(game.difference() == 0);
    CHECK(shown() == blue);
    // Changing the image behind the canvas's back shows whether it is read again.
    paint(*picture, picture->bounds(), green);
    CHECK(shown() == blue);
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    CHECK(shown() == green);
    CHECK(game.difference() == 0);
    paint(*picture, picture->bounds(), blue);
    renderer.device_lost();
    CHECK(shown() == blue);
}

TEST_CASE("two views share a window, each within its own area, and the renderer is left as it was") {
    SDL_Renderer* sdl = SdlScreen::renderer();
    SDL_SetRenderDrawColor(sdl, 255, 0, 255, 255);
    SDL_RenderClear(sdl);
    Compared game(motley_map(), {.size = {100, 90}, .zoom = 1, .corner = {10, 20}});
    View minimap({.size = {48, 48}, .corner = {120, 20}});
    minimap.camera().zoom_to_fit();
    SdlRenderer second(sdl);
    for (int frame = 0; frame < 2; ++frame) must(second.draw(minimap.frame(game.world)));
    CHECK(game.difference() == 0);
    CHECK(count_of(SdlScreen::pixels({0, 0, 200, 200}), magenta) == 200 * 200 - 100 * 90 - 48 * 48);
    SDL_RenderFillRect(sdl, nullptr);
    CHECK(count_of(SdlScreen::pixels({0, 0, 200, 200}), magenta) == 200 * 200);
}

TEST_CASE("a frame follows the renderer's viewport, its scale and its target") {
    SDL_Renderer* sdl = SdlScreen::renderer();
    const auto picture = std::make_shared<Image>(Size{4, 4}, blue);
    paint(*picture, {0, 0, 4, 1}, green);
    Canvas canvas;
    SdlRenderer renderer(sdl);
    const auto draw = [&] {
        SDL_SetRenderDrawColor(sdl, 255, 0, 255, 255);
        SDL_RenderClear(sdl);
        canvas.begin({{8, 8}}, black, {2, 4});
        canvas.draw(canvas.texture(picture, {.opaque = true, .zoom = 2}), {{}, {8, 0}, {0, 8}, picture->bounds()});
        must(renderer.draw(canvas.list()));
    };
    const auto shows = [](PixelRect area) {
        Image expected({40, 40}, magenta);
        paint(expected, area, blue);
        paint(expected, {area.x, area.y, area.width, area.height / 4}, green);
        return SdlScreen::pixels(expected.bounds()) == expected;
    };

    const SDL_Rect viewport{10, 20, 100, 100};
    SDL_RenderSetViewport(sdl, &viewport);
    draw();
    SDL_RenderSetViewport(sdl, nullptr);
    CHECK(shows({12, 24, 8, 8}));

    SDL_RenderSetScale(sdl, 2, 2);
    draw();
    SDL_RenderSetScale(sdl, 1, 1);
    CHECK(shows({4, 8, 16, 16}));

    SDL_Texture* target = SDL_CreateTexture(sdl, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, 40, 40);
    SDL_SetRenderTarget(sdl, target);
    draw();
    CHECK(shows({2, 4, 8, 8}));
    SDL_SetRenderTarget(sdl, nullptr);
    SDL_DestroyTexture(target);
}

TEST_CASE("a picture that nobody holds any more is released; a list out of its series, or no renderer, is an error") {
    Canvas canvas;
    SdlRenderer renderer(SdlScreen::renderer());
    canvas.begin({{4, 4}});
    canvas.draw({std::make_shared<Image>(Size{4, 4}, blue), {0, 0, 4, 4}}, {{}, {4, 0}, {0, 4}});
    must(renderer.draw(canvas.list()));
    DrawList stray = canvas.list();
    stray.uploads.clear();
    canvas.begin({{4, 4}});
    CHECK(canvas.list().releases.size() == 1);
    must(renderer.draw(canvas.list()));
    CHECK(mentions(refusal(renderer.draw(stray)), "never drawn here"));
    CHECK(mentions(refusal(SdlRenderer(nullptr).draw(canvas.list())), "no SDL renderer"));
}

TEST_CASE("a gamepad steers the hero and uses things") {
    static_cast<void>(SdlScreen::renderer());
    Painted scene(Sketch(field(20, 20)).objects({picture('D', {96, 144})}), {});
    const ActorId hero = scene.play.spawn({5, 5});
    Player player(scene.play.world, hero);
    Window window = must(Window::open("test", {160, 120}));
    SDL_Joystick* gamepad = SDL_JoystickOpen(sdl::attach_virtual_gamepad());
    const auto frames = [&](int count) {
        for (int frame = 0; frame < count; ++frame) must(window.run_frame(player, 0.1));
    };
    frames(1);
    SDL_JoystickSetVirtualAxis(gamepad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    frames(6);
    SDL_JoystickSetVirtualAxis(gamepad, SDL_CONTROLLER_AXIS_LEFTY, 2000);
    SDL_JoystickSetVirtualButton(gamepad, SDL_CONTROLLER_BUTTON_A, true);
    frames(6);
    SDL_JoystickClose(gamepad);
    CHECK(scene.play.actor(hero).cell == Cell{5, 8});
    CHECK(player.world().placeable(player.world().find_placeable("door"))->state_name() == "open");
}

}  // namespace tw::test
