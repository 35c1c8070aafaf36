#pragma once

#include <cstdint>

#include <tilewalk/world/world.hpp>

namespace tw {

/// A number that tells worlds apart by their tick, their actors' places and doings, and their placeables' states.
/// It does not depend on where the game's folder is, or on which maps have merely been read.
[[nodiscard]] std::uint64_t state_hash(const World& world);

}  // namespace tw
