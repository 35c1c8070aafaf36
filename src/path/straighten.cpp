#include "straighten.hpp"

#include "stride.hpp"

namespace tw::routing {
namespace {

/// Fewer steps than this look straight in any order.
constexpr int shortest_stretch = 6;

/// How many steps of a line can be taken.
int clear_steps(const Board& board, Site from, const Line& line) {
    Spot at = board.home(from);
    std::int64_t drift = 0;
    for (int taken = 0; taken < line.count; ++taken) {
        const int kind = line.best_kind(drift);
        drift += line.drift_of(kind);
        at = stride(board, at, line.kinds[kind], taken + 1 == line.count);
        if (at.block == no_block) return taken;
    }
    return line.count;
}

/// Turns steps of two kinds into a straight line if that is clear, and otherwise tries parts of them.
/// Returns where they end.
Site spread(const Board& board, Site from, std::span<Step> steps, std::array<Step, 2> kinds) {
    const Line line{kinds, static_cast<int>(steps.size()), static_cast<int>(std::ranges::count(steps, kinds[1]))};
    const Site to = from + offsets[kinds[0].direction()] * (line.count - line.seconds) +
                    offsets[kinds[1].direction()] * line.seconds;
    if (line.count < shortest_stretch || line.seconds == 0 || line.seconds == line.count) return to;
    if (const int clear = clear_steps(board, from, line); clear < line.count) {
        // What stopped the line is where a taut string would bend.
        const int bend = std::clamp(clear, line.count / 4, line.count - line.count / 4);
        return spread(board, spread(board, from, steps.first(bend), kinds), steps.subspan(bend), kinds);
    }
    std::int64_t drift = 0;
    for (Step& step : steps) {
        const int kind = line.best_kind(drift);
        drift += line.drift_of(kind);
        step = kinds[kind];
    }
    return to;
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
            last = std::find_if(last, trail.end(), [&](Step step) { return (step != one) & (step != other); });
            start = spread(board, start, {first, last}, {one, other});
        } else {
            start += offsets[one.direction()] * static_cast<int>(last - first);
        }
        first = last;
    }
}

}  // namespace tw::routing
