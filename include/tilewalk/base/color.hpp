#pragma once

#include <cstdint>

namespace tw {

/// An sRGB colour whose alpha is not premultiplied.
struct Color {
    /// @{ From 0 to 255. An alpha of 255 is opaque, so the default is black.
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;
    /// @}

    /// A copy whose alpha is replaced, not multiplied.
    [[nodiscard]] constexpr Color with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }
    friend constexpr bool operator==(Color, Color) = default;  ///< Compares every member.
    /// Multiplies channel by channel, as a tint does.
    friend constexpr Color operator*(Color first, Color second) {
        const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
        return {times(first.r, second.r), times(first.g, second.g), times(first.b, second.b), times(first.a, second.a)};
    }
};

inline constexpr Color white{255, 255, 255};     ///< As a tint, it changes nothing.
inline constexpr Color black{0, 0, 0};           ///< Opaque.
inline constexpr Color transparent{0, 0, 0, 0};  ///< All four channels are 0.

/// How a colour combines with what lies under it. These are Tiled's layer modes.
enum class Blend : std::uint8_t {
    normal,
    add,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
};

}  // namespace tw
