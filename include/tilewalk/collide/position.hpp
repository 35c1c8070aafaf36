#pragma once

#include <cstdint>

#include <tilewalk/base/geometry.hpp>

namespace tw {

struct SubpixelSpace;

/// The simulation counts in whole 256ths of a map pixel, so that it gives the same result on every machine.
inline constexpr std::int64_t subpixels = 256;

/// @{ A place, a movement or an area in map space, in subpixels.
using Position = Point<SubpixelSpace, std::int64_t>;
using Box = Rect<SubpixelSpace, std::int64_t>;
/// @}

/// Halves round away from zero.
[[nodiscard]] inline std::int64_t nearest_whole(double value) {
    return static_cast<std::int64_t>(value + std::copysign(0.5, value));
}

/// Rounds to the nearest subpixel. Values far beyond any map are clamped, and one that is not a number gives 0.
[[nodiscard]] std::int64_t to_subpixels(double pixels);
/// `to_subpixels` on both axes.
[[nodiscard]] inline Position to_position(MapPoint point) { return {to_subpixels(point.x), to_subpixels(point.y)}; }
/// @{ From subpixels to map pixels, with no rounding.
[[nodiscard]] constexpr MapPoint to_map_point(Position position) {
    return {static_cast<double>(position.x) / subpixels, static_cast<double>(position.y) / subpixels};
}
[[nodiscard]] constexpr MapRect to_map_rect(const Box& box) {
    const MapPoint corner = to_map_point(box.corner());
    const MapPoint size = to_map_point({box.width, box.height});
    return {corner.x, corner.y, size.x, size.y};
}
/// @}

/// The length, to the nearest subpixel.
[[nodiscard]] std::int64_t length(Position vector);
/// `vector * numerator / denominator`, to the nearest subpixel.
[[nodiscard]] inline Position scaled(Position vector, double numerator, double denominator = 1) {
    return {nearest_whole(static_cast<double>(vector.x) * numerator / denominator),
            nearest_whole(static_cast<double>(vector.y) * numerator / denominator)};
}
/// A vector of about `wanted` subpixels in the same direction; zero stays zero.
[[nodiscard]] Position with_length(Position vector, std::int64_t wanted);

/// The dot product. It cannot overflow, and is exact for vectors of up to 260,000 pixels.
[[nodiscard]] constexpr double dot(Position a, Position b) {
    return static_cast<double>(a.x) * static_cast<double>(b.x) + static_cast<double>(a.y) * static_cast<double>(b.y);
}
/// The same vector turned a quarter clockwise, which is to the right of someone who walks along it.
[[nodiscard]] constexpr Position turned_right(Position vector) { return {-vector.y, vector.x}; }
/// -1, 0 or 1 on each axis.
[[nodiscard]] constexpr Position signs(Position vector) {
    return {std::clamp<std::int64_t>(vector.x, -1, 1), std::clamp<std::int64_t>(vector.y, -1, 1)};
}

/// A box of the given size, centred on a position.
[[nodiscard]] constexpr Box box_around(Position centre, Position size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

}  // namespace tw
