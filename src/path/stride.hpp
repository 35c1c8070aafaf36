#pragma once

#include "board.hpp"

namespace tw::routing {

/// Walks from block to block over ground of one cost.
class Strider {
public:
    Strider(const Board& board, Spot at, std::uint32_t cost) : board_(board), cost_(cost) { go_to(at); }

    [[nodiscard]] Spot spot() const { return at_; }

    void go_to(Spot spot) {
        at_ = spot;
        steps_ = board_[spot.block].steps_to_test();
        all_alike_ = board_[spot.block].common_cost == cost_;
    }

    /// Takes a step, unless it is not allowed, costs something else, or ends on a warp and is not the `last`.
    bool step(int direction, bool last) {
        if ((steps_[at_.slot] >> direction & 1) == 0) [[unlikely]] {
            const Spot copy = copy_for(direction);
            if (copy.block == no_block || !board_[copy.block].allows(copy.slot, direction)) return false;
            go_to(copy);
        }
        const int slot = at_.slot + slot_steps[direction];
        if (!all_alike_ && (board_[at_.block].cost(slot) != cost_ || (!last && board_[at_.block].is_warp(slot))))
            return false;
        at_.slot = slot;
        return true;
    }

private:
    /// The same cell, in a block that also holds the end of a step from it.
    [[nodiscard]] Spot copy_for(int direction) const {
        Spot copy = at_;
        const Site end = slot_site(copy.slot) + offsets[direction];
        if (end.x < 0 || end.x > block_pitch) copy = board_.across(copy, end.x < 0 ? 2 : 0);
        if (copy.block != no_block && (end.y < 0 || end.y > block_pitch)) copy = board_.across(copy, end.y < 0 ? 3 : 1);
        return copy;
    }

    const Board& board_;
    std::uint32_t cost_;
    Spot at_;
    const std::uint8_t* steps_ = nullptr;
    bool all_alike_ = false;
};

}  // namespace tw::routing
