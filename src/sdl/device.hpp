#pragma once

#include <memory>
#include <string>

#include <tilewalk/base/result.hpp>
#include <tilewalk/sdl/compat.hpp>

namespace tw {

/// An SDL renderer, and what is worth knowing about it.
struct Device {
    SDL_Renderer* renderer = nullptr;
    int largest_side = 0;   ///< Of a texture, or 0 if there is no limit.
    bool software = false;  ///< It is SDL's software renderer.
    bool llvmpipe = false;  ///< It is OpenGL, done in software by Mesa.
};

struct DestroyTexture {
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
};
using OwnedTexture = std::unique_ptr<SDL_Texture, DestroyTexture>;

/// Fails with SDL's own account of what went wrong.
[[nodiscard]] inline auto sdl_error(const char* what) { return fail(std::string(what) + ": " + SDL_GetError()); }

}  // namespace tw
