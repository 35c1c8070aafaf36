#include <cmath>

#include <tilewalk/collide/position.hpp>

namespace tw {
std::int64_t to_subpixels(double pixels) {
    constexpr double farthest = 0x1p40;
    return std::isnan(pixels) ? 0 : nearest_whole(std::clamp(pixels, -farthest, farthest) * subpixels);
}

std::int64_t length(Position vector) { return nearest_whole(std::sqrt(dot(vector, vector))); }

Position with_length(Position vector, std::int64_t wanted) {
    if (vector == Position{}) return {};
    return scaled(vector, static_cast<double>(wanted), std::sqrt(dot(vector, vector)));
}

}  // namespace tw
