#include "crossing.hpp"

#include <new>
#include <utility>
#include <vector>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crossing.cpp"
#include <hwy/foreach_target.h>
#include "ways_to_gates-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {
namespace {

/// Adds a set of gates that are joined, merging the parts that it touches.
void add_part(std::vector<GateSet>& parts, GateSet joined) {
    GateSet merged = joined;
    for (const GateSet part : parts) merged |= (part & joined) != 0 ? part : 0;
    std::erase_if(parts, [joined](GateSet part) { return (part & joined) != 0; });
    parts.push_back(merged);
}

template <class Lane>
GateSet reached_gates(const Lane* row) {
    const BlockTag<Lane> d;
    GateSet gates = 0;
    for (int lane = 0; lane < gate_count; lane += hn::Lanes(d)) {
        gates |= bits_of(d, hn::Ne(hn::Load(d, row + lane), hn::Set(d, lane_no_way<Lane>))) << lane;
    }
    return gates;
}

template <class Lane>
Lane side_step(const Block& block, const Scale& scale, int gate) {
    const int slot = gate_slots[gate];
    const int along = slot_steps[(gate / block_pitch + 1) % 4];
    if (gate % block_pitch == 0 || (block.mark(slot - along) | block.mark(slot + along)) != 0) return lane_no_way<Lane>;
    return static_cast<Lane>(scale.weigh(block.cost(slot), 0));
}

template <class Lane, int Directions>
bool fill_crossing(const Block& block, const Scale& scale, bool spare_memory, Crossing& crossing) {
    const StepWeights<Lane> weights(block, scale, no_slot);
    if (!weights.fits(0)) return false;
    WaysToGates<Lane, Directions> ways(weights, crossing.open);
    crossing.longest = ways.longest();
    if (!weights.fits(crossing.longest)) return false;

    std::vector<GateSet> parts;
    GateSet last_reached = 0;
    for (const int gate : Bits{crossing.open}) {
        const GateSet reached = reached_gates(ways.from(gate_slots[gate]));
        if (std::exchange(last_reached, reached) != reached) add_part(parts, reached);
    }

    constexpr std::align_val_t cache_line{64};
    crossing.wide = std::is_same_v<Lane, Span>;
    const std::size_t count = std::popcount(crossing.open);
    const std::size_t row_bytes = (1 + count) * gate_count * sizeof(Lane);
    const std::size_t part_bytes = parts.size() * sizeof(GateSet);
    const std::size_t heading_bytes =
        !crossing.wide || spare_memory ? count * Crossing::heading_words * sizeof(Narrow) : 0;
    crossing.bytes = row_bytes + part_bytes + heading_bytes;
    void* const tables = ::operator new(crossing.bytes, cache_line);
    crossing.tables = {tables, [](void* memory) { ::operator delete(memory, cache_line); }};

    auto* row = static_cast<Lane*>(tables);
    for (int gate = 0; gate < gate_count; ++gate) *row++ = side_step<Lane>(block, scale, gate);
    for (const int gate : Bits{crossing.open}) row = std::copy_n(ways.from(gate_slots[gate]), gate_count, row);
    auto* const first_part = reinterpret_cast<GateSet*>(row);
    auto* const headings = reinterpret_cast<Narrow*>(std::ranges::copy(parts, first_part).out);
    if (heading_bytes != 0) ways.write_headings(block, crossing.open, headings);
    crossing.rows = tables;
    crossing.first_part = first_part;
    crossing.part_count = parts.size();
    crossing.headings = heading_bytes != 0 ? headings : nullptr;
    return true;
}

template <class Lane>
GateSet cheaper_rows(const Crossing& now, const Crossing& before) {
    const BlockTag<Lane> d;
    GateSet cheaper = now.open & ~before.open;
    for (const int from : Bits{now.open & before.open}) {
        auto gains = hn::Zero(d);
        for (int to = 0; to < gate_count; to += hn::Lanes(d)) {
            const auto old = hn::Load(d, before.row<Lane>(from) + to);
            gains = hn::Or(gains, hn::Xor(old, hn::Min(old, hn::Load(d, now.row<Lane>(from) + to))));
        }
        cheaper |= hn::AllTrue(d, hn::Eq(gains, hn::Zero(d))) ? 0 : gate_bit(from);
    }
    return cheaper;
}

GateSet cheaper_gates(const Crossing& now, const Crossing& before) {
    if (now.wide != before.wide) return now.open;
    return now.wide ? cheaper_rows<Span>(now, before) : cheaper_rows<Narrow>(now, before);
}

bool build_crossing(const Block& block, const Scale& scale, bool spare_memory, Crossing& crossing) {
    if (scale.directions > 0xf) {
        return fill_crossing<Narrow, 8>(block, scale, spare_memory, crossing) ||
               fill_crossing<Span, 8>(block, scale, spare_memory, crossing);
    }
    return fill_crossing<Narrow, 4>(block, scale, spare_memory, crossing) ||
           fill_crossing<Span, 4>(block, scale, spare_memory, crossing);
}

}  // namespace
}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::routing {

HWY_EXPORT(build_crossing);
HWY_EXPORT(cheaper_gates);

GateSet Crossing::cheaper_than(const Crossing& before) const {
    return HWY_DYNAMIC_DISPATCH(cheaper_gates)(*this, before);
}

std::optional<Crossing> Crossing::build(const Block& block, const Scale& scale, bool spare_memory) {
    Crossing crossing{.two_way = block.common_cost != 0};
    for (int gate = 0; gate < gate_count; ++gate)
        crossing.open |= block.cost(gate_slots[gate]) != 0 ? gate_bit(gate) : 0;
    if (crossing.open != 0 && !HWY_DYNAMIC_DISPATCH(build_crossing)(block, scale, spare_memory, crossing))
        return std::nullopt;
    return crossing;
}

}  // namespace tw::routing
#endif
