// Included once for each vector target.
#if defined(TILEWALK_WAVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_WAVE_INL
#undef TILEWALK_WAVE_INL
#else
#define TILEWALK_WAVE_INL
#endif

#include "lanes-inl.hpp"
#include "wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

/// New spans for the gates of a block, less a base, with a margin so that each gate's neighbours can be read.
template <class Lane>
struct alignas(64) Offers {
    static constexpr int margin = 32 / sizeof(Lane);
    std::array<Lane, gate_count + 2 * margin> lanes;
    Span base = 0;

    Offers() { lanes[margin - 1] = lanes[margin + gate_count] = lane_no_way<Lane>; }
    Lane* gates() { return lanes.data() + margin; }
    [[nodiscard]] const Lane* gates() const { return lanes.data() + margin; }
};

/// Crosses the blocks of a frontier, least key first. `Labels` holds the spans and says what a gate's key is.
template <class Labels>
class Wave {
public:
    Wave(const Overlay& overlay, Labels& labels, Frontier& frontier)
        : overlay_(overlay), labels_(labels), frontier_(frontier) {}

    /// Crosses the blocks whose keys are within `slack` of the least, together so that their memory is fetched at once.
    /// Returns how many, which is 0 if no key is within the bound.
    HWY_INLINE int advance(Span slack) {
        Spans least = splat(no_key);
        for (int at = 0; at < frontier_.size(); at += span_lanes)
            least = hn::Min(least, hn::LoadU(span_tag, frontier_.keys() + at));
        const Span key = least_of(least);
        if (key > labels_.bound()) return 0;
        const Spans above = splat(key + std::min(slack, labels_.bound() - key) + 1);

        std::array<int, batch_limit + span_lanes> positions;
        int count = 0;
        for (int at = 0; at < frontier_.size() && count < batch_limit; at += span_lanes) {
            const auto due = hn::Lt(hn::LoadU(span_tag, frontier_.keys() + at), above);
            count += hn::CompressStore(hn::Iota(span_tag, at), due, span_tag, positions.data() + count);
        }
        std::array<BlockId, batch_limit + span_lanes> batch;
        for (int at = count - 1; at >= 0; --at) prefetch(batch[at] = frontier_.call_up(positions[at]));
        for (int at = 0; at < count; ++at) cross(batch[at], frontier_.take(batch[at]));
        return count;
    }

    /// Lowers the spans of a block to `offers`, and passes the gains on to the blocks that share those gates.
    template <class Lane>
    HWY_INLINE void accept(BlockId block, GateSpans& spans, const Offers<Lane>& offers, GateSet useless) {
        const Spans base = splat(offers.base);
        const Spans none = splat(offers.base + lane_no_way<Lane>);
        GateSet improved = 0;
        HWY_UNROLL(8)
        for (int gate = 0; gate < gate_count; gate += span_lanes) {
            const Spans offer = hn::Add(load_spans(offers.gates() + gate), base);
            const Spans known = load_spans(&spans[gate]);
            const auto better = hn::Lt(offer, hn::Min(known, none));
            hn::Store(hn::IfThenElse(better, offer, known), span_tag, &spans[gate]);
            improved |= bits_of(span_tag, better) << gate;
        }
        while (improved != 0) {
            const int corner = std::countr_zero(improved) & -block_pitch;
            pass_on(block, spans, corner, improved >> corner & 0xffff, useless >> corner);
            improved &= ~(GateSet{0xffff} << corner);
        }
        labels_.after_crossing();
    }

private:
    static constexpr int batch_limit = 16;

    template <class Lane>
    static HWY_INLINE void prefetch_row(const Lane* row) {
        for (int gate = 0; gate < gate_count; gate += 64 / sizeof(Lane)) hwy::Prefetch(row + gate);
    }

    template <class Lane>
    static HWY_INLINE void prefetch_rows(const Crossing& crossing, GateSet fresh) {
        prefetch_row(crossing.side_steps<Lane>());
        for (const int gate : Bits{fresh}) prefetch_row(crossing.row<Lane>(gate));
    }

    HWY_INLINE void prefetch(BlockId block) const {
        const Crossing& crossing = overlay_.crossings[block];
        const GateSet fresh = frontier_.fresh(block);
        crossing.wide ? prefetch_rows<Span>(crossing, fresh) : prefetch_rows<Narrow>(crossing, fresh);
        labels_.prefetch(block, fresh);
        if (1)
            for (int side = 0; side < 4; ++side) {
                const BlockId beyond =
                    std::min<BlockId>(overlay_.board[block].neighbours[side], overlay_.crossings.size() - 1);
                hwy::Prefetch(&overlay_.crossings[beyond]);
                hwy::Prefetch(&overlay_.board[beyond]);
            }
    }

    HWY_INLINE void cross(BlockId block, GateSet fresh) {
        const Crossing& crossing = overlay_.crossings[block];
        fresh &= crossing.open;
        GateSpans& spans = labels_.crossing(block, fresh);
        while (fresh != 0) {
            fresh = !crossing.wide ? cross_from<Narrow>(block, crossing, spans, fresh)
                                   : cross_from<Span>(block, crossing, spans, fresh);
        }
    }

    /// Narrow lanes only hold spans near to one another, so this returns the gates that need another turn.
    template <class Lane>
    HWY_INLINE GateSet cross_from(BlockId block, const Crossing& crossing, GateSpans& spans, GateSet fresh) {
        const BlockTag<Lane> d;
        constexpr int width = hn::MaxLanes(d);
        const Span room = lane_no_way<Lane> - crossing.longest;
        Offers<Lane> offers;
        if constexpr (std::is_same_v<Lane, Narrow>)
            offers.base = std::min(spans[std::countr_zero(fresh)], too_far) - room / 2;
        std::array<hn::Vec<BlockTag<Lane>>, gate_count / width> best;
        best.fill(hn::Set(d, lane_no_way<Lane>));
        GateSet left = 0;
        for (const int from : Bits{fresh}) {
            const Span excess = std::min(spans[from], too_far) - offers.base;
            if (HWY_UNLIKELY(static_cast<unsigned>(excess) >= static_cast<unsigned>(room) || spans[from] == no_way)) {
                left |= spans[from] == no_way ? 0 : gate_bit(from);
                continue;
            }
            const Lane* row = crossing.row<Lane>(from);
            const auto so_far = hn::Set(d, static_cast<Lane>(excess));
            HWY_UNROLL(8)
            for (std::size_t at = 0; at < best.size(); ++at)
                best[at] = hn::Min(best[at], extend(hn::Load(d, row + at * width), so_far));
        }
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < best.size(); ++at) hn::Store(best[at], d, offers.gates() + at * width);
        accept(block, spans, offers, outdone(offers, crossing.side_steps<Lane>()));
        return left;
    }

    /// The gates that are no cheaper than by a step from the gate beside them. They have nothing to add to that one.
    template <class Lane>
    static HWY_INLINE GateSet outdone(const Offers<Lane>& offers, const Lane* side_steps) {
        const BlockTag<Lane> d;
        GateSet after_one = 0;
        GateSet before_one = 0;
        HWY_UNROLL(8)
        for (int gate = 0; gate < gate_count; gate += hn::Lanes(d)) {
            const Lane* offer = offers.gates() + gate;
            const auto step = hn::Load(d, side_steps + gate);
            after_one |= bits_of(d, hn::Eq(hn::Load(d, offer), extend(hn::LoadU(d, offer - 1), step))) << gate;
            before_one |= bits_of(d, hn::Eq(hn::Load(d, offer), extend(hn::LoadU(d, offer + 1), step))) << gate;
        }
        return (after_one & gates_beside(-1)) | (before_one & gates_beside(1));
    }

    /// The gates, other than corners, that touch the gate whose number differs by `offset`.
    static consteval GateSet gates_beside(int offset) {
        GateSet gates = 0;
        for (int gate = 1; gate < gate_count - std::max(0, offset); ++gate) {
            const Site apart = slot_site(gate_slots[gate]) - slot_site(gate_slots[gate + offset]);
            if (gate % block_pitch != 0 && apart.x * apart.x + apart.y * apart.y == 1) gates |= gate_bit(gate);
        }
        return gates;
    }

    /// `improved` and `useless` have a bit for each gate of the side that begins with `corner`.
    HWY_INLINE void pass_on(BlockId block, const GateSpans& spans, int corner, GateSet improved, GateSet useless) {
        const Block& here = overlay_.board[block];
        const SideSpans estimates = labels_.estimate(block, corner);
        const Spans along = splat(static_cast<Span>(improved & ~GateSet{1}));
        Spans least = splat(no_key);
        for (std::size_t at = 0; at < estimates.size(); ++at) {
            const Spans key = hn::Add(load_spans(&spans[corner + at * span_lanes]), estimates[at]);
            const auto counted = hn::TestBit(along, hn::Shl(splat(1), hn::Iota(span_tag, at * span_lanes)));
            least = hn::Min(least, hn::IfThenElse(counted, key, least));
        }
        const Span key = least_of(least);
        const int side = corner / block_pitch;
        if (const BlockId beyond = here.neighbours[side]; key <= labels_.bound() && beyond != no_block) {
            const int facing = opposite(side) * block_pitch;
            GateSpans& shared = labels_.sharing(beyond);
            for (int at = 0; at < block_pitch; at += span_lanes) {
                Spans span = load_spans(&spans[corner + at]);
                if (at == 0) span = hn::IfThenElse(hn::FirstN(span_tag, 1), splat(no_way), span);
                hn::Store(hn::Min(span, load_spans(&shared[facing + at])), span_tag, &shared[facing + at]);
            }
            if (const GateSet fresh = improved & ~useless & ~GateSet{1}; fresh != 0)
                frontier_.add(beyond, fresh << facing, key);
        }
        const Span corner_key = spans[corner] + hn::GetLane(estimates[0]);
        if ((improved & 1) == 0 || corner_key > labels_.bound()) return;
        here.for_each_sharer(corner, [&](BlockId other, int gate) HWY_ATTR {
            Span& shared = labels_.sharing(other)[gate];
            shared = std::min(shared, spans[corner]);
            frontier_.add(other, gate_bit(gate), corner_key);
        });
    }

    const Overlay overlay_;
    Labels& labels_;
    Frontier& frontier_;
};

}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
