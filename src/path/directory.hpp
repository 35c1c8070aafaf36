#pragma once

#include <utility>
#include <vector>

#include "block.hpp"

namespace tw::routing {

/// Finds a block by its origin. Every look at a cell begins here, so it is a flat table with no division.
class Directory {
public:
    [[nodiscard]] BlockId find(Site origin) const { return entries_[place_of(origin)].block; }

    /// The origin must be new.
    void add(Site origin, BlockId block) {
        if (2 * ++count_ > entries_.size()) {
            --shift_;
            for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
                if (entry.block != no_block) entries_[place_of(entry.origin)] = entry;
            }
        }
        entries_[place_of(origin)] = {origin, block};
    }

    [[nodiscard]] std::size_t memory_bytes() const { return entries_.capacity() * sizeof(Entry); }

private:
    struct Entry {
        Site origin;
        BlockId block = no_block;
    };

    [[nodiscard]] std::size_t place_of(Site origin) const {
        const std::uint64_t key = static_cast<std::uint64_t>(origin.y) * 0x9e3779b97f4a7c1U +
                                  static_cast<std::uint64_t>(origin.x) * 0xc13fa9a902a6329U;
        std::size_t place = key >> shift_;
        while (entries_[place].block != no_block && entries_[place].origin != origin)
            place = (place + 1) & (entries_.size() - 1);
        return place;
    }

    std::vector<Entry> entries_ = std::vector<Entry>(2);
    int shift_ = 63;  ///< Leaves as many bits as number the entries.
    std::size_t count_ = 0;
};

}  // namespace tw::routing
