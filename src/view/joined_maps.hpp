#pragma once

#include <filesystem>
#include <vector>

#include <tilewalk/level/level_set.hpp>

namespace tw {

/// A map that a `.world` file joins to another, directly or by way of others.
struct JoinedMap {
    std::filesystem::path file;
    WorldRect area;  ///< In the other map's coordinates.
};

/// The maps that are joined to one, in the order of their names. None is read.
[[nodiscard]] std::vector<JoinedMap> maps_joined_to(const LevelSet& levels, MapId map);

/// The box around a map's cells, as drawn.
[[nodiscard]] inline WorldRect extent_of(const Level& level) {
    return level.map().projection.box(level.landscape().bounds());
}

}  // namespace tw
