#include <algorithm>
#include <numbers>
#include <ranges>
#include <set>

#include <tilewalk/nav/nav_grid.hpp>

#include "clearance.hpp"

namespace tw {
namespace {

/// In rows or columns: a step across the corner of a diamond skips one.
constexpr int longest_step = 2;

Topology topology_of(const Projection& projection, const Mover& mover) {
    Topology topology{.diagonals = mover.directions == 8};
    if (!projection.staggered()) return topology;
    topology.shape = projection.orientation == Orientation::hexagonal ? CellShape::hexagon : CellShape::diamond;
    const bool odd = projection.stagger_index == StaggerIndex::odd;
    if (projection.stagger_axis == StaggerAxis::y) {
        topology.shifted = odd ? Shifted::odd_rows : Shifted::even_rows;
    } else {
        topology.shifted = odd ? Shifted::odd_columns : Shifted::even_columns;
    }
    return topology;
}

/// Squares that are small enough for the cache, and large beside the margin that the body adds to each.
template <class Visit>
void for_each_patch(const Landscape& landscape, const Body& body, Visit visit) {
    const int side = 128 * (1 + body.span() / 32);
    for (const CellRect& part : landscape.parts_of(landscape.bounds())) {
        for (int y = part.y; y < part.bottom(); y += side) {
            for (int x = part.x; x < part.right(); x += side) visit(part.intersection({x, y, side, side}));
        }
    }
}

/// How many cells away a change can matter to a body and its steps. Staggered rows are half a cell apart.
int influence(const Body& body, const CellGeometry& cells) {
    return cells.boxes() ? body.span() / 2 + 2 : body.span() + 5;
}

/// The steps that are hindered and that the grid would allow. It is faster where no step is closed.
std::uint8_t steps_to_close(const Hindrances& hindrances, Topology topology, Cell cell) {
    const Neighbours neighbours = topology.neighbours(cell);
    unsigned room = 0;
    for (std::size_t i = 0; i < neighbours.size(); ++i)
        room |= hindrances[neighbours[i]] < Hindrances::no_room ? 1U << i : 0;
    // Corner i lies between edges i and i + 1.
    const unsigned edges = room & 0x0f;
    if (neighbours.size() == 8) room &= 0x0f | (edges & (edges >> 1 | edges << 3)) << 4;
    return static_cast<std::uint8_t>(hindrances[cell] & room);
}

}  // namespace

NavGrid::NavGrid(const Level& level, const Mover& mover, Grid grid)
    : level_(&level),
      mover_(mover),
      body_(level.landscape().body_of(mover)),
      grid_(std::move(grid)),
      clearance_(std::make_unique<Clearance>(level.landscape(), body_, grid_.topology())) {}

NavGrid::NavGrid(NavGrid&& other) noexcept = default;
NavGrid& NavGrid::operator=(NavGrid&& other) noexcept = default;
NavGrid::~NavGrid() = default;

Result<NavGrid> NavGrid::create(const Level& level, const Mover& mover) {
    const Landscape& landscape = level.landscape();
    Result<Grid> grid = Grid::create({.bounds = landscape.bounds().empty() ? CellRect{0, 0, 1, 1} : landscape.bounds(),
                                      .topology = topology_of(level.map().projection, mover),
                                      .fill = Cost::blocked()});
    if (!grid) return fail(grid.error().cause, level.map().file);
    NavGrid nav(level, mover, std::move(*grid));

    for_each_patch(landscape, nav.body_, [&](const CellRect& patch) { nav.measure(patch); });
    nav.measure_warps(std::views::iota(0UZ, level.warps().size()) | std::ranges::to<std::vector>());
    return nav;
}

void NavGrid::refresh(std::span<const CellRect> areas) {
    std::set<std::size_t> warps;
    for (const CellRect& area : areas) {
        const CellRect changed = area.grown(influence(body_, level_->cells()));
        if (changed.overlaps(grid_.bounds())) measure(changed.intersection(grid_.bounds()));
        if (level_->warps().empty()) continue;
        for_each_cell(changed.grown(longest_step).intersection(grid_.bounds()),
                      [&](Cell cell) { warps.insert_range(level_->warps_in(cell)); });
    }
    measure_warps(std::ranges::to<std::vector>(warps));
}

void NavGrid::measure(const CellRect& area) {
    const Hindrances hindrances = clearance_->measure(area.grown(longest_step));
    const Topology topology = grid_.topology();
    std::vector<Cost> costs;
    std::vector<std::uint8_t> closed;
    for_each_cell(area, [&](Cell cell) {
        const bool fits = hindrances[cell] < Hindrances::no_room;
        costs.push_back(Cost::from_units(fits ? body_.cost_of(level_->landscape().at(cell)) : 0));
        closed.push_back(fits && hindrances[cell] != 0 ? steps_to_close(hindrances, topology, cell) : 0);
    });
    grid_.set_costs(area, costs);
    grid_.set_closed_steps(area, closed);
}

bool NavGrid::across_corner(Cell from, Cell to) const {
    const CellGeometry& cells = level_->cells();
    if (cells.boxes()) return from.x != to.x && from.y != to.y;
    const Position movement = spot(to) - spot(from);
    return cells.projection().orientation == Orientation::staggered && (movement.x == 0 || movement.y == 0);
}

double NavGrid::step_cost(Cell from, Cell to) const {
    return grid_.cost(to).value() * (across_corner(from, to) ? std::numbers::sqrt2 : 1);
}

std::optional<Cell> NavGrid::entry_cell(Position feet) const {
    Obstacles scratch;
    const auto in_plain_reach = [&](Cell cell) {
        return level_->landscape().clear_way(body_, feet, spot(cell), scratch);
    };
    const Cell own = level_->cells().cell_at(feet);
    if (open(own) && (spot(own) == feet || in_plain_reach(own))) return own;

    std::optional<Cell> best;
    const auto distance = [&](Cell cell) { return dot(spot(cell) - feet, spot(cell) - feet); };
    for_each_cell(CellRect{own.x, own.y, 1, 1}.grown(2), [&](Cell cell) {
        if (standable(cell) && (!best || distance(cell) < distance(*best)) && in_plain_reach(cell)) best = cell;
    });
    return best;
}

}  // namespace tw
