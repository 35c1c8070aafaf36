#include "zones.hpp"

#include <hwy/cache_control.h>

#include "map_edits.hpp"

namespace tw::net {

void Tail::add(Beat beat, std::string_view bytes) {
    if (starts_.empty() || starts_.back().beat != beat) starts_.push_back({beat, bytes_.size()});
    bytes_ += bytes;
}

std::vector<Tail::Start>::const_iterator Tail::first_after(Beat beat) const {
    return std::ranges::upper_bound(starts_, beat, {}, &Start::beat);
}

std::string_view Tail::since(Beat beat) const {
    const auto first = first_after(beat);
    return first == starts_.end() ? std::string_view{} : std::string_view(bytes_).substr(first->offset);
}

std::optional<Beat> Tail::last_to_fit(Beat beat, std::int64_t room, bool one_at_least) const {
    const auto first = first_after(beat);
    if (first == starts_.end() || std::ssize(since(beat)) <= room) return std::nullopt;
    auto left_out = std::prev(std::ranges::upper_bound(
        first, starts_.end(), first->offset + std::max<std::int64_t>(room, 0), {}, &Start::offset));
    if (left_out == first && one_at_least) ++left_out;
    if (left_out == starts_.end()) return std::nullopt;
    return left_out == first ? beat : std::prev(left_out)->beat;
}

Beat Tail::forget_until(Beat beat) {
    if (starts_.empty() || starts_.front().beat > beat) return 0;
    const Beat last = std::prev(first_after(beat))->beat;
    const std::size_t forgotten = bytes_.size() - since(beat).size();
    bytes_.erase(0, forgotten);
    starts_.erase(starts_.begin(), first_after(beat));
    for (Start& start : starts_) start.offset -= forgotten;
    return last;
}

void Tail::clear() {
    bytes_.clear();
    starts_.clear();
}

void Tail::prefetch() const {
    hwy::Prefetch(bytes_.data());
    hwy::Prefetch(starts_.data());
}

void Zone::prefetch() const {
    for (std::size_t byte = 0; byte < sizeof *this; byte += 64)
        hwy::Prefetch(reinterpret_cast<const char*>(this) + byte);
}

void Zone::prefetch_news() const {
    hwy::Prefetch(entries.data());
    hwy::Prefetch(guises.data());
    lines.prefetch();
    departures.prefetch();
}

Region::Region(const LevelSet& levels, MapId its_map)
    : map(its_map),
      level(levels[map]),
      scale(level),
      name{wire::name_of(levels, map), wire::fingerprint_of(levels, map)},
      tag(tag_of(levels, map)) {}

Zone& Region::zone(Cell at) {
    const auto [entry, is_new] = zones.try_emplace(at);
    Zone& zone = entry->second;
    if (!is_new) return zone;
    zone.changed = &changes[{at.x >> 3, at.y >> 3}][(at.y & 7) * 8 + (at.x & 7)];
    zone.at = at;
    zone.box = scale.box_of(at);
    return zone;
}

Region& Regions::operator[](MapId map) {
    const auto index = static_cast<std::size_t>(map);
    if (index >= regions_.size()) regions_.resize(index + 1);
    if (!regions_[index]) regions_[index] = std::make_unique<Region>(world_.levels(), map);
    return *regions_[index];
}

}  // namespace tw::net
