#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include <tilewalk/image/image.hpp>

namespace tw {

/// The bytes R, G, B, A of a colour that has been multiplied by its alpha, held as pixman wants them.
using Texel = std::uint32_t;

[[nodiscard]] inline Texel premultiplied(Color color) {
    return std::bit_cast<Texel>(color * Color{color.a, color.a, color.a});
}

void premultiply(std::span<const Color> colors, std::span<Texel> texels);
/// Turns texels, which lie in the place of colours, into colours.
void unpremultiply(std::span<Color> pixels);

/// Multiplies each channel by that of `factors`.
[[nodiscard]] inline Texel modulated(Texel texel, Texel factors) {
    return std::bit_cast<Texel>(std::bit_cast<Color>(texel) * std::bit_cast<Color>(factors));
}

/// The smaller of each channel.
[[nodiscard]] inline Texel least(Texel first, Texel second) {
    const auto a = std::bit_cast<Color>(first);
    const auto b = std::bit_cast<Color>(second);
    return std::bit_cast<Texel>(Color{std::min(a.r, b.r), std::min(a.g, b.g), std::min(a.b, b.b), std::min(a.a, b.a)});
}

/// From `from` at weight 0 to `to` at weight 256, two channels at a time.
[[nodiscard]] inline Texel mixed(Texel from, Texel to, std::uint32_t weight) {
    constexpr Texel even = 0x00FF00FF;
    const auto mix = [&](Texel a, Texel b) { return (a << 8) + (b - a) * weight; };  // Borrows cancel in the sum.
    return (mix(from & even, to & even) >> 8 & even) | (mix(from >> 8 & even, to >> 8 & even) & ~even);
}

}  // namespace tw
