#include "straighten.hpp"

#include "stride.hpp"

namespace tw::routing {
namespace {

/// Fewer steps than this look straight in any order.
constexpr int shortest_stretch = 8;

/// Deals out the two directions of a line as evenly as can be: the second one whenever a fraction overflows.
class Dealer {
public:
    explicit Dealer(const Line& line)
        : slope_(static_cast<std::uint32_t>((std::uint64_t{1} << 32) * line.seconds / line.count)) {}

    bool next_is_second() {
        fraction_ += slope_;
        return fraction_ < slope_;
    }

private:
    std::uint32_t slope_;
    std::uint32_t fraction_ = 1U << 31;
};

/// How many steps of a line can be taken.
int clear_steps(const Board& board, Site from, const Line line) {
    Strider strider(board, board.home(from), line.cost);
    Dealer dealer(line);
    for (int left = line.count; left > 0; --left) {
        if (!strider.step(line.direction(dealer.next_is_second()), left == 1)) return line.count - left;
    }
    return line.count;
}

/// Turns steps in the two directions of `line` into a straight line if that is clear, and otherwise tries parts of
/// them. Returns where they end.
Site spread(const Board& board, Site from, std::span<Step> steps, Line line) {
    line.count = static_cast<int>(steps.size());
    line.seconds = 0;
    for (const Step step : steps) line.seconds += step.direction() == line.second ? 1 : 0;
    const Site to = from + offsets[line.first] * (line.count - line.seconds) + offsets[line.second] * line.seconds;
    // A line with a single step aside is one cell from any other order of its steps.
    if (line.count < shortest_stretch || std::min(line.seconds, line.count - line.seconds) < 2) return to;
    if (const int clear = clear_steps(board, from, line); clear < line.count) {
        // What stopped the line is where a taut string would bend.
        const int bend = std::clamp(clear, line.count / 4, line.count - line.count / 4);
        return spread(board, spread(board, from, steps.first(bend), line), steps.subspan(bend), line);
    }
    Dealer dealer(line);
    for (Step& step : steps) step = {line.direction(dealer.next_is_second()), line.cost};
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
            last = std::find_if_not(last, trail.end(), [&](Step step) { return step.is_either(one, other); });
            start = spread(board, start, {first, last}, {one.direction(), other.direction(), one.cost()});
            // Steps in one direction that are left at its end may yet be spread over the next stretch.
            for (const Step trailing = last[-1]; last[-1] == trailing; --last) start -= offsets[trailing.direction()];
        } else {
            start += offsets[one.direction()] * static_cast<int>(last - first);
        }
        first = last;
    }
}

}  // namespace tw::routing
