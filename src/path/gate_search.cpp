#include "gate_search.hpp"

namespace tw::routing {

Span GateSearch::run(const Board& board, const Index& index, Site start, Site goal, Span bound) {
    board_ = &board;
    index_ = &index;
    pages_.clear(board.block_count());
    frontier_.clear();
    frontier_.make_room(board.block_count());

    // What is needed after the sweeps is fetched during them.
    const Spot start_home = board.home(start);
    const Spot goal_home = board.home(goal);
    index.prefetch(start_home.block);
    index.prefetch(goal_home.block);
    bool swept = true;
    start_count_ = 0;
    board.for_each_copy(start_home, [&](Spot spot) {
        CellSpans cells;
        swept &= sweep_end(spot, Flow::outward, starts_[start_count_++], cells);
    });
    if (!swept || !sweep_end(goal_home, Flow::inward, goal_, to_goal_)) return too_far;

    const int start_slot = start_slot_in(goal_.spot.block);
    Span best = start_slot == no_slot ? no_way : to_goal_[start_slot];
    if (in_one_region()) {
        const Quest quest{.starts = starts(),
                          .goal = &goal_,
                          .landmarks = index.landmarks().usable(),
                          .scale = &index.scale(),
                          .best = best,
                          .bound = bound};
        best = explore(index.overlay(board), quest, pages_, frontier_, hops_);
    } else {
        hops_ = {{goal_.spot.block, start_slot, goal_.spot.slot, 0, best}};
    }
    return best > bound || best == no_way ? no_way : std::min(best, too_far);
}

int GateSearch::start_slot_in(BlockId block) const {
    for (const RouteEnd& start : starts()) {
        if (start.spot.block == block) return start.spot.slot;
    }
    return no_slot;
}

bool GateSearch::sweep_end(Spot spot, Flow flow, RouteEnd& end, CellSpans& cells) const {
    end.spot = spot;
    if (!sweep({(*board_)[spot.block], index_->scale(), spot.slot, flow, !(*index_)[spot.block].wide,
                start_slot_in(spot.block)},
               cells))
        return false;
    for (int gate = 0; gate < gate_count; ++gate) end.gates[gate] = cells[gate_slots[gate]];
    return true;
}

/// Whether any gate that the start reaches may lead to any gate that reaches the goal.
bool GateSearch::in_one_region() const {
    const Regions* regions = index_->regions();
    const auto any_region = [&](const RouteEnd& end, auto test) {
        return std::ranges::any_of((*index_)[end.spot.block].parts(), [&](GateSet part) {
            for (const int gate : Bits{part}) {
                if (end.gates[gate] != no_way) return test(regions != nullptr ? regions->of(end.spot.block, gate) : 0);
            }
            return false;
        });
    };
    return any_region(goal_, [&](Regions::Id region) {
        return std::ranges::any_of(starts(), [&](const RouteEnd& start) {
            return any_region(start, [region](Regions::Id other) { return other == region; });
        });
    });
}

}  // namespace tw::routing
