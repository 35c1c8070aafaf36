#pragma once

#include <memory>

#include <tilewalk/base/geometry.hpp>
#include <tilewalk/sdl/compat.hpp>

namespace tw {

/// Whether a renderer is OpenGL, and that is Mesa's llvmpipe, as it is on a machine with no GPU.
[[nodiscard]] bool is_llvmpipe(SDL_Renderer* renderer);

/// Copies parts of one opaque texture to the window on llvmpipe.
/// There SDL's own copy runs a shader for each pixel, but a blit between like formats is a copy of memory.
class GlBlitter {
public:
    /// Null if the texture does not suit. `texture` must be XRGB, and must have been made just now.
    [[nodiscard]] static std::unique_ptr<GlBlitter> create(SDL_Renderer* renderer, SDL_Texture* texture, Size size);
    explicit GlBlitter(SDL_Renderer* renderer);
    GlBlitter(const GlBlitter&) = delete;
    GlBlitter& operator=(const GlBlitter&) = delete;
    ~GlBlitter();

    /// Copies a part of the texture as SDL would, within the renderer's viewport and its clip, which must be set.
    /// Returns false, having drawn nothing, if the renderer is scaled or has another target.
    [[nodiscard]] bool copy(PixelRect source, Pixel corner) const;

private:
    struct Functions;

    SDL_Renderer* renderer_;
    SDL_GLContext context_;
    std::unique_ptr<const Functions> gl_;
    unsigned framebuffer_ = 0;
};

}  // namespace tw
