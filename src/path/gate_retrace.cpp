#include <hwy/cache_control.h>

#include "gate_search.hpp"

namespace tw::routing {

bool GateSearch::retrace(Trail& trail) {
    hops_.clear();
    Spot end = goal_.spot;
    for (Span total = best_; total > 0;) {
        Hop best;
        board_->for_each_copy(end, [&](Spot copy) {
            if (const Hop hop = hop_through(copy, total); hop.span < best.span) best = hop;
        });
        const Crossing& crossing = (*index_)[best.block];
        if (crossing.headings != nullptr && slot_gates[best.to] != no_gate &&
            !(*board_)[best.block].is_warp(best.from)) {
            best.headings = crossing.headings_to(slot_gates[best.to]);
            hwy::Prefetch(best.headings + best.from / Crossing::headings_a_word);
            hwy::Prefetch(best.headings + block_cells / 2 / Crossing::headings_a_word);
            hwy::Prefetch(best.headings + best.to / Crossing::headings_a_word);
        }
        hops_.push_back(best);
        end = board_->home(Spot{best.block, best.from});
        total = best.span;
    }
    trail.clear();
    return std::all_of(hops_.rbegin(), hops_.rend(), [&](const Hop& hop) { return walk(hop, trail); });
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
