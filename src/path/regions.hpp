#pragma once

#include <vector>

#include "board.hpp"
#include "crossing.hpp"

namespace tw::routing {

/// Sets of gates between which there is no route. Edits only ever merge sets, which keeps that true.
class Regions {
public:
    using Id = std::int32_t;

    void clear() { std::ranges::fill(parents_, -1); }
    void make_room(BlockId block_count) { parents_.resize(std::size_t{block_count} * gate_count, -1); }
    /// Merges what the ways through a block join.
    void join(const Board& board, BlockId block, const Crossing& crossing);

    [[nodiscard]] Id of(BlockId block, int gate) const { return root(node(block, gate)); }
    /// How many gates a region has, counted once for each block that holds them.
    [[nodiscard]] int size(Id region) const { return -parents_[region]; }
    [[nodiscard]] std::size_t memory_bytes() const { return parents_.capacity() * sizeof(Id); }

private:
    static Id node(BlockId block, int gate) { return static_cast<Id>(block) * gate_count + gate; }
    [[nodiscard]] Id root(Id node) const {
        while (parents_[node] >= 0) node = parents_[node];
        return node;
    }
    /// Merges the set of `node` with the one whose root is `region`, and returns the root of both.
    Id merge(Id region, Id node);

    /// A root holds minus its size.
    std::vector<Id> parents_;
};

}  // namespace tw::routing
