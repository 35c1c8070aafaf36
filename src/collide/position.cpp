#include <cmath>

#include <tilewalk/collide/position.hpp>

namespace tw {
namespace {

// Without a call into the maths library, which would cost as much as the rest of an actor's step.
std::int64_t nearest_whole(double value) { return static_cast<std::int64_t>(value < 0 ? value - 0.5 : value + 0.5); }

}  // namespace

std::int64_t to_subpixels(double pixels) {
    constexpr double farthest = 0x1p40;
    return std::isnan(pixels) ? 0 : nearest_whole(std::clamp(pixels, -farthest, farthest) * subpixels);
}

std::int64_t length(Position vector) { return nearest_whole(std::sqrt(dot(vector, vector))); }

Position scaled(Position vector, double numerator, double denominator) {
    return {nearest_whole(static_cast<double>(vector.x) * numerator / denominator),
            nearest_whole(static_cast<double>(vector.y) * numerator / denominator)};
}

Position with_length(Position vector, std::int64_t wanted) {
    if (vector == Position{}) return {};
    return scaled(vector, static_cast<double>(wanted), std::sqrt(dot(vector, vector)));
}

}  // namespace tw
