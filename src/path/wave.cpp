#include "wave.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wave.cpp"
#include <hwy/foreach_target.h>
#include "descent-inl.hpp"
#include "wave-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {
namespace {

constexpr Span no_bound = no_key - 1;

/// The potentials of one landmark, which spread with no goal.
class LandmarkLabels {
public:
    LandmarkLabels(const Overlay& overlay, int landmark)
        : board_(overlay.board), potentials_(overlay.potentials), landmark_(landmark) {}

    static Span bound() { return no_bound; }
    GateSpans& crossing(BlockId block, GateSet /*fresh*/) { return sharing(block); }
    GateSpans& sharing(BlockId block) { return potentials_[block][landmark_]; }
    HWY_INLINE void prefetch(BlockId block, GateSet /*fresh*/) const {
        for (int side = 0; side < first_diagonal; ++side) {
            hwy::Prefetch(&potentials_[block][landmark_][side * block_pitch]);
            const BlockId beyond = board_[block].neighbours[side];
            if (beyond < potentials_.size() && potentials_[beyond])
                hwy::Prefetch(&potentials_[beyond][landmark_][opposite(side) * block_pitch]);
        }
    }
    void after_crossing() const {}
    static SideSpans estimate(BlockId /*block*/, int /*corner*/) {
        SideSpans none;
        none.fill(splat(0));
        return none;
    }

private:
    const Board& board_;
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
    LandmarkLabels labels(overlay, landmark);
    Wave wave(overlay, labels, frontier);
    while (ticks > 0 && frontier.size() > 0) {
        // Blocks less than a fraction of their width apart seldom improve on one another.
        const Span slack = overlay.crossings[frontier.block(0)].longest / 4;
        ticks -= crossing_ticks * wave.advance(std::min(wave.least_key(), no_way) + slack);
    }
}

/// Says when to try a descent. A search passes through many keys, but does most of its work at the last, among equal
/// routes. So a key that lasts is probably the route's span, and each descent that fails makes the next wait longer.
class Hunch {
public:
    bool strikes(Span key) {
        if (std::exchange(key_, key) != key) left_ = wait_;
        return left_ <= 0 && key < too_far;
    }
    void count(int crossings) { left_ -= crossings; }
    /// `work` is what the descent took, in crossings.
    void fail(std::size_t work) { left_ = wait_ += 3 + static_cast<int>(work); }

private:
    Span key_ = no_key;
    int wait_ = 2;  ///< In crossings, as is `left_`.
    int left_ = 0;
};

Span explore_gates(const Overlay& overlay, const Quest& quest, Pages<GatePage>& pages, Frontier& frontier,
                   std::vector<Hop>& hops) {
    RouteLabels labels(overlay, quest, pages);
    Wave wave(overlay, labels, frontier);
    for (const RouteEnd& start : quest.starts) wave.seed(start.spot.block, start.gates);
    Floors floors(overlay, quest, labels);
    Hunch hunch;
    for (Span key = wave.least_key(); key <= labels.bound(); key = wave.least_key()) {
        if (hunch.strikes(key)) {
            hops.clear();
            if (floors.rest_on(frontier, pages, key) && Descent(overlay, quest, pages, &floors).run(key, hops))
                return key;
            // A hop reads one row where steps can be taken back, and otherwise a whole column.
            hunch.fail(overlay.board.symmetric() ? hops.size() / 4 : hops.size());
        }
        hunch.count(wave.advance(key));
    }
    const Span best = labels.best();
    if (best <= quest.bound && best < too_far) Descent(overlay, quest, pages, nullptr).run(best, hops);
    return best;
}

}  // namespace
}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::routing {

HWY_EXPORT(settle_landmark);
HWY_EXPORT(explore_gates);

void settle_potentials(const Overlay& overlay, int landmark, Frontier& frontier, Ticks& ticks) {
    HWY_DYNAMIC_DISPATCH(settle_landmark)(overlay, landmark, frontier, ticks);
}

Span explore(const Overlay& overlay, const Quest& quest, Pages<GatePage>& pages, Frontier& frontier,
             std::vector<Hop>& hops) {
    return HWY_DYNAMIC_DISPATCH(explore_gates)(overlay, quest, pages, frontier, hops);
}

}  // namespace tw::routing
#endif
