#include "straighten.hpp"

#include "line.hpp"

namespace tw::routing {
namespace {

/// Fewer steps than this look straight in any order.
constexpr int shortest_stretch = 8;

/// Turns the steps that `line` counts into a straight line if that is clear, and otherwise tries parts of them.
void spread(const Board& board, Site from, std::span<Step> steps, Line line) {
    // A line with a single step aside is one cell from any other order of its steps.
    while (line.count >= shortest_stretch && std::min(line.seconds, line.count - line.seconds) >= 2) {
        const int clear = clear_steps(board, from, line);
        if (clear == line.count) return deal(line, steps);
        // What stopped the line is where a taut string would bend.
        const int bend = std::clamp(clear, line.count / 4, line.count - line.count / 4);
        const Line head = line_of(steps.first(bend), line);
        spread(board, from, steps.first(bend), head);
        from += head.offset();
        steps = steps.subspan(bend);
        line.count -= head.count;
        line.seconds -= head.seconds;
    }
}

/// Whether a straight line can be made of steps of these two kinds.
bool make_a_line(const Lattice& lattice, Step one, Step other) {
    if (one.cost() != other.cost() || other.direction() == Step::link) return false;
    const Site both = offsets[one.direction()] + offsets[other.direction()];
    return lattice.walk_length(both) == lattice.length(one.direction()) + lattice.length(other.direction());
}

}  // namespace

void straighten(const Board& board, Site start, std::span<Step> trail) {
    for (auto first = trail.begin(); first != trail.end();) {
        const Step one = *first;
        if (one.direction() == Step::link) {
            start = board.jumps().at(start).to;
            ++first;
            continue;
        }
        auto last = std::find_if(first, trail.end(), [&](Step step) { return step != one; });
        if (last != trail.end() && make_a_line(board.lattice(), one, *last)) {
            const Step other = *last;
            last = std::find_if_not(last, trail.end(), [&](Step step) { return step.is_either(one, other); });
            const Line line = line_of({first, last}, {one.direction(), other.direction(), one.cost()});
            spread(board, start, {first, last}, line);
            start += line.offset();
            // Steps in one direction that are left at its end may yet be spread over the next stretch.
            for (const Step trailing = last[-1]; last[-1] == trailing; --last) start -= offsets[trailing.direction()];
        } else {
            start += offsets[one.direction()] * static_cast<int>(last - first);
        }
        first = last;
    }
}

}  // namespace tw::routing
