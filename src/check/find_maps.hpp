#pragma once

#include "game.hpp"

namespace tw::checking {

/// Adds to a game the maps that are named, those in the folders that are named, and the others of their worlds.
/// What is wrong with the worlds goes to `faults`.
[[nodiscard]] Result<> find_maps(const std::vector<std::filesystem::path>& maps_or_folders, Game& game,
                                 std::vector<Fault>& faults);

/// Whether the game holds every `.tmx` and `.tmj` file in the folders of its maps, and could read every map it needs.
[[nodiscard]] bool is_whole(const Game& game);

}  // namespace tw::checking
