#pragma once

#include <filesystem>

#include <tilewalk/player/player.hpp>

namespace tw::app {

/// Sets up a world for the built-in demo, and returns the file of its first map.
[[nodiscard]] std::filesystem::path set_up_demo(WorldOptions& options);

/// The demo's own game: keys are picked up, and open what they fit.
void react_in_demo(Player& player, const Event& event);

/// Has the water of the demo's maps reflect whoever stands beside it.
void add_demo_reflections(View& view);

}  // namespace tw::app
