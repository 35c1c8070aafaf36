#pragma once

#include <tilewalk/world/world.hpp>

#include "map_flags.hpp"

namespace tw::app {

/// The options for a map's flags and the file of `--hero`, with the rules read anew.
[[nodiscard]] Result<LevelSetOptions> map_options(const MapFlags& map, const std::string& hero);
/// If the flags name no map, fills them in with the game that a save or a replay is of.
[[nodiscard]] Result<MapFlags> with_origin(MapFlags map, const std::filesystem::path& file);
/// Opens a map, or with no file the demo. It has a hero only if the map has a start object.
[[nodiscard]] Result<World> open_world(const MapFlags& map, const std::string& hero = {});
/// The same for a server. `hero` is the look of the heroes to come.
[[nodiscard]] Result<World> open_world_with_no_hero(const MapFlags& map, const std::string& hero);

/// Restores a save, and says what has changed since.
[[nodiscard]] Result<> load_save(World& world, const std::filesystem::path& file);
/// Spreads wanderers evenly over the cells that are cheapest to reach from a place.
[[nodiscard]] Result<> add_crowd(World& world, Place centre, int count);

}  // namespace tw::app
