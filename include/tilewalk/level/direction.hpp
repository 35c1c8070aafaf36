#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// A compass direction as the map is drawn: north is up the screen in every orientation.
enum class Direction : std::uint8_t { north, north_east, east, south_east, south, south_west, west, north_west };

/// Directions count clockwise from north, from 0 up to this.
inline constexpr int direction_count = 8;

/// "north", "north_east" and so on.
[[nodiscard]] const char* to_string(Direction direction);
/// Reads a compass name, or `up`, `down`, `left` or `right`, ignoring case, spaces, `_` and `-`.
[[nodiscard]] std::optional<Direction> parse_direction(std::string_view text);
/// -1, 0 or 1 on each axis.
[[nodiscard]] WorldPoint offset_of(Direction direction);
/// The direction nearest to a movement, which must not be zero.
[[nodiscard]] Direction direction_of(WorldPoint movement);
/// Whether a movement makes any headway in a direction.
[[nodiscard]] bool heads(WorldPoint movement, Direction direction);

}  // namespace tw
