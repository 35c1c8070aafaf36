#pragma once

#include <algorithm>
#include <functional>

#include <tilewalk/draw/draw_list.hpp>

namespace tw::test {

/// Draws a series of lists, and gives the pixels of each.
using BackEnd = std::function<Image(const DrawList&)>;

/// One that draws in memory or, if the environment names an `SDL_RENDER_DRIVER`, through that renderer.
[[nodiscard]] BackEnd chosen_back_end();

/// Those that differ by more than back ends do in their rounding.
inline std::ptrdiff_t pixels_that_differ(const Image& first, const Image& second) {
    if (first == second) return 0;
    return std::ranges::count_if(first.pixels(), [&](const Color& a) {
        const Color b = second.pixels()[&a - first.pixels().data()];
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 4;
    });
}

}  // namespace tw::test
