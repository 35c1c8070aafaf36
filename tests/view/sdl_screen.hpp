#pragma once

#include <tilewalk/sdl/compat.hpp>
#include <tilewalk/sdl/renderer.hpp>

#include "support/check.hpp"

namespace tw::test {

/// A window for all the tests of a run. Unless the environment says otherwise, it is in software and needs no display.
class SdlScreen {
public:
    static constexpr Size size{900, 600};

    SdlScreen() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_DEFAULT);
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_DEFAULT);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_Init(SDL_INIT_VIDEO);
        renderer_ = sdl::create_renderer(sdl::create_window("test", size.width, size.height), false);
        if (renderer_ == nullptr || sdl::name_of(renderer_) != SDL_GetHint(SDL_HINT_RENDER_DRIVER))
            throw std::runtime_error(std::string("that renderer is not here: ") + SDL_GetError());
    }
    SdlScreen(const SdlScreen&) = delete;
    SdlScreen& operator=(const SdlScreen&) = delete;
    ~SdlScreen() {
        SDL_DestroyRenderer(renderer_);
        SDL_Quit();
    }

    static SDL_Renderer* renderer() {
        static const SdlScreen shared;
        return shared.renderer_;
    }
    static Image pixels(PixelRect area) {
        Image image({area.width, area.height});
        REQUIRE(sdl::succeeded(
            sdl::read_pixels(renderer(), {area.x, area.y, area.width, area.height}, image.pixels().data())));
        return image;
    }
    static Image show(SdlRenderer& back_end, const DrawList& list) {
        must(back_end.draw(list));
        return pixels({list.corner.x, list.corner.y, list.size.width, list.size.height});
    }

private:
    SDL_Renderer* renderer_ = nullptr;
};

}  // namespace tw::test
