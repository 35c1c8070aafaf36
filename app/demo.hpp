#pragma once

#include <filesystem>

#include <tilewalk/view/view.hpp>

namespace tw::app {

/// Sets up a world for the built-in demo, and returns the file of its first map.
[[nodiscard]] std::filesystem::path set_up_demo(WorldOptions& options);

/// The demo's own game: keys are picked up, and open what they fit. The event must be a hero's.
/// Returns what to tell its player, if anything.
[[nodiscard]] std::string react_in_demo(World& world, const Event& event);

/// Has the water of the demo's maps reflect whoever stands beside it.
void add_demo_reflections(View& view);

}  // namespace tw::app
