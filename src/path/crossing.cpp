#include "crossing.hpp"

#include <tuple>
#include <utility>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crossing.cpp"
#include <hwy/foreach_target.h>
#include "ways_to_gates-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {
namespace {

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

/// Gives a crossing its memory, and returns where the rows, parts and headings go.
template <class Lane>
std::tuple<Lane*, GateSet*, Narrow*> allocate(Crossing& crossing, bool with_headings) {
    constexpr std::size_t cache_line = 64;
    const std::size_t count = std::popcount(crossing.open);
    const std::size_t row_bytes = (1 + count) * gate_count * sizeof(Lane);
    const std::size_t part_bytes = count * sizeof(GateSet);
    const std::size_t heading_bytes = with_headings ? count * Crossing::heading_words * sizeof(Narrow) : 0;
    std::size_t room = crossing.bytes = row_bytes + part_bytes + heading_bytes + cache_line;
    auto memory = std::make_shared_for_overwrite<std::byte[]>(room);
    void* first = memory.get();
    auto* const rows = static_cast<std::byte*>(std::align(cache_line, room - cache_line, first, room));
    crossing.tables = std::move(memory);
    return {reinterpret_cast<Lane*>(rows), reinterpret_cast<GateSet*>(rows + row_bytes),
            with_headings ? reinterpret_cast<Narrow*>(rows + row_bytes + part_bytes) : nullptr};
}

/// Returns how many there are.
template <class Lane>
int write_parts(const Crossing& crossing, GateSet* parts) {
    GateSet* end = parts;
    GateSet last_reached = 0;
    for (const int gate : Bits{crossing.open}) {
        const GateSet reached = reached_gates(crossing.row<Lane>(gate));
        if (std::exchange(last_reached, reached) == reached) continue;
        const auto touches = [reached](GateSet part) { return (part & reached) != 0; };
        GateSet merged = reached;
        for (const GateSet part : std::span(parts, end)) merged |= touches(part) ? part : 0;
        end = std::remove_if(parts, end, touches);
        *end++ = merged;
    }
    return static_cast<int>(end - parts);
}

template <class Lane, int Directions, int Width>
bool fill_tables(const CrossingJob& job, const StepWeights<Lane>& weights, Crossing& crossing) {
    WaysToGates<Lane, Directions, Width> ways(weights, crossing.open);
    if (!ways.fit()) return false;
    crossing.wide = std::is_same_v<Lane, Span>;
    const auto [rows, parts, headings] = allocate<Lane>(crossing, !crossing.wide || job.spare_memory);
    for (int gate = 0; gate < gate_count; ++gate) rows[gate] = side_step<Lane>(job.block, job.scale, gate);
    ways.write_rows(rows + gate_count);
    if (headings != nullptr) ways.write_headings(job.block, headings);
    crossing.rows = rows;
    crossing.headings = headings;
    crossing.first_part = parts;
    crossing.part_count = write_parts<Lane>(crossing, parts);
    crossing.longest = longest_of(rows + gate_count, std::popcount(crossing.open) * gate_count);
    return true;
}

/// The fewer gates are open, the fewer lanes it takes.
template <class Lane, int Directions>
bool fill_crossing(const CrossingJob& job, Crossing& crossing) {
    const StepWeights<Lane> weights(job.block, job.scale, no_slot);
    if (!weights.fits(0)) return false;
    const int count = std::popcount(crossing.open);
    if (count <= gate_count / 4) return fill_tables<Lane, Directions, gate_count / 4>(job, weights, crossing);
    if (count <= gate_count / 2) return fill_tables<Lane, Directions, gate_count / 2>(job, weights, crossing);
    return fill_tables<Lane, Directions, gate_count>(job, weights, crossing);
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

bool build_crossing(const CrossingJob& job, Crossing& crossing) {
    if (job.scale.directions > 0xf)
        return (job.likely_narrow && fill_crossing<Narrow, 8>(job, crossing)) || fill_crossing<Span, 8>(job, crossing);
    return (job.likely_narrow && fill_crossing<Narrow, 4>(job, crossing)) || fill_crossing<Span, 4>(job, crossing);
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

std::optional<Crossing> Crossing::build(const CrossingJob& job) {
    const Block& block = job.block;
    Crossing crossing{.two_way = block.common_cost != 0};
    for (int gate = 0; gate < gate_count; ++gate)
        crossing.open |= block.cost(gate_slots[gate]) != 0 ? gate_bit(gate) : 0;
    if (crossing.open != 0 && !HWY_DYNAMIC_DISPATCH(build_crossing)(job, crossing)) return std::nullopt;
    return crossing;
}

}  // namespace tw::routing
#endif
