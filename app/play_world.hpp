#pragma once

#include <tilewalk/world/world.hpp>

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

/// Loads the world that the flags describe, with its hero and its crowd, and says which rules matched.
[[nodiscard]] Result<PlayedWorld> load_played_world(const PlayOptions& options);

}  // namespace tw::app
