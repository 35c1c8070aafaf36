#pragma once

#include "simulation.hpp"

/// A save's checksum catches accidents. These checks keep one that was made by hand from derailing the simulation.
namespace tw::wire {

/// Far beyond any game, and small enough to be multiplied by a thousand.
[[nodiscard]] inline bool sound_count(std::int64_t count) {
    constexpr std::int64_t most = std::int64_t{1} << 50;
    return count >= -most && count <= most;
}

/// Whether a walker's numbers are ones that the simulation can work with, leaving aside its route.
[[nodiscard]] bool sound_walker(const Simulation& sim, const Walker& walker);

/// Whether a walker, which has joined its stage, can carry on along its route.
[[nodiscard]] bool sound_route(const Simulation& sim, const Walker& walker);

}  // namespace tw::wire
