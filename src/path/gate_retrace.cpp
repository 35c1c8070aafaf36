#include <ranges>

#include "gate_search.hpp"
#include "line.hpp"

namespace tw::routing {
namespace {

/// `heading` gives the direction of the step from each cell.
template <class Heading>
Step* follow(const Block& block, const Hop& hop, Step* out, Heading heading) {
    for (int slot = hop.from; slot != hop.to;) {
        const int direction = heading(slot);
        slot += slot_steps[direction];
        *out++ = {direction, block.cost_of_open(slot)};
    }
    return out;
}

/// Writes all the steps in the lower direction, and then the others. There must be room for a whole block's width.
Step* turn_once(const Line& line, Step* out) {
    const bool seconds_first = line.second < line.first;
    std::fill_n(out, block_pitch, Step{line.direction(seconds_first), line.cost});
    std::fill_n(out + (seconds_first ? line.seconds : line.count - line.seconds), block_pitch,
                Step{line.direction(!seconds_first), line.cost});
    return out + line.count;
}

}  // namespace

bool GateSearch::retrace() {
    step_count_ = 0;
    for (const Hop& hop : std::views::reverse(hops_)) {
        if (steps_.size() < step_count_ + block_cells) steps_.resize(2 * steps_.size() + block_cells);
        const Step* end = walk(hop, steps_.data() + step_count_);
        if (end == nullptr) return false;
        step_count_ = end - steps_.data();
    }
    return true;
}

Step* GateSearch::walk(const Hop& hop, Step* out) const {
    const Block& block = (*board_)[hop.block];
    const Scale& scale = index_->scale();
    // Many hops need no headings, because their block is plain or they go in one direction.
    const Line line = line_by(board_->lattice(), slot_site(hop.to) - slot_site(hop.from), block.common_cost);
    const bool one_direction = line.seconds == 0 || line.seconds == line.count;
    const std::int64_t unhindered = scale.weigh(line.cost, line.direction(line.seconds != 0)) * line.count;
    if (block.plain || (one_direction && hop.way == unhindered)) return turn_once(line, out);

    if (hop.headings != nullptr)
        return follow(block, hop, out, [&hop](int slot) { return Crossing::heading(hop.headings, slot); });

    CellSpans swept;
    const bool to_goal = Spot{hop.block, hop.to} == goal_.spot;
    if (!to_goal && !sweep({block, scale, hop.to, Flow::inward, !(*index_)[hop.block].wide, hop.from}, swept))
        return nullptr;
    const CellSpans& rest = to_goal ? to_goal_ : swept;
    return follow(block, hop, out, [&](int slot) {
        Bits directions{block.steps(slot)};
        for (;; ++directions) {
            const int next = slot + slot_steps[*directions];
            if (rest[next] + scale.weigh(block.cost_of_open(next), *directions) == rest[slot]) return *directions;
        }
    });
}

}  // namespace tw::routing
