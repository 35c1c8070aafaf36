#pragma once

#include <tilewalk/player/player.hpp>

#include "play_command.hpp"

namespace tw::app {

struct PlayedWorld {
    World world;
    ActorId hero;
    MapFlags map;  ///< Those given, with what a save adds to them.
};

/// Sends a player's hero to a PLACE.
[[nodiscard]] Result<> send_hero(Player& player, std::string_view place);

/// Loads the world that the flags describe, with its hero and its crowd, and says which rules matched.
[[nodiscard]] Result<PlayedWorld> load_played_world(const PlayOptions& options);

}  // namespace tw::app
