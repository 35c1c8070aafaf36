#pragma once

#include "gates.hpp"

namespace tw::routing {

inline constexpr int no_slot = -1;

enum class Flow { outward, inward };

struct SweepJob {
    const Block& block;
    const Scale& scale;
    int slot = 0;
    Flow flow = Flow::outward;  ///< From `slot` to every cell, or from every cell to `slot`.
    bool likely_narrow = true;  ///< Whether 16 bits are worth a try.
    int start = no_slot;        ///< A cell that may be left even if it is a warp.
};

/// Finds the cheapest ways between one cell and all others that stay within its block. Fails if one is `too_far`.
[[nodiscard]] bool sweep(const SweepJob& job, CellSpans& spans);

}  // namespace tw::routing
