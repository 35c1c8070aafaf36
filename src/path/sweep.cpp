#include "sweep.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sweep.cpp"
#include <hwy/foreach_target.h>
#include "step_weights-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {
namespace {

/// Tries every step from or to the cells `first` to `last` at once, and returns whether any span fell.
template <class Lane, int Directions, Flow Way>
bool step_all(const StepWeights<Lane>& weights, const Lane* before, Lane* after, int first, int last) {
    const BlockTag<Lane> d;
    auto changes = hn::Zero(d);
    for (int slot = first & -static_cast<int>(hn::Lanes(d)); slot <= last; slot += hn::Lanes(d)) {
        const auto known = hn::Load(d, before + slot);
        auto best = known;
        HWY_UNROLL(8)
        for (int direction = 0; direction < Directions; ++direction) {
            const int other = Way == Flow::inward ? slot + slot_steps[direction] : slot - slot_steps[direction];
            const auto weight = hn::LoadU(d, weights[direction] + (Way == Flow::inward ? slot : other));
            best = hn::Min(best, extend(hn::LoadU(d, before + other), weight));
        }
        hn::Store(best, d, after + slot);
        changes = hn::Or(changes, hn::Xor(best, known));
    }
    return !hn::AllTrue(d, hn::Eq(changes, hn::Zero(d)));
}

template <class Lane, int Directions, Flow Way>
bool sweep_lanes(const SweepJob& job, CellSpans& spans) {
    const StepWeights<Lane> weights(job.block, job.scale, job.start);
    if (!weights.fits(0)) return false;
    std::array<Margined<Lane>, 2> buffers;
    for (Margined<Lane>& buffer : buffers)
        fill_lanes(buffer.values.data(), std::ssize(buffer.values), lane_no_way<Lane>);
    Lane* before = buffers[0].cells();
    Lane* after = buffers[1].cells();
    before[job.slot] = 0;
    for (int reach = block_side + 1;; reach += block_side + 1, std::swap(before, after)) {
        const int first = std::max(0, job.slot - reach);
        const int last = std::min(block_cells - 1, job.slot + reach);
        if (!step_all<Lane, Directions, Way>(weights, before, after, first, last)) break;
    }
    for (int slot = 0; slot < padded_cells; slot += span_lanes) {
        const Spans span = load_spans(after + slot);
        hn::Store(hn::IfThenElse(hn::Eq(span, splat(lane_no_way<Lane>)), splat(no_way), span), span_tag, &spans[slot]);
    }
    return weights.fit_any_way() || weights.fits(longest_of(after, padded_cells));
}

template <int Directions, Flow Way>
bool sweep_any_width(const SweepJob& job, CellSpans& spans) {
    return (job.likely_narrow && sweep_lanes<Narrow, Directions, Way>(job, spans)) ||
           sweep_lanes<Span, Directions, Way>(job, spans);
}

/// With nothing in the way, the distance is the answer.
void measure_plain(const SweepJob& job, CellSpans& spans) {
    static constexpr CellSpans xs = coordinates<CellSpans>(&Site::x);
    static constexpr CellSpans ys = coordinates<CellSpans>(&Site::y);
    const Ruler ruler(job.scale, job.block.common_cost);
    const Site end = slot_site(job.slot);
    for (int slot = 0; slot < padded_cells; slot += span_lanes) {
        hn::Store(
            ruler.measure(hn::Sub(load_spans(&xs[slot]), splat(end.x)), hn::Sub(load_spans(&ys[slot]), splat(end.y))),
            span_tag, &spans[slot]);
    }
}

bool sweep_block(const SweepJob& job, CellSpans& spans) {
    if (job.block.plain && job.likely_narrow) {
        measure_plain(job, spans);
        return true;
    }
    // Where the two are the same, inward is faster.
    const bool inward = job.flow == Flow::inward || job.block.common_cost != 0;
    if (job.scale.directions > 0xf) {
        return inward ? sweep_any_width<8, Flow::inward>(job, spans) : sweep_any_width<8, Flow::outward>(job, spans);
    }
    return inward ? sweep_any_width<4, Flow::inward>(job, spans) : sweep_any_width<4, Flow::outward>(job, spans);
}

}  // namespace
}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::routing {

HWY_EXPORT(sweep_block);

bool sweep(const SweepJob& job, CellSpans& spans) { return HWY_DYNAMIC_DISPATCH(sweep_block)(job, spans); }

}  // namespace tw::routing
#endif
