// Included once for each vector target.
#if defined(TILEWALK_STEP_WEIGHTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_STEP_WEIGHTS_INL
#undef TILEWALK_STEP_WEIGHTS_INL
#else
#define TILEWALK_STEP_WEIGHTS_INL
#endif

#include "lanes-inl.hpp"
#include "sweep.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

/// A value for each cell of a block, with a margin that a step from any cell stays within.
template <class Lane>
struct alignas(64) Margined {
    static constexpr int margin = 32;
    std::array<Lane, padded_cells + 2 * margin> values;

    HWY_INLINE void fill_margins(Lane value) {
        fill_lanes(values.data(), margin, value);
        fill_lanes(cells() + padded_cells, margin, value);
    }

    Lane* cells() { return values.data() + margin; }
    [[nodiscard]] const Lane* cells() const { return values.data() + margin; }
};

/// What each step from each cell of a block weighs; `lane_no_way` if it is not allowed.
template <class Lane>
class StepWeights {
public:
    StepWeights(const Block& block, const Scale& scale, int start) {
        if (block.common_cost != 0) {
            heaviest_ = scale.weigh(block.common_cost, first_diagonal);
            const auto cost = hn::Set(d, static_cast<Lane>(block.common_cost >> scale.shift));
            fill(block, scale, [cost](int /*slot*/) HWY_ATTR { return cost; });
            return;
        }
        Margined<Lane> costs;
        costs.fill_margins(0);
        std::uint32_t dearest = 0;
        for (int slot = 0; slot < padded_cells; ++slot) {
            dearest = std::max(dearest, block.cost(slot));
            costs.cells()[slot] = static_cast<Lane>(block.cost(slot) >> scale.shift);
        }
        heaviest_ = scale.weigh(dearest, first_diagonal);
        fill(block, scale, [&](int slot) HWY_ATTR { return hn::LoadU(d, costs.cells() + slot); });
        for (int slot = 0; block.marks && slot < block_cells; ++slot) {
            if (!block.is_warp(slot) || slot == start) continue;
            for (Margined<Lane>& weights : weights_) weights.cells()[slot] = lane_no_way<Lane>;
        }
    }

    /// Whether no sum can have overflowed, given the greatest that was found.
    [[nodiscard]] bool fits(std::int64_t longest) const {
        return longest + heaviest_ < std::min<Span>(lane_no_way<Lane>, too_far);
    }
    [[nodiscard]] bool fit_any_way() const { return fits(heaviest_ * block_cells); }
    [[nodiscard]] const Lane* operator[](int direction) const { return weights_[direction].cells(); }

private:
    static constexpr BlockTag<Lane> d{};

    /// `costs_from` gives the costs of a vector of cells.
    template <class Costs>
    HWY_INLINE void fill(const Block& block, const Scale& scale, Costs costs_from) {
        if (!fits(0)) return;
        const auto none = hn::Set(d, lane_no_way<Lane>);
        const hn::Rebind<std::uint8_t, BlockTag<Lane>> bytes;
        for (int direction = 0; direction < (scale.directions > 0xf ? direction_count : first_diagonal); ++direction) {
            const auto length = hn::Set(d, static_cast<Lane>(scale.lengths[direction]));
            const auto bit = hn::Set(d, static_cast<Lane>(1 << direction));
            const std::uint8_t* steps = block.cells->steps.data();
            weights_[direction].fill_margins(lane_no_way<Lane>);
            for (int slot = 0; slot < padded_cells; slot += hn::Lanes(d)) {
                const auto weight = hn::Mul(costs_from(slot + slot_steps[direction]), length);
                const auto allowed = hn::TestBit(hn::PromoteTo(d, hn::LoadU(bytes, steps + slot)), bit);
                hn::Store(hn::IfThenElse(allowed, weight, none), d, weights_[direction].cells() + slot);
            }
        }
    }

    std::array<Margined<Lane>, direction_count> weights_;
    std::int64_t heaviest_;
};

/// The greatest of `count` aligned values, other than `lane_no_way`.
template <class Lane>
Span longest_of(const Lane* values, int count) {
    const BlockTag<Lane> d;
    auto longest = hn::Zero(d);
    for (int at = 0; at < count; at += hn::Lanes(d)) {
        const auto value = hn::Load(d, values + at);
        longest = hn::Max(longest, hn::IfThenZeroElse(hn::Eq(value, hn::Set(d, lane_no_way<Lane>)), value));
    }
    return hn::GetLane(hn::MaxOfLanes(d, longest));
}

}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
