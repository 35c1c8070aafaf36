#pragma once

#include <utility>
#include <vector>

#include "gates.hpp"

namespace tw::routing {

/// The blocks with fresh gates: those whose spans have fallen since the block was last crossed. It is seldom longer
/// than a few hundred, so a vector scan finds the least keys sooner than a heap would.
class Frontier {
public:
    /// `keys()` may be read up to the next multiple of this, where it holds `no_key`.
    static constexpr int padding = 8;

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] const Span* keys() const { return keys_.data(); }
    [[nodiscard]] BlockId block(int position) const { return blocks_[position]; }
    [[nodiscard]] GateSet fresh(BlockId block) const { return states_[block].fresh; }

    void make_room(BlockId block_count) { states_.resize(block_count); }

    void clear() {
        while (size_ > 0) take(call_up(size_ - 1));
    }

    void add(BlockId block, GateSet fresh, Span key) {
        State& state = states_[block];
        if (state.fresh == 0) {
            if (size_ == std::ssize(keys_)) grow();
            state.position = size_++;
            blocks_[state.position] = block;
        }
        state.fresh |= fresh;
        if (state.position != called_up) keys_[state.position] = std::min(keys_[state.position], key);
    }

    /// Takes an entry off the list, and moves the last one into its place. It gathers fresh gates until `take`.
    BlockId call_up(int position) {
        const BlockId block = blocks_[position];
        --size_;
        blocks_[position] = blocks_[size_];
        keys_[position] = keys_[size_];
        keys_[size_] = no_key;
        states_[blocks_[position]].position = position;
        states_[block].position = called_up;
        return block;
    }

    GateSet take(BlockId block) { return std::exchange(states_[block].fresh, 0); }

    [[nodiscard]] std::size_t memory_bytes() const {
        return keys_.capacity() * (sizeof(Span) + sizeof(BlockId)) + states_.capacity() * sizeof(State);
    }

private:
    static constexpr int called_up = -1;

    struct State {
        GateSet fresh = 0;
        int position = called_up;
    };

    void grow() {
        keys_.resize(keys_.size() + padding, no_key);
        blocks_.resize(keys_.size());
    }

    std::vector<Span> keys_;
    std::vector<BlockId> blocks_;
    std::vector<State> states_;
    int size_ = 0;
};

}  // namespace tw::routing
