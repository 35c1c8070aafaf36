#pragma once

#include <memory>
#include <vector>

#include <tilewalk/draw/draw_list.hpp>
#include <tilewalk/sdl/compat.hpp>

#include "gl_blitter.hpp"

namespace tw {

/// Fails with SDL's own account of what went wrong.
[[nodiscard]] inline auto sdl_error(const char* what) { return fail(std::string(what) + ": " + SDL_GetError()); }

/// A picture on a renderer: in one texture or, if it is too large for that, in a grid of them.
class DevicePicture {
public:
    struct DestroyTexture {
        void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    };
    struct Page {
        PixelRect area;
        /// Null on most renderers. It outlives the texture, whose end makes the renderer's context the current one.
        std::unique_ptr<GlBlitter> blitter;
        std::unique_ptr<SDL_Texture, DestroyTexture> texture;
    };

    /// It has no pixels until they are copied.
    [[nodiscard]] static Result<DevicePicture> create(SDL_Renderer* renderer, Size size, int largest_side, bool opaque);
    /// Copies a part of an image of the picture's size.
    [[nodiscard]] Result<> copy(const Image& image, PixelRect area);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::span<const Page> pages() const { return pages_; }

private:
    Size size_;
    std::vector<Page> pages_;
};

}  // namespace tw
