#include <array>
#include <cmath>

#include <tilewalk/level/direction.hpp>
#include <tilewalk/level/names.hpp>

namespace tw {
namespace {

struct CompassPoint {
    const char* name;
    const char* screen_name;
    WorldPoint offset;
};

constexpr std::array<CompassPoint, direction_count> compass{{{"north", "up", {0, -1}},
                                                             {"north_east", "up_right", {1, -1}},
                                                             {"east", "right", {1, 0}},
                                                             {"south_east", "down_right", {1, 1}},
                                                             {"south", "down", {0, 1}},
                                                             {"south_west", "down_left", {-1, 1}},
                                                             {"west", "left", {-1, 0}},
                                                             {"north_west", "up_left", {-1, -1}}}};

}  // namespace

const char* to_string(Direction direction) { return compass[static_cast<std::size_t>(direction)].name; }

WorldPoint offset_of(Direction direction) { return compass[static_cast<std::size_t>(direction)].offset; }

std::optional<Direction> parse_direction(std::string_view text) {
    for (std::size_t i = 0; i < compass.size(); ++i) {
        if (same_name(text, compass[i].name) || same_name(text, compass[i].screen_name)) return Direction(i);
    }
    return std::nullopt;
}

Direction direction_of(WorldPoint movement) {
    constexpr double tangent_of_half_a_point = 0.41421356;
    const bool east = movement.x > 0;
    const bool south = movement.y > 0;
    if (std::abs(movement.y) <= std::abs(movement.x) * tangent_of_half_a_point) {
        return east ? Direction::east : Direction::west;
    }
    if (std::abs(movement.x) <= std::abs(movement.y) * tangent_of_half_a_point) {
        return south ? Direction::south : Direction::north;
    }
    if (south) return east ? Direction::south_east : Direction::south_west;
    return east ? Direction::north_east : Direction::north_west;
}

bool heads(WorldPoint movement, Direction direction) {
    const WorldPoint way = offset_of(direction);
    return movement.x * way.x + movement.y * way.y > 0;
}

}  // namespace tw
