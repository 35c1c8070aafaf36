#pragma once

#include <memory>
#include <vector>

#include "block.hpp"

namespace tw::routing {

/// A search's notes on the blocks that it has touched. Clearing them takes time only for those, and keeps the memory.
template <class Page>
class Pages {
public:
    void clear(BlockId block_count) {
        for (const BlockId block : touched_) by_block_[block] = nullptr;
        touched_.clear();
        by_block_.resize(block_count);
    }

    [[nodiscard]] Page* find(BlockId block) const { return by_block_[block]; }

    /// The page of `block`, on which `reset()` is called if it is new. It stays where it is until `clear`.
    Page& operator[](BlockId block) { return by_block_[block] != nullptr ? *by_block_[block] : add(block); }

    [[nodiscard]] const std::vector<BlockId>& touched() const { return touched_; }

    [[nodiscard]] std::size_t memory_bytes() const {
        return store_.size() * sizeof(Page) + (store_.capacity() + by_block_.capacity()) * sizeof(void*) +
               touched_.capacity() * sizeof(BlockId);
    }

private:
    Page& add(BlockId block) {
        if (touched_.size() == store_.size()) store_.push_back(std::make_unique<Page>());
        Page& page = *store_[touched_.size()];
        page.reset();
        touched_.push_back(block);
        by_block_[block] = &page;
        return page;
    }

    std::vector<std::unique_ptr<Page>> store_;
    std::vector<Page*> by_block_;
    std::vector<BlockId> touched_;
};

struct WeightPage {
    std::array<Weight, block_cells> weights;

    void reset() { weights.fill(endless); }
};

/// A weight for each cell, by its home.
class WeightPages : public Pages<WeightPage> {
public:
    /// `endless` if none was written.
    [[nodiscard]] Weight weight(Spot home) const {
        const WeightPage* page = find(home.block);
        return page != nullptr ? page->weights[home.slot] : endless;
    }
};

}  // namespace tw::routing
