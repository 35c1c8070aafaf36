#include <tilewalk/path/sight.hpp>

#include "board.hpp"

namespace tw::routing {
namespace {

/// The edge by which the line from 0 to `end` leaves the cell `at`. Through a corner, `hand` picks the left or right.
int exit_direction(const Lattice& lattice, Site at, Site end, int hand) {
    const auto twice_dot = [&](Site a, Site b) {
        return lattice.crow_distance(a + b) - lattice.crow_distance(a) - lattice.crow_distance(b);
    };
    int best = 0;
    // How far along the line it leaves, as a fraction; at first, infinitely far.
    std::int64_t best_numerator = 1;
    std::int64_t best_denominator = 0;
    for (const int direction : Bits{lattice.edges()}) {
        const Site step = offsets[direction];
        const std::int64_t numerator = twice_dot(at, step) + 1;
        const std::int64_t denominator = twice_dot(end, step);
        if (denominator <= 0) continue;
        const std::int64_t lead = best_numerator * denominator - numerator * best_denominator;
        const int turn = offsets[best].x * step.y - offsets[best].y * step.x;
        if (lead < 0 || (lead == 0 && turn * hand < 0)) continue;
        best = direction;
        best_numerator = numerator;
        best_denominator = denominator;
    }
    return best;
}

/// Whether the line between two cells is open, and `accept` holds for each cell that it touches after the first.
template <class Accept>
bool line_is_open(const Board& board, Site from, Site to, Accept accept) {
    for (const int hand : {-1, 1}) {
        for (Site at = from; at != to;) {
            const int direction = exit_direction(board.lattice(), at - from, to - from, hand);
            if ((board.steps(at) >> direction & 1) == 0) return false;
            at += offsets[direction];
            if (!accept(at)) return false;
        }
    }
    return board.cost(from) != 0;
}

/// Whether one leg may stand in for all of `cells`.
bool may_cut_across(const Grid& grid, std::span<const Cell> cells) {
    const Board& board = grid.board();
    Cost cheapest = Cost::blocked();
    for (std::size_t at = 1; at < cells.size(); ++at) {
        if (!grid.can_step(cells[at - 1], cells[at]) || (at + 1 < cells.size() && grid.is_warp(cells[at])))
            return false;
        cheapest = std::min(cheapest, grid.cost(cells[at]));
    }
    const Site end = board.lattice().site(cells.back());
    return line_is_open(board, board.lattice().site(cells.front()), end, [&](Site site) {
        return board.cost(site) <= cheapest.units() && (site == end || !board.is_warp(site));
    });
}

/// How many steps at the front of `route` one leg can stand in for, found by doubling and then halving.
std::size_t longest_leg(const Grid& grid, std::span<const Cell> route) {
    std::size_t good = 1;
    std::size_t bad = route.size();
    while (good + 1 < bad) {
        const std::size_t steps = bad == route.size() ? std::min(2 * good, bad - 1) : (good + bad) / 2;
        (may_cut_across(grid, route.first(steps + 1)) ? good : bad) = steps;
    }
    return good;
}

}  // namespace
}  // namespace tw::routing

namespace tw {

Result<bool> line_of_sight(const Grid& grid, Cell from, Cell to) {
    return grid.board().sites_of(std::array{from, to}).transform([&](const std::vector<routing::Site>& ends) {
        return routing::line_is_open(grid.board(), ends[0], ends[1], [](routing::Site) { return true; });
    });
}

std::vector<Cell> smooth(const Grid& grid, std::span<const Cell> route) {
    std::vector<Cell> turns;
    for (; !route.empty(); route = route.subspan(routing::longest_leg(grid, route))) turns.push_back(route.front());
    return turns;
}

}  // namespace tw
