#include "device_picture.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace tw {
namespace {

/// Pixels go across in pieces of this many, which stay in the processor's cache.
constexpr int piece_pixels = 1 << 14;

/// Windows and SDL's quickest loops both want ARGB, and SDL2's own conversion to it is slow.
void to_argb(const Color* from, int count, Uint32* to) {
    for (int i = 0; i < count; ++i) {
        Uint32 bytes = 0;
        std::memcpy(&bytes, &from[i], sizeof bytes);
        const Uint32 abgr = SDL_SwapLE32(bytes);
        to[i] = (abgr & 0xFF00FF00) | std::rotl(abgr & 0x00FF00FF, 16);
    }
}

}  // namespace

Result<DevicePicture> DevicePicture::create(SDL_Renderer* renderer, Size size, int largest_side, bool opaque) {
    const int side = largest_side > 0 ? std::min(largest_side, piece_pixels) : piece_pixels;
    DevicePicture picture;
    picture.size_ = size;
    for (int y = 0; y < size.height; y += side) {
        for (int x = 0; x < size.width; x += side) {
            Page& page = picture.pages_.emplace_back();
            page.area = PixelRect{x, y, side, side}.intersection({0, 0, size.width, size.height});
            // The software renderer would compress a static texture that has no alpha, again after every change.
            page.texture.reset(SDL_CreateTexture(renderer, opaque ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888,
                                                 opaque ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC,
                                                 page.area.width, page.area.height));
            if (!page.texture) return sdl_error("SDL cannot make a texture");
            if (opaque)
                page.blitter = GlBlitter::create(renderer, page.texture.get(), {page.area.width, page.area.height});
        }
    }
    return picture;
}

Result<> DevicePicture::copy(const Image& image, PixelRect area) {
    std::array<Uint32, piece_pixels> piece;
    for (Page& page : pages_) {
        const PixelRect part = area.intersection(page.area);
        if (part.empty()) continue;
        const int most_rows = piece_pixels / part.width;
        for (int top = part.y; top < part.bottom(); top += most_rows) {
            const SDL_Rect to{part.x - page.area.x, top - page.area.y, part.width,
                              std::min(most_rows, part.bottom() - top)};
            for (int row = 0; row < to.h; ++row) {
                to_argb(&image.pixels()[static_cast<std::size_t>(top + row) * size_.width + part.x], to.w,
                        &piece[row * to.w]);
            }
            if (!sdl::succeeded(SDL_UpdateTexture(page.texture.get(), &to, piece.data(), to.w * 4)))
                return sdl_error("SDL cannot fill a texture");
        }
    }
    return {};
}

}  // namespace tw
