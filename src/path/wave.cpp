#include "wave.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wave.cpp"
#include <hwy/foreach_target.h>
#include "estimator-inl.hpp"
#include "wave-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {
namespace {

constexpr Span no_bound = no_key - 1;

/// The potentials of one landmark, which spread with no goal.
class LandmarkLabels {
public:
    LandmarkLabels(Potentials potentials, int landmark) : potentials_(potentials), landmark_(landmark) {}

    static Span bound() { return no_bound; }
    GateSpans& crossing(BlockId block, GateSet /*fresh*/) { return sharing(block); }
    GateSpans& sharing(BlockId block) { return potentials_[block][landmark_]; }
    void prefetch(BlockId /*block*/, GateSet /*fresh*/) const {}
    void after_crossing() const {}
    static SideSpans estimate(BlockId /*block*/, int /*corner*/) {
        SideSpans none;
        none.fill(splat(0));
        return none;
    }

private:
    Potentials potentials_;
    int landmark_;
};

/// The spans from a route's start, which spread as far as they may still lead to the goal within the bound.
class RouteLabels : public Estimator {
public:
    RouteLabels(const Overlay& overlay, const Quest& quest, Pages<GatePage>& pages)
        : Estimator(overlay, quest), pages_(pages), goal_(*quest.goal), best_(quest.best), bound_(quest.bound) {
        tighten_bound();
    }

    [[nodiscard]] Span best() const { return best_; }
    [[nodiscard]] Span bound() const { return bound_; }

    HWY_INLINE GateSpans& crossing(BlockId block, GateSet fresh) {
        GatePage& page = touch(block);
        page.tried |= fresh;
        return page.spans;
    }
    HWY_INLINE GateSpans& sharing(BlockId block) { return touch(block).spans; }

    HWY_INLINE void after_crossing() {
        if (!std::exchange(goal_touched_, false)) return;
        best_ = std::min(best_, least_sum(pages_[goal_.spot.block].spans, goal_.gates));
        tighten_bound();
    }

private:
    HWY_INLINE GatePage& touch(BlockId block) {
        goal_touched_ |= block == goal_.spot.block;
        return pages_[block];
    }

    void tighten_bound() {
        bound_ = std::min(bound_, best_);
        if (bound_ == no_way) bound_ = no_bound;
    }

    Pages<GatePage>& pages_;
    const RouteEnd& goal_;
    bool goal_touched_ = false;
    Span best_;
    Span bound_;
};

void settle_landmark(const Overlay& overlay, int landmark, Frontier& frontier, Ticks& ticks) {
    constexpr Ticks crossing_ticks = 3;
    LandmarkLabels labels(overlay.potentials, landmark);
    Wave wave(overlay, labels, frontier);
    // Blocks less than their own width apart seldom improve on one another.
    const Span slack = block_pitch * overlay.board.lattice().straight_length();
    while (ticks > 0 && frontier.size() > 0) ticks -= crossing_ticks * wave.advance(slack);
}

Span explore_gates(const Overlay& overlay, const Quest& quest, Pages<GatePage>& pages, Frontier& frontier) {
    RouteLabels labels(overlay, quest, pages);
    Wave wave(overlay, labels, frontier);
    for (const RouteEnd& start : quest.starts) wave.seed(start.spot.block, start.gates);
    while (wave.advance(0) > 0) {
    }
    return labels.best();
}

template <class Lane>
int first_on_rows(const Crossing& crossing, const GatePage& page, int to, Span total) {
    constexpr std::int64_t none = std::int64_t{no_way} * gate_count;
    std::int64_t first = none;
    for (const int from : Bits{page.tried & ~gate_bit(to)}) {
        const Lane way = crossing.row<Lane>(from)[to];
        const bool on_way = page.spans[from] + (way == lane_no_way<Lane> ? no_way : way) == total;
        first = std::min(first, on_way ? std::int64_t{page.spans[from]} * gate_count + from : none);
    }
    return first == none ? no_gate : static_cast<int>(first % gate_count);
}

int first_gate_on_way(const Crossing& crossing, const GatePage& page, int to, Span total) {
    return crossing.wide ? first_on_rows<Span>(crossing, page, to, total)
                         : first_on_rows<Narrow>(crossing, page, to, total);
}

}  // namespace
}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::routing {

HWY_EXPORT(settle_landmark);
HWY_EXPORT(explore_gates);
HWY_EXPORT(first_gate_on_way);

void settle_potentials(const Overlay& overlay, int landmark, Frontier& frontier, Ticks& ticks) {
    HWY_DYNAMIC_DISPATCH(settle_landmark)(overlay, landmark, frontier, ticks);
}

Span explore(const Overlay& overlay, const Quest& quest, Pages<GatePage>& pages, Frontier& frontier) {
    return HWY_DYNAMIC_DISPATCH(explore_gates)(overlay, quest, pages, frontier);
}

int first_on_way(const Crossing& crossing, const GatePage& page, int to, Span total) {
    return HWY_DYNAMIC_DISPATCH(first_gate_on_way)(crossing, page, to, total);
}

}  // namespace tw::routing
#endif
