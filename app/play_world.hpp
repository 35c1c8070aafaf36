#pragma once

#include <tilewalk/player/player.hpp>

#include "play_command.hpp"

namespace tw::app {

struct PlayedWorld {
    World world;
    ActorId hero;
    MapFlags map;  ///< Those given, with what a save adds to them.
};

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
/// Sends a player's hero to a PLACE.
[[nodiscard]] Result<> send_hero(Player& player, std::string_view place);

/// Loads the world that the flags describe, with its hero and its crowd, and says which rules matched.
[[nodiscard]] Result<PlayedWorld> load_played_world(const PlayOptions& options);

}  // namespace tw::app
