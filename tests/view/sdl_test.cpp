#include <SDL.h>

#include <tilewalk/sdl/renderer.hpp>

#include "support/painted.hpp"

namespace tw::test {
namespace {

/// How many pixels SDL's software renderer draws differently from the rasterizer.
std::ptrdiff_t pixels_that_differ(Painted& scene) {
    const DrawList& list = scene.view.frame(scene.play.world);
    Image drawn(list.size);
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(drawn.pixels().data(), list.size.width, list.size.height,
                                                              32, list.size.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(surface);
    must(SdlRenderer(renderer).draw(list));
    SDL_RenderFlush(renderer);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);

    const std::span<const Color> expected = scene.rasterizer.draw(list).pixels();
    return std::ranges::count_if(drawn.pixels(), [&](const Color& pixel) {
        const Color other = expected[&pixel - drawn.pixels().data()];
        return std::abs(pixel.r - other.r) > 2 || std::abs(pixel.g - other.g) > 2;
    });
}

}  // namespace

TEST_CASE("SDL draws what the rasterizer draws: flips, fades, any zoom, and blend modes that it lacks") {
    for (const Blend blend : {Blend::normal, Blend::add, Blend::difference}) {
        for (const double zoom : {1.0, 1.939, 3.0}) {
            CAPTURE(zoom);
            Sketch sketch = Sketch(Rows(9, "AzAzAzAzA")).layer("glass", {"", " mmm", " mmm"});
            for (int bits = 0; bits < 8; ++bits) {
                sketch.draft().layers[0].tiles()->set(
                    {bits % 4, 3 + bits / 4},
                    TileRef('k' + bits * 2, {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0}));
            }
            sketch.draft().layers[1].style = {.opacity = 0.5, .blend = blend};
            Painted scene(sketch, {{131, 127}, zoom});
            scene.view.camera().look_at({}, {40.3, 55.7});
            CHECK(pixels_that_differ(scene) == 0);
        }
    }
}

}  // namespace tw::test
