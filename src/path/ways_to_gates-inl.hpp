// Included once for each vector target.
#if defined(TILEWALK_WAYS_TO_GATES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_WAYS_TO_GATES_INL
#undef TILEWALK_WAYS_TO_GATES_INL
#else
#define TILEWALK_WAYS_TO_GATES_INL
#endif

#include "crossing.hpp"
#include "step_weights-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

/// The cheapest ways from every cell of a block to every open gate, of which there are at most `Width`. Each gate has a
/// lane: the one of its number if there are lanes for all, and otherwise that of its rank.
template <class Lane, int Directions, int Width>
class WaysToGates {
public:
    WaysToGates(const StepWeights<Lane>& weights, GateSet open) : weights_(weights), open_(open) {
        for (Row& row : rows_) fill_lanes(row.data(), Width, lane_no_way<Lane>);
        for_each_gate([&](int gate, int lane) { from(gate_slots[gate])[lane] = 0; });
        for (int y = 0; y <= block_pitch; ++y) {
            if (y > 0) take_from_line<-1>(y);
            spread_along(y);
        }
        // Up and down in turn, each time looking only at the lines that the pass before, or this one, has changed.
        for (unsigned changed = pass<1>(~0U); changed != 0;) changed = pass<1>(pass<-1>(changed));
    }

    /// Whether no sum has overflowed. Most blocks have steps too light for any way to.
    [[nodiscard]] bool fit() {
        return weights_.fit_any_way() || weights_.fits(longest_of(from(0), block_cells * Width));
    }

    /// Writes the ways from each open gate in turn to every gate.
    void write_rows(Lane* out) {
        for (const int start : Bits{open_}) {
            const Lane* ways = from(gate_slots[start]);
            if constexpr (Width == gate_count) {
                std::copy_n(ways, gate_count, out);
            } else {
                fill_lanes(out, gate_count, lane_no_way<Lane>);
                for_each_gate([&](int gate, int lane) { out[gate] = ways[lane]; });
            }
            out += gate_count;
        }
    }

    /// Writes the headings of every cell, for each open gate in turn.
    void write_headings(const Block& block, std::uint16_t* out) {
        std::array<Row, Crossing::heading_words> words{};
        for (int slot = 0; slot < block_cells; ++slot) {
            if (block.steps(slot) != 0) add_headings(slot, words[slot / Crossing::headings_a_word].data());
        }
        for_each_gate([&](int /*gate*/, int lane) {
            HWY_UNROLL(8)
            for (const Row& word : words) *out++ = word[lane];
        });
    }

private:
    struct alignas(32) Row : std::array<Lane, Width> {};
    static constexpr int margin = block_side + 1;
    static constexpr BlockTag<Lane> d{};

    Lane* from(int slot) { return rows_[slot + margin].data(); }

    template <class Visit>
    HWY_INLINE void for_each_gate(Visit visit) const {
        int rank = 0;
        for (const int gate : Bits{open_}) visit(gate, Width == gate_count ? gate : rank++);
    }

    HWY_INLINE void add_headings(int slot, Lane* word) {
        std::array<hn::Vec<BlockTag<Lane>>, Directions - 1> weights;
        HWY_UNROLL(8)
        for (int direction = 0; direction < Directions - 1; ++direction)
            weights[direction] = hn::Set(d, weights_[direction][slot]);
        const auto place = hn::Set(d, static_cast<Lane>(1 << slot % Crossing::headings_a_word * 4));
        HWY_UNROLL(4)
        for (int lane = 0; lane < Width; lane += hn::Lanes(d)) {
            const auto known = hn::Load(d, from(slot) + lane);
            // Takes one off for the first direction that is cheapest, and for each one after it.
            auto heading = hn::Set(d, Directions - 1);
            auto found = hn::Zero(d);
            HWY_UNROLL(8)
            for (int direction = 0; direction < Directions - 1; ++direction) {
                const auto way = extend(hn::Load(d, from(slot + slot_steps[direction]) + lane), weights[direction]);
                found = hn::Or(found, hn::VecFromMask(d, hn::Eq(way, known)));
                heading = hn::Add(heading, found);
            }
            hn::Store(hn::Or(hn::Load(d, word + lane), hn::Mul(heading, place)), d, word + lane);
        }
    }

    /// Tries the steps from line `y` to the next line up or down, and returns whether any way got cheaper.
    template <int Dy>
    bool take_from_line(int y) {
        auto changes = hn::Zero(d);
        for (int slot = y * block_side; slot < (y + 1) * block_side; ++slot) {
            const auto straight = hn::Set(d, weights_[Dy > 0 ? 1 : 3][slot]);
            const auto left = Directions > 4 ? hn::Set(d, weights_[Dy > 0 ? 5 : 6][slot]) : straight;
            const auto right = Directions > 4 ? hn::Set(d, weights_[Dy > 0 ? 4 : 7][slot]) : straight;
            const Lane* next = from(slot + Dy * block_side);
            HWY_UNROLL(8)
            for (int lane = 0; lane < Width; lane += hn::Lanes(d)) {
                const auto known = hn::Load(d, from(slot) + lane);
                auto best = hn::Min(known, extend(hn::Load(d, next + lane), straight));
                if constexpr (Directions > 4) {
                    best = hn::Min(best, extend(hn::Load(d, next - Width + lane), left));
                    best = hn::Min(best, extend(hn::Load(d, next + Width + lane), right));
                }
                hn::Store(best, d, from(slot) + lane);
                changes = hn::Or(changes, hn::Xor(best, known));
            }
        }
        return !hn::AllTrue(d, hn::Eq(changes, hn::Zero(d)));
    }

    /// Tries the steps in `Direction` along a line, starting from the end that they lead to.
    template <int Direction>
    void run_along(int y) {
        std::array<hn::Vec<BlockTag<Lane>>, Width / hn::MaxLanes(d)> ways;
        int slot = slot_at({Direction == 0 ? block_pitch : 0, y});
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < ways.size(); ++at) ways[at] = hn::Load(d, from(slot) + at * hn::Lanes(d));
        for (int step = 0; step < block_pitch; ++step) {
            slot -= slot_steps[Direction];
            const auto weight = hn::Set(d, weights_[Direction][slot]);
            HWY_UNROLL(8)
            for (std::size_t at = 0; at < ways.size(); ++at) {
                ways[at] = hn::Min(hn::Load(d, from(slot) + at * hn::Lanes(d)), extend(ways[at], weight));
                hn::Store(ways[at], d, from(slot) + at * hn::Lanes(d));
            }
        }
    }

    void spread_along(int y) {
        run_along<2>(y);
        run_along<0>(y);
    }

    /// Lets each line take from the one `Dy` beyond it, if that is among the `news`. Returns the lines that changed.
    template <int Dy>
    unsigned pass(unsigned news) {
        unsigned changed = 0;
        for (int y = Dy > 0 ? block_pitch - 1 : 1; y >= 0 && y <= block_pitch; y -= Dy) {
            if (((news | changed) >> (y + Dy) & 1) == 0 || !take_from_line<Dy>(y)) continue;
            spread_along(y);
            changed |= 1U << y;
        }
        return changed;
    }

    const StepWeights<Lane>& weights_;
    GateSet open_;
    alignas(64) std::array<Row, block_cells + 2 * margin> rows_;
};

}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
