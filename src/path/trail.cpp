#include "trail.hpp"

#include <numbers>

#include "straighten.hpp"

namespace tw::routing {
namespace {

double price(const Lattice& lattice, std::span<const Step> trail) {
    std::int64_t all = 0;
    std::int64_t diagonal = 0;
    // Sums of so few costs fit 32 bits, of which a vector holds more.
    constexpr std::size_t run = 256;
    for (std::size_t first = 0; first < trail.size(); first += run) {
        std::uint32_t run_all = 0;
        std::uint32_t run_diagonal = 0;
        for (const Step step : trail.subspan(first, std::min(run, trail.size() - first))) {
            run_all += step.cost();
            run_diagonal += step.cost() & -(static_cast<std::uint32_t>(step.direction()) / first_diagonal & 1);
        }
        all += run_all;
        diagonal += run_diagonal;
    }
    if (lattice.corners() == 0) diagonal = 0;
    return (static_cast<double>(all - diagonal) + std::numbers::sqrt2 * static_cast<double>(diagonal)) /
           Cost::units_per_one;
}

}  // namespace

Route route_along(const Board& board, Site start, std::span<Step> trail, RouteStatus status,
                  const RouteOptions& options) {
    if (options.straight) straighten(board, start, trail);
    const Lattice& lattice = board.lattice();
    Route route{.status = status, .cells = std::vector<Cell>(trail.size() + 1), .cost = price(lattice, trail)};
    Cell* cell = route.cells.data();
    *cell = lattice.cell(start);
    if (lattice.topology().shape == CellShape::square && board.jumps().empty()) {
        Cell at = *cell;
        for (const Step step : trail) *++cell = at += {offsets[step.direction()].x, offsets[step.direction()].y};
        return route;
    }
    for (const Step step : trail) {
        start = step.direction() == Step::link ? board.jumps().at(start).to : start + offsets[step.direction()];
        *++cell = lattice.cell(start);
    }
    return route;
}

}  // namespace tw::routing
