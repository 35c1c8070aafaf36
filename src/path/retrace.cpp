#include "retrace.hpp"

namespace tw::routing {
namespace {

/// The cheapest ways to one cell that stay within one block.
class Approaches {
public:
    Approaches(const Board& board, const CellSearch& search, Spot end, Weight weight) : end_(end) {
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
                if (from == end.slot || search.leaving(board.home(Spot{end.block, from})) != before) continue;
                if (directions_[from] == unknown) {
                    consider(from, before, search.landing(block.origin + slot_site(from), before) != nullptr);
                    if (!block.is_warp(from)) found[count++] = {from, before};
                }
                directions_[from] = std::min(directions_[from], static_cast<std::uint8_t>(direction));
            }
        }
    }

    /// The weight of the route up to the hop's start; `endless` if no cheapest route comes through this block.
    [[nodiscard]] Weight start_weight() const { return best_.first; }

    /// Appends the cells of the hop before its end, last first.
    void append_to(std::vector<Site>& sites, const Board& board) const {
        const auto first = static_cast<std::ptrdiff_t>(sites.size());
        for (int slot = start_; slot != end_.slot; slot += slot_steps[directions_[slot]]) {
            sites.push_back(board.site({end_.block, slot}));
        }
        std::reverse(sites.begin() + first, sites.end());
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

}  // namespace

Trail retrace(const Board& board, const CellSearch& search, Site end) {
    Trail trail{.sites = {end}};
    for (Weight weight = search.weight_to(end);;) {
        if (const CellSearch::Landing* landing = search.landing(trail.sites.back(), weight)) {
            if (!landing->from) break;
            trail.landings.push_back(trail.sites.size());
            trail.sites.push_back(*landing->from);
            weight = search.entering(board.home(*landing->from));
            if (!board.is_warp(*landing->from)) continue;
        }
        std::optional<Approaches> best;
        board.for_each_copy(board.home(trail.sites.back()), [&](Spot copy) {
            const Approaches approaches(board, search, copy, weight);
            if (!best || approaches.start_weight() < best->start_weight()) best = approaches;
        });
        best->append_to(trail.sites, board);
        weight = best->start_weight();
    }
    std::ranges::reverse(trail.sites);
    std::ranges::reverse(trail.landings);
    for (std::size_t& landing : trail.landings) landing = trail.sites.size() - landing;
    return trail;
}

}  // namespace tw::routing
