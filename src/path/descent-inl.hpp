// Included once for each vector target.
#if defined(TILEWALK_DESCENT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_DESCENT_INL
#undef TILEWALK_DESCENT_INL
#else
#define TILEWALK_DESCENT_INL
#endif

#include "floors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

/// Picks the hops of a route from the goal back to the start, by the rule of `retrace`.
///
/// The rule asks which gates lie on a cheapest route. After a finished search the spans tell. Before that, the descent
/// takes the first gate that `floors` do not rule out. If it arrives all the same, it has walked a route as cheap as
/// any can be, so every guess was right and the search need not go on.
class Descent {
public:
    /// `floors` is null if the search has finished.
    Descent(const Overlay& overlay, const Quest& quest, const Pages<GatePage>& pages, const Floors* floors)
        : overlay_(overlay), quest_(quest), pages_(pages), floors_(floors) {}

    /// Lists the hops of a route of span `total`, last first, and returns whether they reach the start.
    bool run(Span total, std::vector<Hop>& hops) const {
        hops.clear();
        if (total == 0) return true;
        for (Hop hop = last_hop(total); hop.span != no_way; hop = hop_beyond({hop.block, hop.from}, hop.span)) {
            find_headings(hops.emplace_back(hop));
            if (hop.span == 0) return true;
        }
        return false;
    }

private:
    /// A hop is as long as its block allows, so the one before it lies in another.
    [[nodiscard]] HWY_INLINE Hop hop_beyond(Spot end, Span total) const {
        const int gate = slot_gates[end.slot];
        const int side = gate / block_pitch;
        const std::array ways{side + first_diagonal, (side + 1) % 4, side};
        for (const int direction : std::span(ways).subspan(gate % block_pitch == 0 ? 0 : 2)) {
            const Spot copy = overlay_.board.across(end, direction);
            if (copy.block == no_block) continue;
            if (const Hop hop = hop_through(copy, total); hop.span != no_way) return hop;
        }
        return {};
    }

    [[nodiscard]] HWY_NOINLINE Hop last_hop(Span total) const {
        const Spot goal = quest_.goal->spot;
        if (slot_gates[goal.slot] == no_gate) return hop_to_inner_goal(total);
        const Hop hop = hop_through(goal, total);
        return hop.span != no_way ? hop : hop_beyond(goal, total);
    }

    [[nodiscard]] Hop hop_to_inner_goal(Span total) const {
        const RouteEnd& goal = *quest_.goal;
        if (quest_.best != total) return longest_hop(goal.spot, total, goal.gates.data());
        const auto start = std::ranges::find(quest_.starts, goal.spot.block, [](auto& end) { return end.spot.block; });
        return {goal.spot.block, start->spot.slot, goal.spot.slot, 0, total};
    }

    /// The hop that ends a route of span `total` at the gate `to`, within that block. Its span is `no_way` if there is
    /// none.
    [[nodiscard]] HWY_INLINE Hop hop_through(Spot to, Span total) const {
        const int gate = slot_gates[to.slot];
        for (const RouteEnd& start : quest_.starts) {
            if (start.spot.block == to.block && start.gates[gate] == total)
                return {to.block, start.spot.slot, to.slot, 0, total};
        }
        const Crossing& crossing = overlay_.crossings[to.block];
        if (crossing.two_way && !crossing.wide) return longest_hop(to, total, crossing.row<Narrow>(gate));
        return crossing.wide ? hop_by_column<Span>(to, total) : hop_by_column<Narrow>(to, total);
    }

    /// They are fetched now, so that they have arrived when the hop is walked.
    HWY_INLINE void find_headings(Hop& hop) const {
        const Crossing& crossing = overlay_.crossings[hop.block];
        const int gate = slot_gates[hop.to];
        if (crossing.headings == nullptr || gate == no_gate || overlay_.board[hop.block].is_warp(hop.from)) return;
        hop.headings = crossing.headings_to(gate);
        for (const int slot : {hop.from, hop.to}) {
            hwy::Prefetch(hop.headings + slot / Crossing::headings_a_word);
            hwy::Prefetch(overlay_.board[hop.block].steps_to_test() + slot);
        }
    }

    /// Each entry of a column lies in a cache line of its own, so only those that can matter are read.
    template <class Lane>
    [[nodiscard]] HWY_NOINLINE Hop hop_by_column(Spot to, Span total) const {
        const Crossing& crossing = overlay_.crossings[to.block];
        // A gate that the search has passed over is no cheaper than by way of another, so it cannot start a hop.
        const GatePage* page = pages_.find(to.block);
        const GateSet likely = (page != nullptr ? page->tried : 0) | (floors_ ? floors_->below(to.block, total) : 0);
        alignas(64) std::array<Lane, gate_count> ways{};
        for (const int from : Bits{likely & crossing.open}) ways[from] = crossing.row<Lane>(from)[slot_gates[to.slot]];
        return longest_hop(to, total, ways.data());
    }

    /// `ways` lead from each gate to `to`. Those that are 0 do not count.
    template <class Lane>
    [[nodiscard]] HWY_INLINE Hop longest_hop(Spot to, Span total, const Lane* ways) const {
        static constexpr GateSpans unknown = [] {
            GateSpans spans{};
            spans.fill(no_way);
            return spans;
        }();
        const GatePage* page = pages_.find(to.block);
        const GateSpans& spans = page != nullptr ? page->spans : unknown;
        GateSpans fitting = unknown;
        if (floors_ != nullptr) floors_->measure(to.block, fitting);
        Spans longest = splat(0);
        HWY_UNROLL(8)
        for (int gate = 0; gate < gate_count; gate += span_lanes) {
            const Spans way = load_spans(ways + gate);
            const Spans span = hn::Sub(splat(total), way);
            const auto off_route =
                hn::AndNot(hn::Eq(span, load_spans(&spans[gate])), hn::Lt(span, load_spans(&fitting[gate])));
            const Spans fit = hn::IfThenZeroElse(hn::Or(off_route, hn::Eq(way, splat(lane_no_way<Lane>))), way);
            hn::Store(fit, span_tag, &fitting[gate]);
            longest = hn::Max(longest, fit);
        }
        longest = hn::MaxOfLanes(span_tag, longest);
        const Span way = hn::GetLane(longest);
        if (way == 0) return {};
        const GateSet from = gates_where(fitting, [&](Spans fit) HWY_ATTR { return hn::Eq(fit, longest); });
        return {to.block, gate_slots[std::countr_zero(from)], to.slot, total - way, way};
    }

    const Overlay overlay_;
    const Quest& quest_;
    const Pages<GatePage>& pages_;
    const Floors* floors_;
};

}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
