#pragma once

#include <filesystem>
#include <string>

#include <tilewalk/base/geometry.hpp>

#include "support/scratch_folder.hpp"

namespace tw::bench {

enum class Joints { none, warps, world_file };

/// A generated game: square maps of grass, mud and rocks, with a clear road round each.
struct Game {
    std::string orientation = "orthogonal";
    bool infinite = false;
    int rocks_in_1000 = 150;  ///< Of the cells. So are the other counts.
    int trees_in_1000 = 0;    ///< Tiles with collision shapes.
    int objects_in_1000 = 0;  ///< Gates, signs, fences and triggers, and villagers with their patrols.
    int doors_in_1000 = 0;    ///< Warps to another place of the same map.
    Joints joints = Joints::none;
    int side = 0;         ///< Of a map, in cells.
    int maps_across = 1;  ///< The maps make a square.
};

/// The width of the road, in cells.
inline constexpr int road = 8;

[[nodiscard]] std::string map_name(Cell place_in_square);
/// The first map is `map_name({0, 0})`.
void write_game(const Game& game, test::ScratchFolder& folder);

}  // namespace tw::bench
