#include <algorithm>
#include <numbers>

#include <tilewalk/nav/nav_grid.hpp>

namespace tw {
namespace {

/// Maps are measured in squares of this side, so that one shape does not slow down a whole map of plain cells.
constexpr int patch_side = 16;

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

template <class Visit>
void for_each_patch(const Landscape& landscape, Visit visit) {
    for (const CellRect& part : landscape.parts_of(landscape.bounds())) {
        for (int y = part.y; y < part.bottom(); y += patch_side) {
            for (int x = part.x; x < part.right(); x += patch_side)
                visit(part.intersection({x, y, patch_side, patch_side}));
        }
    }
}

/// How many cells away a change can matter to a body. Staggered rows are half a cell apart.
int influence(const Body& body, const CellGeometry& cells) {
    return cells.boxes() ? body.span() / 2 + 1 : body.span() + 4;
}

}  // namespace

NavGrid::NavGrid(const Level& level, const Mover& mover, Grid grid)
    : level_(&level), mover_(mover), body_(level.landscape().body_of(mover)), grid_(std::move(grid)) {}

Result<NavGrid> NavGrid::create(const Level& level, const Mover& mover) {
    const Landscape& landscape = level.landscape();
    Result<Grid> grid = Grid::create({.bounds = landscape.bounds().empty() ? CellRect{0, 0, 1, 1} : landscape.bounds(),
                                      .topology = topology_of(level.map().projection, mover),
                                      .fill = Cost::blocked()});
    if (!grid) return fail(grid.error().cause, level.map().file);
    NavGrid nav(level, mover, std::move(*grid));

    std::vector<CellRect> intricate;
    for_each_patch(landscape, [&](const CellRect& patch) {
        const bool plain = landscape.plain(patch.grown(influence(nav.body_, level.cells())));
        nav.measure_costs(patch, plain);
        if (!plain) intricate.push_back(patch);
    });
    for (const CellRect& patch : intricate) for_each_cell(patch, [&](Cell cell) { nav.measure_steps(cell); });
    nav.measure_warps();
    return nav;
}

void NavGrid::refresh(std::span<const CellRect> areas) {
    const int reach = influence(body_, level_->cells());
    for (const CellRect& area : areas) measure_costs(area.grown(reach).intersection(grid_.bounds()), false);
    for (const CellRect& area : areas) {
        for_each_cell(area.grown(reach + 1).intersection(grid_.bounds()), [&](Cell cell) { measure_steps(cell); });
    }
    const auto near_change = [&](Cell cell) {
        return std::ranges::any_of(areas, [&](const CellRect& area) { return area.grown(reach + 2).contains(cell); });
    };
    const auto affected = [&](const Warp& warp) { return std::ranges::any_of(warp.cells, near_change); };
    if (std::ranges::any_of(level_->warps(), affected)) measure_warps();
}

void NavGrid::measure_costs(const CellRect& area, bool plain) {
    const Landscape& landscape = level_->landscape();
    std::vector<Cost> costs;
    costs.reserve(static_cast<std::size_t>(area.width) * area.height);
    for_each_cell(area, [&](Cell cell) {
        const std::uint32_t units = body_.cost_of(landscape.at(cell));
        const bool fits = units != 0 && ((plain && body_.span() == 1) || landscape.fits(body_, spot(cell)));
        costs.push_back(Cost::from_units(fits ? units : 0));
    });
    if (!area.empty()) grid_.set_costs(area, costs);
}

bool NavGrid::fires_by_direction(Cell cell, Position movement) const {
    return level_->warp_at(cell, mover_, movement) != nullptr && level_->warp_at(cell, mover_) == nullptr;
}

void NavGrid::measure_steps(Cell cell) {
    if (!open(cell)) return;
    const Landscape& landscape = level_->landscape();
    const Box here = body_.box_at(spot(cell));
    scratch_.clear();
    landscape.gather(body_, here.grown(std::max(landscape.cells().size().x, landscape.cells().size().y)), scratch_);
    for (const Cell next : grid_.topology().neighbours(cell)) {
        if (!open(next)) continue;
        const Position movement = spot(next) - spot(cell);
        const bool blocked = scratch_.sweep(here, movement).has_value();
        grid_.set_step_closed(cell, next,
                              blocked || fires_by_direction(cell, movement) || fires_by_direction(next, movement));
    }
}

void NavGrid::measure_warps() {
    const auto for_each_warp_cell = [&](auto visit) {
        for (const Warp& warp : level_->warps()) {
            for (const Cell cell : warp.cells) {
                if (grid_.bounds().contains(cell)) visit(warp, cell);
            }
        }
    };
    for_each_warp_cell([&](const Warp&, Cell cell) {
        grid_.set_warp(cell, level_->warp_at(cell, mover_) != nullptr);
        measure_steps(cell);
        for (const Cell next : grid_.topology().neighbours(cell)) measure_steps(next);
    });
    approaches_.clear();
    for_each_warp_cell([&](const Warp& warp, Cell cell) { add_approaches(warp, cell); });
    approach_cells_.clear();
    for (const auto& [cell, ways] : approaches_) approach_cells_.push_back(cell);
    std::ranges::sort(approach_cells_, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
}

void NavGrid::add_approaches(const Warp& warp, Cell cell) {
    if (!open(cell)) return;
    if (warp.direction) {
        const Position push = to_position(level_->cells().from_drawn(offset_of(*warp.direction)));
        if (level_->warp_at(cell, mover_, push) == &warp) approaches_[cell].push_back({&warp, cell, push, 0});
    }
    for (const Cell from : grid_.topology().neighbours(cell)) {
        const Position heading = spot(cell) - spot(from);
        if (!open(from) || level_->warp_at(cell, mover_, heading) != &warp) continue;
        // The grid has closed the steps that fire a warp by their direction, so it cannot say if they are possible.
        const bool possible = grid_.is_warp(cell)
                                  ? grid_.can_step(from, cell)
                                  : !across_corner(from, cell) && !fires_by_direction(from, heading) &&
                                        level_->landscape().clear_way(body_, spot(from), spot(cell), scratch_);
        if (possible) approaches_[from].push_back({&warp, cell, heading, step_cost(from, cell)});
    }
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

std::span<const Approach> NavGrid::approaches(Cell cell) const {
    const auto found = approaches_.find(cell);
    return found == approaches_.end() ? std::span<const Approach>{} : found->second;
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
