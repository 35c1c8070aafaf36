#pragma once

#include <algorithm>
#include <optional>

#include <tilewalk/base/color.hpp>

namespace tw {

/// What a pixel of a cost image makes its cell cost; nothing if the cell is blocked. Darker is dearer.
[[nodiscard]] constexpr std::optional<int> cost_of_pixel(Color pixel) {
    const int brightness = (pixel.r + pixel.g + pixel.b) / 3;
    if (brightness <= 10) return std::nullopt;
    return std::max(1, 255 - brightness);
}

}  // namespace tw
