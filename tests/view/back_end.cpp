#include "back_end.hpp"

#include <tilewalk/raster/rasterizer.hpp>

#include "sdl_screen.hpp"

namespace tw::test {

BackEnd chosen_back_end() {
    if (SDL_getenv("SDL_RENDER_DRIVER") == nullptr) {
        return [rasterizer = std::make_shared<Rasterizer>()](const DrawList& list) { return rasterizer->draw(list); };
    }
    return [renderer = std::make_shared<SdlRenderer>(SdlScreen::renderer())](const DrawList& list) {
        return SdlScreen::show(*renderer, list);
    };
}

}  // namespace tw::test
