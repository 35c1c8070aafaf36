#pragma once

#include <tilewalk/world/world.hpp>

#include "play_command.hpp"

namespace tw::app {

struct PlayedWorld {
    World world;
    ActorId hero;
};

/// Loads the world that the flags describe, with its hero and its crowd, and says which rules matched.
[[nodiscard]] Result<PlayedWorld> load_played_world(const PlayOptions& options);

}  // namespace tw::app
