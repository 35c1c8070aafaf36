#include "pixels.hpp"

#include <algorithm>
#include <cstring>

namespace tw {
namespace {

/// Most runs of this many pixels need no conversion, which is quick to tell.
constexpr std::size_t run_length = 64;
constexpr Texel alpha_bits = std::bit_cast<Texel>(Color{0, 0, 0, 255});

bool is_opaque_or_blank(std::span<const Color> run) {
    Texel odd = 0;
    for (const Color& pixel : run) {
        Texel texel = 0;
        std::memcpy(&texel, &pixel, sizeof texel);
        odd |= (texel & alpha_bits) == alpha_bits ? 0 : texel;
    }
    return odd == 0;
}

Color straight(Color texel) {
    if (texel.a == 0 || texel.a == 255) return texel;
    const unsigned scale = (255U << 16) / texel.a;
    const auto divided = [&](unsigned channel) {
        return static_cast<std::uint8_t>(std::min(255U, (channel * scale + 0x8000) >> 16));
    };
    return {divided(texel.r), divided(texel.g), divided(texel.b), texel.a};
}

/// `Times` is a number, or a constant with which the compiler can use vectors.
template <class Times>
void enlarge_row(const Color* from, int count, Times times, Color* to) {
    for (int x = 0; x < count; ++x) {
        for (int copy = 0; copy < times; ++copy) std::memcpy(&to[x * times + copy], &from[x], sizeof(Color));
    }
}

}  // namespace

void copy_enlarged(const Image& from, Size size, int times, Image& to, Pixel corner) {
    for (int y = 0; y < size.height; ++y) {
        const Color* source = &from.pixels()[static_cast<std::size_t>(y) * from.size().width];
        Color* first = &to.at(corner + Pixel{0, y * times});
        switch (times) {
            case 1: std::copy_n(source, size.width, first); break;
            case 2: enlarge_row(source, size.width, std::integral_constant<int, 2>{}, first); break;
            case 3: enlarge_row(source, size.width, std::integral_constant<int, 3>{}, first); break;
            default: enlarge_row(source, size.width, times, first);
        }
        for (int row = 1; row < times; ++row)
            std::copy_n(first, size.width * times, &to.at(corner + Pixel{0, y * times + row}));
    }
}

void premultiply(std::span<const Color> colors, std::span<Texel> texels) {
    for (std::size_t at = 0; at < colors.size(); at += run_length) {
        const std::span run = colors.subspan(at, std::min(run_length, colors.size() - at));
        if (is_opaque_or_blank(run)) {
            std::memcpy(&texels[at], run.data(), run.size_bytes());
        } else {
            std::ranges::transform(run, &texels[at], premultiplied);
        }
    }
}

void unpremultiply(std::span<Color> pixels) {
    for (std::size_t at = 0; at < pixels.size(); at += run_length) {
        const std::span run = pixels.subspan(at, std::min(run_length, pixels.size() - at));
        if (!is_opaque_or_blank(run)) std::ranges::transform(run, run.begin(), straight);
    }
}

}  // namespace tw
