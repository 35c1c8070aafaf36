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

}  // namespace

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
