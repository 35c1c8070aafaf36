#pragma once

#include <cstdint>
#include <vector>

#include "avoidance.hpp"

namespace tw {

/// Moves the busy actors by one tick. They look and then move in batches, small enough that what one phase reads, or
/// asks memory for, is in the cache for the next.
class Movement {
public:
    void run(Simulation& sim);

private:
    void coast(Simulation& sim, std::uint32_t index);

    Lookout lookout_;
    std::vector<std::uint32_t> left_their_cells_;  // They have coasted, and have yet to take in where they are.
    std::vector<std::uint32_t> eventful_;          // They have yet to move.
};

}  // namespace tw
