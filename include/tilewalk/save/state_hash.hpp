#pragma once

#include <cstdint>

#include <tilewalk/world/world.hpp>

namespace tw {

/// A hash of all that a save holds of a world's state, which takes about as long as saving to bytes.
/// It does not depend on the machine, on where the game's folder is, or on which maps have merely been read.
[[nodiscard]] std::uint64_t state_hash(const World& world);

}  // namespace tw
