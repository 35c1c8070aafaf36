// Included once for each vector target.
#if defined(TILEWALK_WAVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_WAVE_INL
#undef TILEWALK_WAVE_INL
#else
#define TILEWALK_WAVE_INL
#endif

#include "offers-inl.hpp"
#include "wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

/// Crosses the blocks of a frontier, least key first. A gate's key is its span plus its estimate.
///
/// `Labels` gives the spans of a block that is being crossed (`crossing`) or offered gates (`sharing`), the estimates
/// of a side, and the `bound` above which keys do not matter.
template <class Labels>
class Wave {
public:
    Wave(const Overlay& overlay, Labels& labels, Frontier& frontier)
        : overlay_(overlay), labels_(labels), frontier_(frontier) {}

    [[nodiscard]] HWY_INLINE Span least_key() const {
        Spans least = splat(no_key);
        for (int at = 0; at < frontier_.size(); at += span_lanes) {
            least = hn::Min(least, hn::LoadU(span_tag, frontier_.keys() + at));
        }
        return least_of(least);
    }

    /// Crosses blocks whose keys are at most `key`, together so that their memory is fetched at once. Returns how many.
    int advance(Span key) {
        const Spans above = splat(key + 1);
        std::array<BlockId, batch_limit + run_length> batch;
        int count = 0;
        // From the end, because calling one up moves the last entry.
        for (int first = (frontier_.size() - 1) & -run_length; first >= 0 && count < batch_limit; first -= run_length) {
            for (std::uint64_t due = keys_below(above, first); due != 0; due ^= std::bit_floor(due)) {
                prefetch(batch[count++] = frontier_.call_up(first + static_cast<int>(std::bit_width(due)) - 1));
            }
        }
        for (int at = count - 1; at >= 0; --at) cross(batch[at], frontier_.take(batch[at]));
        return count;
    }

    /// Starts from the ways to the gates of one block.
    void seed(BlockId block, const GateSpans& ways) {
        GateSpans& spans = labels_.sharing(block);
        pass_on(block, spans, Offers<Span>(ways).lower(spans), 0);
    }

private:
    static constexpr int batch_limit = 32;
    static constexpr int run_length = 64;

    /// A bit for each key in the run from `first` that is below `above`.
    [[nodiscard]] HWY_INLINE std::uint64_t keys_below(Spans above, int first) const {
        std::uint64_t below = 0;
        for (int at = first; at < std::min(frontier_.size(), first + run_length); at += span_lanes) {
            below |= bits_of(span_tag, hn::Lt(hn::LoadU(span_tag, frontier_.keys() + at), above)) << (at - first);
        }
        return below;
    }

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
    }

    HWY_INLINE void cross(BlockId block, GateSet fresh) {
        const Crossing& crossing = overlay_.crossings[block];
        fresh &= crossing.open;
        GateSpans& spans = labels_.crossing(block, fresh);
        while (fresh != 0) {
            fresh = crossing.wide ? cross_from<Span>(block, crossing, spans, fresh)
                                  : cross_from<Narrow>(block, crossing, spans, fresh);
        }
    }

    /// Returns the gates that need another turn.
    template <class Lane>
    HWY_INLINE GateSet cross_from(BlockId block, const Crossing& crossing, GateSpans& spans, GateSet fresh) {
        Offers<Lane> offers;
        const GateSet left = offers.cross(crossing, spans, fresh);
        const GateSet improved = offers.lower(spans);
        pass_on(block, spans, improved, offers.outdone(crossing));
        return left;
    }

    /// Passes the improved spans on to the blocks that share those gates. The outdone ones do not count as fresh there.
    HWY_FLATTEN void pass_on(BlockId block, const GateSpans& spans, GateSet improved, GateSet outdone) {
        for_each_side(improved, [&](int corner, GateSet side)
                                    HWY_ATTR { pass_on_side(block, spans, corner, side, outdone >> corner); });
        labels_.after_crossing();
    }

    /// Here the sets have a bit for each gate of the side that begins with `corner`.
    HWY_INLINE void pass_on_side(BlockId block, const GateSpans& spans, int corner, GateSet improved, GateSet outdone) {
        const Block& here = overlay_.board[block];
        const SideSpans estimates = labels_.estimate(block, corner);
        Spans least = splat(no_key);
        for (std::size_t at = 0; at < estimates.size(); ++at) {
            const Spans key = hn::Add(load_spans(&spans[corner + at * span_lanes]), estimates[at]);
            least = hn::Min(least, hn::IfThenElse(lanes_of(improved & ~GateSet{1}, at), key, least));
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
            if (const GateSet fresh = improved & ~outdone & ~GateSet{1}; fresh != 0)
                frontier_.add(beyond, fresh << facing, key);
        }
        if ((improved & 1) == 0) return;
        const Span corner_key = spans[corner] + hn::GetLane(estimates[0]);
        if (corner_key > labels_.bound()) return;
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
