#pragma once

#include "trail.hpp"

namespace tw::routing {

/// Where a step from `at` ends, or `no_block` if it is not allowed, costs something else, or is not the `last` and
/// ends on a warp.
[[nodiscard]] inline Spot stride(const Board& board, Spot at, Step step, bool last) {
    const int direction = step.direction();
    if (!board[at.block].allows(at.slot, direction)) [[unlikely]] {
        const Site end = slot_site(at.slot) + offsets[direction];
        if (end.x < 0 || end.x > block_pitch) at = board.across(at, end.x < 0 ? 2 : 0);
        if (at.block != no_block && (end.y < 0 || end.y > block_pitch)) at = board.across(at, end.y < 0 ? 3 : 1);
        if (at.block == no_block || !board[at.block].allows(at.slot, direction)) return {};
    }
    const Block& block = board[at.block];
    at.slot += slot_steps[direction];
    if (block.common_cost == step.cost()) return at;
    return block.cost(at.slot) == step.cost() && (last || !block.is_warp(at.slot)) ? at : Spot{};
}

/// A straight line as steps of two kinds, dealt out as evenly as can be.
struct Line {
    std::array<Step, 2> kinds;
    int count = 0;
    int seconds = 0;  ///< How many steps are of the second kind.

    /// Which kind keeps closest to the line. `drift` starts at 0 and gains `drift_of` each step.
    [[nodiscard]] int best_kind(std::int64_t drift) const { return 2 * (drift + seconds) >= count ? 1 : 0; }
    [[nodiscard]] int drift_of(int kind) const { return seconds - (count & -kind); }
};

}  // namespace tw::routing
