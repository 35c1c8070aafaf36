// Included once for each vector target.
#if defined(TILEWALK_ESTIMATOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_ESTIMATOR_INL
#undef TILEWALK_ESTIMATOR_INL
#else
#define TILEWALK_ESTIMATOR_INL
#endif

#include <algorithm>

#include "lanes-inl.hpp"
#include "wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

/// A landmark as one search uses it: the way to the goal is at least `at_goal` less a gate's potential. Where steps can
/// be taken back a fall in potential is a bound too, and a `turn` of -1 makes it a rise.
struct Beacon {
    int landmark;
    Span turn;
    Span at_goal;

    [[nodiscard]] HWY_INLINE Spans potentials(const Overlay& overlay, BlockId block, std::size_t first_gate) const {
        return hn::Xor(load_spans(&overlay.potentials[block][landmark][first_gate]), splat(turn));
    }
};

/// Puts up to `landmark_count` merits in order, without a branch.
class Ranking {
public:
    Ranking() { ranks_.fill(std::numeric_limits<Span>::min()); }

    /// Of equal merits the one with the lower number comes first.
    void enter(std::size_t number, Span merit) {
        constexpr Span most = no_way / landmark_count;
        ranks_[number] = std::clamp(merit, -most, most) * landmark_count - static_cast<Span>(number);
    }

    /// From 0, for the greatest merit.
    [[nodiscard]] HWY_INLINE std::size_t place_of(std::size_t number) const {
        std::size_t place = 0;
        for (int at = 0; at < landmark_count; at += span_lanes)
            place += hn::CountTrue(span_tag, hn::Gt(load_spans(&ranks_[at]), splat(ranks_[number])));
        return place;
    }

private:
    alignas(32) std::array<Span, landmark_count> ranks_;
};

/// Lower bounds on the way from a gate to the goal: by the distance, and by the landmarks that promise most.
class Estimator {
public:
    Estimator(const Overlay& overlay, const Quest& quest)
        : overlay_(overlay),
          goal_(overlay.board.site(quest.goal->spot)),
          ruler_(*quest.scale, overlay.board.least_cost()) {
        if (quest.landmarks != 0) choose_landmarks(quest);
    }

    HWY_INLINE void prefetch(BlockId block, GateSet fresh) const {
        if (beacon_count_ == 0) return;
        const GateSpans* potentials = overlay_.potentials[block].get();
        // The side by which the wave comes in is seldom improved.
        const int far_side = (std::countr_zero(fresh) & -block_pitch) ^ 2 * block_pitch;
        for (const Beacon& beacon : beacons()) {
            for (const int turn : {0, block_pitch, 3 * block_pitch})
                hwy::Prefetch(&potentials[beacon.landmark][(far_side + turn) % gate_count]);
        }
    }

    [[nodiscard]] HWY_INLINE SideSpans estimate(BlockId block, int first_gate) const {
        SideSpans bounds;
        const Site offset = overlay_.board[block].origin - goal_;
        for (std::size_t at = 0; at < bounds.size(); ++at)
            bounds[at] = by_distance(offset, first_gate + at * span_lanes);
        for (const Beacon& beacon : beacons()) {
            for (std::size_t at = 0; at < bounds.size(); ++at) {
                const Spans potentials = beacon.potentials(overlay_, block, first_gate + at * span_lanes);
                bounds[at] = hn::Max(bounds[at], hn::Sub(splat(beacon.at_goal), potentials));
            }
        }
        return bounds;
    }

    [[nodiscard]] std::span<const Beacon> beacons() const { return {beacons_.data(), beacon_count_}; }

    /// The shortest walks to the gates from `gate` on, from a cell that their block's origin is `offset` from.
    [[nodiscard]] HWY_INLINE Spans by_distance(Site offset, std::size_t gate) const {
        static constexpr GateSpans xs = coordinates<GateSpans>(&Site::x);
        static constexpr GateSpans ys = coordinates<GateSpans>(&Site::y);
        const Spans dx = hn::Add(load_spans(&xs[gate]), splat(offset.x));
        const Spans dy = hn::Add(load_spans(&ys[gate]), splat(offset.y));
        return ruler_.measure(dx, dy);
    }

private:
    /// The best few bounds are nearly as tight as all, and far less memory is read.
    static constexpr int most_beacons = 8;
    static constexpr int beacons_when_symmetric = 6;

    static int nearest_gate(const GateSpans& spans) {
        Spans least = splat(no_key);
        for (int gate = 0; gate < gate_count; gate += span_lanes) {
            const Spans span = hn::Min(load_spans(&spans[gate]), splat(no_key / gate_count - 1));
            least = hn::Min(least, hn::Add(hn::Mul(span, splat(gate_count)), hn::Iota(span_tag, gate)));
        }
        return least_of(least) % gate_count;
    }

    /// The most that the goal's potential can be, given those of the gates that lead to it.
    static Span extend_to_goal(const GateSpans& potentials, Span turn, const GateSpans& ways) {
        Spans least = splat(no_way);
        for (int gate = 0; gate < gate_count; gate += span_lanes) {
            const Spans way = load_spans(&ways[gate]);
            const Spans sum = hn::Add(hn::Xor(load_spans(&potentials[gate]), splat(turn)), way);
            least = hn::Min(least, hn::IfThenElse(hn::Eq(way, splat(no_way)), least, sum));
        }
        return least_of(least);
    }

    void choose_landmarks(const Quest& quest) {
        const RouteEnd& start = quest.starts[0];
        const GateSpans* at_start = overlay_.potentials[start.spot.block].get();
        const GateSpans* at_goal = overlay_.potentials[quest.goal->spot.block].get();
        const int start_gate = nearest_gate(start.gates);
        const int goal_gate = nearest_gate(quest.goal->gates);
        const Spot goal = quest.goal->spot;
        // The steps onto a warp cannot be taken back.
        const bool symmetric = overlay_.board.symmetric() && !overlay_.board[goal.block].is_warp(goal.slot);
        Ranking ranking;
        std::array<Span, landmark_count> turns;
        for (const int landmark : Bits{quest.landmarks}) {
            const Span rise = at_goal[landmark][goal_gate] - at_start[landmark][start_gate];
            turns[landmark] = -static_cast<Span>(symmetric && rise < 0);
            ranking.enter(landmark, rise ^ turns[landmark]);
        }
        for (const int landmark : Bits{quest.landmarks})
            beacons_[ranking.place_of(landmark)] = {landmark, turns[landmark]};
        beacon_count_ = std::min(std::popcount(quest.landmarks), symmetric ? beacons_when_symmetric : most_beacons);
        for (Beacon& beacon : std::span(beacons_).first(beacon_count_)) {
            beacon.at_goal = extend_to_goal(at_goal[beacon.landmark], beacon.turn, quest.goal->gates);
        }
    }

    const Overlay overlay_;
    Site goal_;
    Ruler ruler_;
    std::array<Beacon, landmark_count> beacons_;
    std::size_t beacon_count_ = 0;
};

}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
