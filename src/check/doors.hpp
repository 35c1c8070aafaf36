#pragma once

#include <tilewalk/level/level.hpp>

namespace tw::checking {

/// Whether the hero can use a thing, at once or when its animations have played.
[[nodiscard]] bool is_usable(const LevelObject& thing);

/// Gives each thing the smallest footprint among the states that using it and waiting can lead to.
void open_doors(Level& level);

}  // namespace tw::checking
