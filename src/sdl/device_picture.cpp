#include "device_picture.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <type_traits>

namespace tw {
namespace {

/// Pixels go across in pieces of this many, which stay in the processor's cache.
constexpr int piece_pixels = 1 << 14;

/// Windows and SDL's quickest loops both want ARGB, and SDL2's own conversion to it is slow.
/// `Times` is a number, or a constant with which the compiler can use vectors.
template <class Times>
void to_argb(const Color* from, int count, Times times, Uint32* to) {
    for (int i = 0; i < count; ++i) {
        Uint32 bytes = 0;
        std::memcpy(&bytes, &from[i], sizeof bytes);
        const Uint32 abgr = SDL_SwapLE32(bytes);
        // GCC would turn a plainer swap of red and blue into a byte reversal, and then use no vectors.
        const Uint32 difference = (abgr ^ abgr >> 16) & 0xFF;
        for (int copy = 0; copy < times; ++copy) to[i * times + copy] = abgr ^ (difference | difference << 16);
    }
}

void convert_row(const Color* from, int count, int times, Uint32* to) {
    switch (times) {
        case 1: return to_argb(from, count, std::integral_constant<int, 1>{}, to);
        case 2: return to_argb(from, count, std::integral_constant<int, 2>{}, to);
        case 3: return to_argb(from, count, std::integral_constant<int, 3>{}, to);
        default: return to_argb(from, count, times, to);
    }
}

SDL_Rect within(const DevicePicture::Page& page, PixelRect area) {
    return {area.x - page.area.x, area.y - page.area.y, area.width, area.height};
}

OwnedTexture make_texture(const Device& device, Size size, bool opaque) {
    // Only a streaming texture can be written in place. On other renderers SDL keeps a second copy of one.
    const auto access = device.software ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC;
    // In software, SDL copies rows of an even length with loops of its own, which take twice as long as memcpy.
    const int width = device.software && opaque ? size.width | 1 : size.width;
    return OwnedTexture(SDL_CreateTexture(device.renderer, opaque ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888,
                                          access, width, size.height));
}

}  // namespace

Result<DevicePicture> DevicePicture::create(const Device& device, Size size, TextureUse use) {
    const int longest = device.largest_side > 0 ? std::min(device.largest_side, piece_pixels) : piece_pixels;
    DevicePicture picture;
    picture.size_ = size;
    picture.scale_ = device.software || device.llvmpipe ? std::clamp(use.zoom, 1, longest) : 1;
    picture.in_memory_ = device.software;
    const int side = longest - longest % picture.scale_;
    const PixelRect all = picture.texels_of({0, 0, size.width, size.height});
    for (int y = 0; y < all.height; y += side) {
        for (int x = 0; x < all.width; x += side) {
            Page& page = picture.pages_.emplace_back();
            page.area = all.intersection({x, y, side, side});
            const Size page_size{page.area.width, page.area.height};
            page.texture = make_texture(device, page_size, use.opaque);
            if (!page.texture) return sdl_error("SDL cannot make a texture");
            if (use.opaque && device.llvmpipe)
                page.blitter = GlBlitter::create(device.renderer, page.texture.get(), page_size);
        }
    }
    return picture;
}

void DevicePicture::convert(const Image& image, PixelRect area, Uint32* to, std::ptrdiff_t stride) const {
    for (int y = area.y; y < area.bottom(); ++y, to += stride) {
        if (y > area.y && y % scale_ != 0) {
            std::copy_n(to - stride, area.width, to);
        } else {
            const std::size_t first = static_cast<std::size_t>(y / scale_) * size_.width + area.x / scale_;
            convert_row(&image.pixels()[first], area.width / scale_, scale_, to);
        }
    }
}

bool DevicePicture::write_in_place(const Image& image, PixelRect area, const Page& page) const {
    const SDL_Rect to = within(page, area);
    void* texels = nullptr;
    int pitch = 0;
    if (!sdl::succeeded(SDL_LockTexture(page.texture.get(), &to, &texels, &pitch))) return false;
    convert(image, area, static_cast<Uint32*>(texels), pitch / 4);
    SDL_UnlockTexture(page.texture.get());
    return true;
}

bool DevicePicture::send_in_pieces(const Image& image, PixelRect area, const Page& page) const {
    std::array<Uint32, piece_pixels> texels;
    const int most_rows = piece_pixels / area.width;
    for (int top = area.y; top < area.bottom(); top += most_rows) {
        const PixelRect piece = area.intersection({area.x, top, area.width, most_rows});
        const SDL_Rect to = within(page, piece);
        convert(image, piece, texels.data(), piece.width);
        if (!sdl::succeeded(SDL_UpdateTexture(page.texture.get(), &to, texels.data(), piece.width * 4))) return false;
    }
    return true;
}

Result<> DevicePicture::copy(const Image& image, PixelRect area) {
    for (const Page& page : pages_) {
        const PixelRect part = texels_of(area).intersection(page.area);
        if (!part.empty() && !(in_memory_ ? write_in_place(image, part, page) : send_in_pieces(image, part, page)))
            return sdl_error("SDL cannot fill a texture");
    }
    return {};
}

}  // namespace tw
