#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include <tilewalk/collide/shape.hpp>

namespace tw {

/// Finds things that seldom move, by their bounds. Each is known by a number of the caller's choice.
class BoxIndex {
public:
    /// `bucket_side` is best a few times the size of a usual question.
    explicit BoxIndex(std::int64_t bucket_side) : side_(bucket_side) {}

    /// A key that is added twice is visited twice. The bounds may be flat.
    void add(std::uint32_t key, const Box& bounds);
    /// `bounds` must be those that it was added with.
    void remove(std::uint32_t key, const Box& bounds);
    /// Whether all that was added has been removed.
    [[nodiscard]] bool empty() const { return buckets_.empty() && sprawling_.empty(); }

    /// Calls `visit(key)` once for each thing whose bounds touch `area`, in no particular order.
    template <class Visit>
    void for_each(const Box& area, Visit visit) const {
        for (const Entry& entry : sprawling_) {
            if (touches(entry.bounds, area)) visit(entry.key);
        }
        if (buckets_.empty()) return;
        const Box span = buckets_over(area);
        const auto visit_bucket = [&](Position bucket, const std::vector<Entry>& entries) {
            for (const Entry& entry : entries) {
                if (touches(entry.bounds, area) && first_shared_bucket(entry.bounds, area) == bucket) visit(entry.key);
            }
        };
        if (count(span) > static_cast<double>(buckets_.size())) {
            for (const auto& [bucket, entries] : buckets_) visit_bucket(bucket, entries);
            return;
        }
        for_each_bucket(span, [&](Position bucket) {
            if (const auto found = buckets_.find(bucket); found != buckets_.end()) visit_bucket(bucket, found->second);
        });
    }

private:
    struct Entry {
        std::uint32_t key;
        Box bounds;
    };
    struct Hash {
        std::size_t operator()(Position bucket) const noexcept {
            return static_cast<std::size_t>(bucket.x) + static_cast<std::size_t>(bucket.y) * 0x9E37'79B1U;
        }
    };

    static double count(const Box& span) { return static_cast<double>(span.width) * static_cast<double>(span.height); }
    template <class Visit>
    static void for_each_bucket(const Box& span, Visit visit) {
        for (std::int64_t y = span.y; y < span.bottom(); ++y) {
            for (std::int64_t x = span.x; x < span.right(); ++x) visit(Position{x, y});
        }
    }
    [[nodiscard]] Box buckets_over(const Box& area) const;
    [[nodiscard]] Position first_shared_bucket(const Box& a, const Box& b) const {
        return {floor_div(std::max(a.x, b.x), side_), floor_div(std::max(a.y, b.y), side_)};
    }

    std::int64_t side_;
    std::unordered_map<Position, std::vector<Entry>, Hash> buckets_;
    std::vector<Entry> sprawling_;  // Too large to list in each bucket.
};

}  // namespace tw
