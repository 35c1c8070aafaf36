#pragma once

#include <array>
#include <bit>
#include <vector>

#include "block.hpp"

namespace tw::routing {

/// A priority queue for keys that are never below the last one taken. Its order depends on the calls made alone.
class RadixQueue {
public:
    struct Entry {
        Weight key;
        Weight weight;  ///< Of the way to the cell; the key adds an estimate of the rest.
        Spot spot;
    };

    [[nodiscard]] bool empty() const { return filled_ == 0; }

    void clear() {
        for (const int bucket : Bits{filled_}) buckets_[bucket].clear();
        filled_ = 0;
        last_ = 0;
    }

    void push(Entry entry) {
        const auto bucket = std::bit_width(static_cast<std::uint64_t>(entry.key ^ last_));
        buckets_[bucket].push_back(entry);
        filled_ |= std::uint64_t{1} << bucket;
    }

    /// An entry with the least key. The queue must not be empty.
    const Entry& top() {
        if (buckets_[0].empty()) spread(std::countr_zero(filled_));
        return buckets_[0].back();
    }

    /// Removes what `top` gave.
    void pop() {
        buckets_[0].pop_back();
        if (buckets_[0].empty()) --filled_;
    }

    [[nodiscard]] std::size_t memory_bytes() const {
        std::size_t entries = 0;
        for (const auto& bucket : buckets_) entries += bucket.capacity();
        return entries * sizeof(Entry);
    }

private:
    void spread(int bucket) {
        last_ = std::ranges::min(buckets_[bucket], {}, &Entry::key).key;
        filled_ &= filled_ - 1;
        for (const Entry& entry : buckets_[bucket]) push(entry);
        buckets_[bucket].clear();
    }

    /// Bucket n holds the keys whose highest bit that differs from `last_` is bit n - 1.
    std::array<std::vector<Entry>, 64> buckets_;
    std::uint64_t filled_ = 0;
    Weight last_ = 0;
};

}  // namespace tw::routing
