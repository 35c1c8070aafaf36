// Included once for each vector target.
#if defined(TILEWALK_OFFERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_OFFERS_INL
#undef TILEWALK_OFFERS_INL
#else
#define TILEWALK_OFFERS_INL
#endif

#include "crossing.hpp"
#include "lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

/// New spans for the gates of a block, held as their excess over a base so that narrow lanes will do.
template <class Lane>
class Offers {
public:
    Offers() { lanes_[margin - 1] = lanes_[margin + gate_count] = lane_no_way<Lane>; }
    explicit Offers(const GateSpans& spans) : Offers() { std::ranges::copy(spans, gates()); }

    /// Offers the cheapest way across a block from any of the `fresh` gates. Those whose spans lie too far from the
    /// first one's are left out and returned, to have a turn of their own.
    HWY_INLINE GateSet cross(const Crossing& crossing, const GateSpans& spans, GateSet fresh) {
        const Span room = lane_no_way<Lane> - crossing.longest;
        if constexpr (std::is_same_v<Lane, Narrow>)
            base_ = std::min(spans[std::countr_zero(fresh)], too_far) - room / 2;
        std::array<hn::Vec<BlockTag<Lane>>, gate_count / width> best;
        best.fill(hn::Set(d, lane_no_way<Lane>));
        GateSet left = 0;
        for (const int from : Bits{fresh}) {
            const Span excess = std::min(spans[from], too_far) - base_;
            if (static_cast<unsigned>(excess) >= static_cast<unsigned>(room) || spans[from] == no_way) [[unlikely]] {
                left |= spans[from] == no_way ? 0 : gate_bit(from);
                continue;
            }
            const Lane* row = crossing.row<Lane>(from);
            const auto so_far = hn::Set(d, static_cast<Lane>(excess));
            HWY_UNROLL(8)
            for (std::size_t at = 0; at < best.size(); ++at) {
                best[at] = hn::Min(best[at], extend(hn::Load(d, row + at * width), so_far));
            }
        }
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < best.size(); ++at) hn::Store(best[at], d, gates() + at * width);
        return left;
    }

    /// Lowers `spans` to the offers that are less, and returns those gates.
    HWY_INLINE GateSet lower(GateSpans& spans) const {
        const Spans base = splat(base_);
        const Spans none = splat(base_ + lane_no_way<Lane>);
        GateSet improved = 0;
        HWY_UNROLL(8)
        for (int gate = 0; gate < gate_count; gate += span_lanes) {
            const Spans offer = hn::Add(load_spans(gates() + gate), base);
            const Spans known = load_spans(&spans[gate]);
            const auto better = hn::Lt(offer, hn::Min(known, none));
            hn::Store(hn::IfThenElse(better, offer, known), span_tag, &spans[gate]);
            improved |= bits_of(span_tag, better) << gate;
        }
        return improved;
    }

    /// The gates that are no cheaper than by a step from the gate beside them. They have nothing to add to that one.
    [[nodiscard]] HWY_INLINE GateSet outdone(const Crossing& crossing) const {
        GateSet by_previous = 0;
        GateSet by_next = 0;
        HWY_UNROLL(8)
        for (int gate = 0; gate < gate_count; gate += width) {
            const Lane* offer = gates() + gate;
            const auto step = hn::Load(d, crossing.side_steps<Lane>() + gate);
            by_previous |= bits_of(d, hn::Eq(hn::Load(d, offer), extend(hn::LoadU(d, offer - 1), step))) << gate;
            by_next |= bits_of(d, hn::Eq(hn::Load(d, offer), extend(hn::LoadU(d, offer + 1), step))) << gate;
        }
        return (by_previous & gates_beside(-1)) | (by_next & gates_beside(1));
    }

private:
    static constexpr BlockTag<Lane> d{};
    static constexpr int width = hn::MaxLanes(d);
    static constexpr int margin = 32 / sizeof(Lane);

    /// The gates, other than corners, that touch the gate whose number differs by `offset`.
    static consteval GateSet gates_beside(int offset) {
        GateSet gates = 0;
        for (int gate = 1; gate < gate_count - std::max(0, offset); ++gate) {
            const Site apart = slot_site(gate_slots[gate]) - slot_site(gate_slots[gate + offset]);
            if (gate % block_pitch != 0 && apart.x * apart.x + apart.y * apart.y == 1) gates |= gate_bit(gate);
        }
        return gates;
    }

    Lane* gates() { return lanes_.data() + margin; }
    [[nodiscard]] const Lane* gates() const { return lanes_.data() + margin; }

    alignas(32) std::array<Lane, gate_count + 2 * margin> lanes_;
    Span base_ = 0;
};

}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
