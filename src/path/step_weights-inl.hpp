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

    Lane* cells() { return values.data() + margin; }
    [[nodiscard]] const Lane* cells() const { return values.data() + margin; }
};

/// What each step from each cell of a block weighs; `lane_no_way` if it is not allowed.
template <class Lane>
class StepWeights {
public:
    StepWeights(const Block& block, const Scale& scale, int start) {
        Margined<Lane> costs{};
        Margined<Lane> steps{};
        std::uint32_t dearest = 0;
        for (int slot = 0; slot < padded_cells; ++slot) {
            dearest = std::max(dearest, block.cost(slot));
            costs.cells()[slot] = static_cast<Lane>(block.cost(slot) >> scale.shift);
            steps.cells()[slot] = static_cast<Lane>(block.steps(slot));
        }
        for (int slot = 0; block.marks && slot < block_cells; ++slot) {
            if (block.is_warp(slot) && slot != start) steps.cells()[slot] = 0;
        }
        heaviest_ = scale.weigh(dearest, first_diagonal);
        if (fits(0)) fill(costs, steps, scale);
    }

    /// Whether no sum can have overflowed, given the greatest that was found.
    [[nodiscard]] bool fits(Span longest) const {
        return longest + heaviest_ < std::min<Span>(lane_no_way<Lane>, too_far);
    }
    [[nodiscard]] const Lane* operator[](int direction) const { return weights_[direction].cells(); }

private:
    void fill(const Margined<Lane>& costs, const Margined<Lane>& steps, const Scale& scale) {
        const BlockTag<Lane> d;
        const auto none = hn::Set(d, lane_no_way<Lane>);
        for (int direction = 0; direction < (scale.directions > 0xf ? direction_count : first_diagonal); ++direction) {
            const auto length = hn::Set(d, static_cast<Lane>(scale.lengths[direction]));
            const auto bit = hn::Set(d, static_cast<Lane>(1 << direction));
            Lane* weights = weights_[direction].cells();
            std::fill_n(weights - Margined<Lane>::margin, Margined<Lane>::margin, lane_no_way<Lane>);
            std::fill_n(weights + padded_cells, Margined<Lane>::margin, lane_no_way<Lane>);
            for (int slot = 0; slot < padded_cells; slot += hn::Lanes(d)) {
                const auto weight = hn::Mul(hn::LoadU(d, costs.cells() + slot + slot_steps[direction]), length);
                const auto allowed = hn::TestBit(hn::Load(d, steps.cells() + slot), bit);
                hn::Store(hn::IfThenElse(allowed, weight, none), d, weights + slot);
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
