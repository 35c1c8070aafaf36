#include <hwy/cache_control.h>

#include "gate_search.hpp"

namespace tw::routing {

bool GateSearch::retrace(Trail& trail) {
    hops_.clear();
    for (Span total = best_; total > 0; total = hops_.back().span) {
        Hop hop = hops_.empty() ? hop_to(goal_.spot, total, no_block) : hop_before(hops_.back());
        find_headings(hop);
        hops_.push_back(hop);
    }
    trail.clear();
    return std::all_of(hops_.rbegin(), hops_.rend(), [&](const Hop& hop) { return walk(hop, trail); });
}

/// A hop is as long as its block allows, so the one before it lies in another.
GateSearch::Hop GateSearch::hop_before(const Hop& next) const {
    const Spot end{next.block, next.from};
    const int gate = slot_gates[end.slot];
    if (gate % block_pitch == 0) return hop_to(board_->home(end), next.span, next.block);
    return hop_through(board_->across(end, gate / block_pitch), next.span);
}

GateSearch::Hop GateSearch::hop_to(Spot home, Span total, BlockId except) const {
    Hop best;
    board_->for_each_copy(home, [&](Spot copy) {
        if (copy.block == except) return;
        if (const Hop hop = hop_through(copy, total); hop.span < best.span) best = hop;
    });
    return best;
}

/// They are fetched now, so that they have arrived when the hop is walked.
void GateSearch::find_headings(Hop& hop) const {
    const Crossing& crossing = (*index_)[hop.block];
    if (crossing.headings == nullptr || slot_gates[hop.to] == no_gate || (*board_)[hop.block].is_warp(hop.from)) return;
    hop.headings = crossing.headings_to(slot_gates[hop.to]);
    for (const int slot : {hop.from, (hop.from + hop.to) / 2, hop.to}) {
        hwy::Prefetch(hop.headings + slot / Crossing::headings_a_word);
        hwy::Prefetch(&(*board_)[hop.block].cells->steps[slot]);
    }
}

/// The hop that ends a route of span `total` at `to`, within that block. Its span is `no_way` if there is none.
GateSearch::Hop GateSearch::hop_through(Spot to, Span total) const {
    for (std::size_t copy = 0; copy < start_count_; ++copy) {
        const Spot start = starts_[copy].spot;
        if (start.block == to.block && from_starts_[copy][to.slot] == total) return {to.block, start.slot, to.slot, 0};
    }
    const GatePage* page = pages_.find(to.block);
    if (page == nullptr) return {};
    int from = no_gate;
    if (slot_gates[to.slot] != no_gate) {
        // A gate that was never tried is no cheaper than by way of another, so it cannot be the first on the way.
        from = first_on_way((*index_)[to.block], *page, slot_gates[to.slot], total);
    } else {
        for (int gate = 0; gate < gate_count; ++gate) {
            if (page->spans[gate] + goal_.gates[gate] != total) continue;
            if (from == no_gate || page->spans[gate] < page->spans[from]) from = gate;
        }
    }
    return from == no_gate ? Hop{} : Hop{to.block, gate_slots[from], to.slot, page->spans[from]};
}

bool GateSearch::walk(const Hop& hop, Trail& trail) const {
    const Block& block = (*board_)[hop.block];
    const auto follow = [&](auto heading) {
        std::array<Step, block_cells> steps;
        auto* step = steps.data();
        for (int slot = hop.from; slot != hop.to;) {
            const int direction = heading(slot);
            slot += slot_steps[direction];
            *step++ = {direction, block.cost_of_open(slot)};
        }
        trail.insert(trail.end(), steps.data(), step);
        return true;
    };
    if (hop.headings != nullptr) return follow([&](int slot) { return Crossing::heading(hop.headings, slot); });

    CellSpans swept;
    const bool to_goal = Spot{hop.block, hop.to} == goal_.spot;
    if (!to_goal && !sweep({block, index_->scale(), hop.to, Flow::inward, !(*index_)[hop.block].wide, hop.from}, swept))
        return false;
    const CellSpans& rest = to_goal ? to_goal_ : swept;
    return follow([&](int slot) {
        Bits directions{block.steps(slot)};
        for (;; ++directions) {
            const int next = slot + slot_steps[*directions];
            if (rest[next] + index_->scale().weigh(block.cost(next), *directions) == rest[slot]) return *directions;
        }
    });
}

}  // namespace tw::routing
