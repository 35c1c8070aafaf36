#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/path/grid.hpp>

#include "board.hpp"
#include "planner.hpp"
#include "pool.hpp"

namespace tw {

using routing::Site;

struct Grid::State {
    explicit State(const GridDef& def) : board(def.topology, def.bounds) {}

    /// Applies `change` to the site of `cell`, if that is in bounds.
    template <class Change>
    Result<> edit(Cell cell, Change change) {
        return board.site_of(cell).transform([&](Site site) {
            change(site);
            repair();
        });
    }

    void repair() {
        if (index) index->repair(board);
    }

    routing::Board board;
    std::optional<routing::Index> index;
    routing::Pool<routing::Planner> planners;
};

namespace {

bool within_limits(CellRect area) {
    const auto fits = [](std::int64_t low, std::int64_t size) {
        return size >= 0 && low >= -limits::cell_coordinate && low + size - 1 <= limits::cell_coordinate;
    };
    return fits(area.x, area.width) && fits(area.y, area.height);
}

std::string describe_area(CellRect area) {
    return std::format("{}x{} cells at {},{}", area.width, area.height, area.x, area.y);
}

}  // namespace

Result<Grid> Grid::create(const GridDef& def) {
    if (!within_limits(def.bounds)) {
        return fail(std::format("a grid of {} has a negative size or reaches beyond {} cells from 0,0",
                                describe_area(def.bounds), limits::cell_coordinate));
    }
    auto state = std::make_unique<State>(def);
    if (!def.fill.is_blocked()) {
        if (Size{def.bounds.width, def.bounds.height}.area() > limits::map_cells) {
            return fail(std::format("a grid of {} must start blocked: the limit is {} open cells",
                                    describe_area(def.bounds), limits::map_cells));
        }
        state->board.set_costs(def.bounds, {&def.fill, 1});
    }
    return Grid(std::move(state));
}

Grid::Grid(std::unique_ptr<State> state) : state_(std::move(state)) {}
Grid::Grid(Grid&& other) noexcept = default;
Grid& Grid::operator=(Grid&& other) noexcept = default;
Grid::~Grid() = default;

const routing::Board& Grid::board() const { return state_->board; }
CellRect Grid::bounds() const { return board().bounds(); }
Topology Grid::topology() const { return board().lattice().topology(); }
std::uint64_t Grid::revision() const { return board().revision(); }

Cost Grid::cost(Cell cell) const {
    return Cost::from_units(bounds().contains(cell) ? board().cost(board().lattice().site(cell)) : 0);
}

bool Grid::can_step(Cell from, Cell to) const {
    if (!bounds().contains(from) || !bounds().contains(to)) return false;
    const routing::Lattice& lattice = board().lattice();
    const std::optional<int> direction = lattice.direction(lattice.site(to) - lattice.site(from));
    return direction && (board().steps(lattice.site(from)) >> *direction & 1) != 0;
}

unsigned Grid::steps(Cell from) const {
    const routing::Lattice& lattice = board().lattice();
    return bounds().contains(from) ? lattice.by_neighbour(board().steps(lattice.site(from))) : 0;
}

Cost Grid::least_cost() const {
    return board().census().empty() ? Cost::blocked() : Cost::from_units(board().least_cost());
}

bool Grid::is_warp(Cell cell) const { return bounds().contains(cell) && board().is_warp(board().lattice().site(cell)); }

std::optional<Link> Grid::link(Cell from) const {
    if (!bounds().contains(from)) return std::nullopt;
    const auto found = board().jumps().find(board().lattice().site(from));
    if (found == board().jumps().end()) return std::nullopt;
    Link link{.to = board().lattice().cell(found->second.to)};
    if (found->second.toll != 0) link.toll = Cost::from_units(found->second.toll);
    return link;
}

Receipt<> Grid::set_cost(Cell cell, Cost cost) {
    return state_->edit(cell, [&](Site site) { state_->board.set_cost(site, cost); });
}

Receipt<> Grid::set_costs(CellRect area, std::span<const Cost> costs) {
    return board().check_area(area, costs.size()).transform([&] {
        state_->board.set_costs(area, costs);
        state_->repair();
    });
}

Receipt<> Grid::set_step_closed(Cell from, Cell to, bool closed) {
    return board().direction_between(from, to).and_then([&](int direction) {
        return state_->edit(from, [&](Site site) { state_->board.set_closed(site, direction, closed); });
    });
}

Receipt<> Grid::set_closed_steps(CellRect area, std::span<const std::uint8_t> closed) {
    return board().check_area(area, closed.size()).transform([&] {
        state_->board.set_closed(area, closed);
        state_->repair();
    });
}

Receipt<> Grid::set_wall(Cell a, Cell b, bool wall) {
    return set_step_closed(a, b, wall).and_then([&] -> Result<> { return set_step_closed(b, a, wall); });
}

Receipt<> Grid::set_warp(Cell cell, bool warp) {
    return state_->edit(cell, [&](Site site) { state_->board.set_warp(site, warp); });
}

Receipt<> Grid::set_link(Cell from, std::optional<Link> link) {
    std::optional<routing::Jump> jump;
    if (link) {
        const Result<Site> to = board().site_of(link->to);
        if (!to) return fail(to.error());
        if (link->toll == Cost::blocked()) return fail("a link's toll cannot be blocked: remove the link instead");
        jump = {*to, link->toll ? link->toll->units() : 0};
    }
    return state_->edit(from, [&](Site site) { state_->board.set_jump(site, jump); });
}

Result<Route> Grid::find_route(Cell from, Cell to, const RouteOptions& options) const {
    return find_route_to_any(from, {&to, 1}, options);
}

Result<Route> Grid::find_route_to_any(Cell from, std::span<const Cell> goals, const RouteOptions& options) const {
    return routing::Question::ask(board(), from, goals, options).transform([&](const routing::Question& question) {
        const routing::Index* index = state_->index ? &*state_->index : nullptr;
        return state_->planners.lend([&](routing::Planner& planner) { return planner.plan(board(), index, question); });
    });
}

Result<std::vector<ReachedCell>> Grid::cells_within(Cell from, double budget) const {
    const Result<Site> start = board().site_of(from);
    if (!start) return fail(start.error());
    if (!(budget >= 0)) return fail(std::format("a movement budget must be 0 or more, not {}", budget));
    const double scale = board().lattice().weight_of_one();
    const auto limit = static_cast<routing::Weight>(std::min(budget * scale, 0.5 * routing::endless));
    return state_->planners.lend([&](routing::Planner& planner) {
        routing::CellSearch& search = planner.cell_search();
        std::int64_t work = unlimited;
        search.begin(board(), *start, {}, limit);
        search.advance(work);
        std::vector<ReachedCell> cells;
        search.for_each_reached([&](Site site, routing::Weight weight) {
            cells.push_back({board().lattice().cell(site), static_cast<double>(weight) / scale});
        });
        std::ranges::sort(cells, routing::ReadingOrder{}, &ReachedCell::cell);
        return cells;
    });
}

bool Grid::prepare(std::int64_t work) {
    if (!state_->index) state_->index.emplace();
    state_->index->prepare(state_->board, work);
    return prepared();
}

bool Grid::prepared() const { return state_->index && state_->index->complete(); }

std::size_t Grid::memory_bytes() const {
    return board().memory_bytes() + (state_->index ? state_->index->memory_bytes() : 0) +
           state_->planners.memory_bytes();
}

}  // namespace tw
