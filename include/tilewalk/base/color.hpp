#pragma once

#include <cstdint>

namespace tw {

/// An sRGB colour whose alpha is not premultiplied.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    [[nodiscard]] constexpr Color with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }
    friend constexpr bool operator==(Color, Color) = default;
    /// Multiplies channel by channel, as a tint does.
    friend constexpr Color operator*(Color first, Color second) {
        const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
        return {times(first.r, second.r), times(first.g, second.g), times(first.b, second.b), times(first.a, second.a)};
    }
};

inline constexpr Color white{255, 255, 255};
inline constexpr Color black{0, 0, 0};
inline constexpr Color transparent{0, 0, 0, 0};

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
