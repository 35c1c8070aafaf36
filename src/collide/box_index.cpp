#include <tilewalk/collide/box_index.hpp>

namespace tw {
namespace {

constexpr double most_buckets_a_thing = 1024;

}  // namespace

Box BoxIndex::buckets_over(const Box& area) const {
    return Box::from_edges(floor_div(area.x, side_), floor_div(area.y, side_), floor_div(area.right(), side_) + 1,
                           floor_div(area.bottom(), side_) + 1);
}

void BoxIndex::add(std::uint32_t key, const Box& bounds) {
    const Box span = buckets_over(bounds);
    if (count(span) > most_buckets_a_thing) return sprawling_.push_back({key, bounds});
    for_each_bucket(span, [&](Position bucket) { buckets_[bucket].push_back({key, bounds}); });
}

void BoxIndex::remove(std::uint32_t key, const Box& bounds) {
    const auto erase_from = [key](std::vector<Entry>& entries) {
        std::erase_if(entries, [key](const Entry& entry) { return entry.key == key; });
    };
    const Box span = buckets_over(bounds);
    if (count(span) > most_buckets_a_thing) return erase_from(sprawling_);
    for_each_bucket(span, [&](Position bucket) {
        erase_from(buckets_[bucket]);
        if (buckets_[bucket].empty()) buckets_.erase(bucket);
    });
}

}  // namespace tw
