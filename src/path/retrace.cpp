#include "retrace.hpp"

#include "itinerary.hpp"

namespace tw::routing {
namespace {

/// The cheapest ways to one cell that stay within one block.
class Approaches {
public:
    Approaches(const Board& board, const CellSearch& search, const Leg& leg, Spot end, Weight weight) : end_(end) {
        directions_.fill(unknown);
        const Block& block = board[end.block];
        std::array<std::pair<int, Weight>, block_cells> found;
        std::size_t count = 0;
        found[count++] = {end.slot, weight};
        for (std::size_t next = 0; next < count; ++next) {
            const auto [slot, total] = found[next];
            for (const int direction : Bits{board.lattice().directions()}) {
                if (!block.allows_into(slot, direction)) continue;
                const int from = slot - slot_steps[direction];
                const Weight before = total - Weight{block.cost(slot)} * board.lattice().length(direction);
                if (search.leaving(board.home(Spot{end.block, from})) != before) continue;
                const Site site = block.origin + slot_site(from);
                if (!leg.cells.empty() && !leg.cells.contains(site)) continue;
                if (directions_[from] == unknown) {
                    consider(from, before, site == leg.start);
                    if (!block.is_warp(from)) found[count++] = {from, before};
                }
                directions_[from] = std::min(directions_[from], static_cast<std::uint8_t>(direction));
            }
        }
    }

    /// The weight of the route up to the hop's start; `endless` if no cheapest route comes through this block.
    [[nodiscard]] Weight start_weight() const { return best_.first; }

    [[nodiscard]] Spot start() const { return {end_.block, start_}; }

    /// Appends the steps of the hop, last first.
    void append_to(Trail& trail, const Block& block) const {
        const auto first = std::ssize(trail);
        int slot = start_;
        do {  // A hop may step off a warp and end on it.
            const int direction = directions_[slot];
            slot += slot_steps[direction];
            trail.emplace_back(direction, block.cost(slot));
        } while (slot != end_.slot);
        std::reverse(trail.begin() + first, trail.end());
    }

private:
    static constexpr std::uint8_t unknown = direction_count;

    void consider(int slot, Weight weight, bool landed) {
        if (!landed && slot_gates[slot] == no_gate) return;
        const std::pair<Weight, int> rank{weight, landed ? slot - block_cells : slot_gates[slot]};
        if (rank >= best_) return;
        best_ = rank;
        start_ = slot;
    }

    Spot end_;
    int start_ = 0;
    std::pair<Weight, int> best_{endless, 0};
    std::array<std::uint8_t, block_cells> directions_{};
};

/// Appends the steps of a leg, last first.
void retrace_leg(const Board& board, const CellSearch& search, const Leg& leg, Trail& trail) {
    Spot at = board.home(leg.end);
    for (Weight weight = leg.end_weight; weight > leg.start_weight;) {
        Approaches best(board, search, leg, at, weight);
        if (best.start_weight() == endless) {
            board[at.block].for_each_sharer(slot_gates[at.slot], [&](BlockId block, int gate) {
                if (best.start_weight() == endless) best = {board, search, leg, {block, gate_slots[gate]}, weight};
            });
        }
        best.append_to(trail, board[best.start().block]);
        at = best.start();
        weight = best.start_weight();
    }
}

}  // namespace

Trail retrace(const Board& board, const CellSearch& search, Site start, Site end) {
    const std::vector<Leg> legs = itinerary(board, search, start, end);
    Trail trail;
    for (auto leg = legs.rbegin(); leg != legs.rend(); ++leg) {
        if (leg != legs.rbegin()) trail.emplace_back(Step::link, board.jumps().at(leg->end).toll);
        retrace_leg(board, search, *leg, trail);
    }
    std::ranges::reverse(trail);
    return trail;
}

}  // namespace tw::routing
