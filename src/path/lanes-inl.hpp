// Included once for each vector target.
#if defined(TILEWALK_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_LANES_INL
#undef TILEWALK_LANES_INL
#else
#define TILEWALK_LANES_INL
#endif

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "gates.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Work within a block is done in 16-bit lanes where they are enough, and otherwise in `Span` lanes.
using Narrow = std::uint16_t;

template <class Lane>
using BlockTag = hn::CappedTag<Lane, 32 / sizeof(Lane)>;

template <class Lane>
inline constexpr Lane lane_no_way = std::is_same_v<Lane, Narrow> ? 0xffff : no_way;

/// A sum that is at least `lane_no_way` if either term is.
template <class Vector>
HWY_INLINE Vector extend(Vector a, Vector b) {
    if constexpr (std::is_same_v<hn::TFromV<Vector>, Narrow>) {
        return hn::SaturatedAdd(a, b);
    } else {
        return hn::Add(a, b);
    }
}

/// Sets whole aligned vectors. For so few, a call of `memset` would take longer.
template <class Lane>
HWY_INLINE void fill_lanes(Lane* lanes, int count, Lane value) {
    const BlockTag<Lane> d;
    HWY_UNROLL(32)
    for (int at = 0; at < count; at += hn::Lanes(d)) hn::Store(hn::Set(d, value), d, lanes + at);
}

/// A bit for each lane of a mask.
template <class Tag>
HWY_INLINE std::uint64_t bits_of(Tag tag, hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    return bytes[0] | bytes[1] << 8;
}

inline constexpr BlockTag<Span> span_tag;
inline constexpr int span_lanes = hn::MaxLanes(span_tag);
using Spans = hn::Vec<BlockTag<Span>>;

HWY_INLINE Spans splat(Span span) { return hn::Set(span_tag, span); }
HWY_INLINE Spans load_spans(const Span* spans) { return hn::Load(span_tag, spans); }
HWY_INLINE Spans load_spans(const Narrow* spans) {
    return hn::PromoteTo(span_tag, hn::Load(hn::Rebind<Narrow, BlockTag<Span>>(), spans));
}
HWY_INLINE Span least_of(Spans spans) { return hn::GetLane(hn::MinOfLanes(span_tag, spans)); }

/// A value for each gate of one side of a block, its corner first.
using SideSpans = std::array<Spans, block_pitch / span_lanes>;

/// The lanes of vector `at` of a side whose bits are set.
HWY_INLINE hn::Mask<BlockTag<Span>> lanes_of(GateSet side, std::size_t at) {
    return hn::TestBit(splat(static_cast<Span>(side)), hn::Shl(splat(1), hn::Iota(span_tag, at * span_lanes)));
}

/// The gates whose spans pass a test, which is given a vector of them at a time.
template <class Test>
HWY_INLINE GateSet gates_where(const GateSpans& spans, Test test) {
    GateSet gates = 0;
    HWY_UNROLL(8)
    for (int gate = 0; gate < gate_count; gate += span_lanes)
        gates |= bits_of(span_tag, test(load_spans(&spans[gate]))) << gate;
    return gates;
}

/// Calls `visit` with the corner of each side that has some of `gates`, and with those gates counted from it.
template <class Visit>
HWY_INLINE void for_each_side(GateSet gates, Visit visit) {
    constexpr GateSet one_side = gate_bit(block_pitch) - 1;
    while (gates != 0) {
        const int corner = std::countr_zero(gates) & -block_pitch;
        visit(corner, gates >> corner & one_side);
        gates &= ~(one_side << corner);
    }
}

/// Weighs the shortest walks over open ground of one cost.
class Ruler {
public:
    Ruler(const Scale& scale, std::uint32_t cost)
        : straight_(scale.weigh(cost, 0)),
          sidesteps_{static_cast<Span>(cost >> scale.shift) * scale.sidesteps[0],
                     static_cast<Span>(cost >> scale.shift) * scale.sidesteps[1]},
          farthest_(too_far / straight_) {}

    /// Offsets that are `too_far` are cut short, so that nothing overflows.
    [[nodiscard]] HWY_INLINE Spans measure(Spans dx, Spans dy) const {
        const Spans longer = hn::Min(hn::Max(hn::Abs(dx), hn::Abs(dy)), splat(farthest_));
        const Spans shorter = hn::Min(hn::Min(hn::Abs(dx), hn::Abs(dy)), longer);
        const Spans sidestep = hn::IfNegativeThenElse(hn::Xor(dx, dy), splat(sidesteps_[0]), splat(sidesteps_[1]));
        return hn::Add(hn::Mul(longer, splat(straight_)), hn::Mul(shorter, sidestep));
    }

private:
    Span straight_;
    std::array<Span, 2> sidesteps_;
    int farthest_;
};

/// The least of `a + b` over the gates, or `no_way` if no gate has both.
HWY_INLINE Span least_sum(const GateSpans& a, const GateSpans& b) {
    Spans least = splat(no_way);
    for (int gate = 0; gate < gate_count; gate += span_lanes) {
        least = hn::Min(least, hn::Add(load_spans(&a[gate]), load_spans(&b[gate])));
    }
    return least_of(least);
}

}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
