#pragma once

#include "trail.hpp"

namespace tw::routing {

/// A straight line as steps in two directions over ground of one cost.
struct Line {
    int first = 0;  ///< A direction, as is `second`.
    int second = 0;
    std::uint32_t cost = 0;
    int count = 0;
    int seconds = 0;  ///< How many steps go in the second direction.

    [[nodiscard]] Site offset() const { return offsets[first] * (count - seconds) + offsets[second] * seconds; }
    [[nodiscard]] int direction(bool is_second) const {
        return first ^ ((first ^ second) & -static_cast<int>(is_second));
    }
};

/// The shortest walk by `offset` on ground of one cost.
inline Line line_by(const Lattice& lattice, Site offset, std::uint32_t cost) {
    const Site sign{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const Site size{std::abs(offset.x), std::abs(offset.y)};
    const int across = sign.x > 0 ? 0 : 2;
    const int down = sign.y > 0 ? 1 : 3;
    const int diagonal = sign.y > 0 ? (sign.x > 0 ? 4 : 5) : (sign.x > 0 ? 7 : 6);
    if ((lattice.directions() >> diagonal & 1) == 0) return {across, down, cost, size.x + size.y, size.y};
    return {size.x > size.y ? across : down, diagonal, cost, std::max(size.x, size.y), std::min(size.x, size.y)};
}

/// `line` with the counts of `steps`.
inline Line line_of(std::span<const Step> steps, Line line) {
    const Step second{line.second, line.cost};
    line.count = static_cast<int>(steps.size());
    line.seconds = 0;
    for (const Step step : steps) line.seconds += step == second ? 1 : 0;
    return line;
}

/// Deals out the first steps of a line, or all, as evenly as can be.
void deal(const Line& line, std::span<Step> steps);

/// How many steps of a line, dealt evenly, are allowed, have its cost and do not pass over a warp.
[[nodiscard]] int clear_steps(const Board& board, Site from, const Line& line);

}  // namespace tw::routing
