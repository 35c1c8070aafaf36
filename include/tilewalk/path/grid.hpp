#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <tilewalk/base/cost.hpp>
#include <tilewalk/base/format.hpp>
#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>
#include <tilewalk/path/route.hpp>
#include <tilewalk/path/topology.hpp>

namespace tw {

namespace routing {
class Board;
}

/// What `Grid::create` makes.
struct GridDef {
    CellRect bounds;    ///< Its cells, which may have negative coordinates.
    Topology topology;  ///< Squares with 8 neighbours by default.
    /// What every cell costs at first. Memory is spent only near cells that are open, so an infinite map is a grid
    /// with vast bounds that starts blocked.
    Cost fill;
};

/// A one-way jump to a distant cell.
struct Link {
    Cell to;                   ///< Where it lands, within the bounds.
    std::optional<Cost> toll;  ///< Free if absent. The cost of the cell that it lands on is not paid.

    friend bool operator==(const Link&, const Link&) = default;  ///< Compares every member.
};

/// Cells with costs, and the cheapest routes between them.
///
/// A step costs its length times the cost of the cell it enters. A diagonal step is allowed only if both ways round
/// its corner are, and neither passes over a warp.
///
/// **Determinism.** Every answer is a function of the question and of what the grid holds now: bounds, topology, costs,
/// closed steps, warps and links. Which of two equal routes comes back never depends on the order of earlier edits,
/// on whether or how far the grid is prepared, on threads, or on the processor.
///
/// **Threads.** Any number may call the const functions at once. The others need the grid to themselves.
///
/// A function that takes a cell and returns a `Result` fails, and changes nothing, if the cell is out of bounds.
class Grid {
public:
    /// As the work for `prepare`, all that there is.
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    /// Fails if the bounds pass `limits::cell_coordinate`, or if more than `limits::map_cells` would start open.
    [[nodiscard]] static Result<Grid> create(const GridDef& def);
    Grid(Grid&& other) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    Grid& operator=(Grid&& other) noexcept;  ///< The same.
    ~Grid();

    /// @{ As in its `GridDef`. Neither ever changes.
    [[nodiscard]] CellRect bounds() const;
    [[nodiscard]] Topology topology() const;
    /// @}
    /// Grows with every edit that changes something.
    [[nodiscard]] std::uint64_t revision() const;
    /// Blocked outside the bounds.
    [[nodiscard]] Cost cost(Cell cell) const;
    /// Whether a mover that stands on `from` may step to its neighbour `to`.
    [[nodiscard]] bool can_step(Cell from, Cell to) const;
    /// The same for all the neighbours at once: bit i stands for the i-th of `Topology::neighbours`.
    [[nodiscard]] unsigned steps(Cell from) const;
    /// The cost of the cheapest open cell; blocked if there is none.
    [[nodiscard]] Cost least_cost() const;
    /// What `set_warp` has said; false outside the bounds.
    [[nodiscard]] bool is_warp(Cell cell) const;
    /// The one that leaves a cell, if there is one.
    [[nodiscard]] std::optional<Link> link(Cell from) const;

    /// Sets what entering a cell costs, or blocks it.
    Receipt<> set_cost(Cell cell, Cost cost);
    /// Sets all of `area` from `costs`, which holds it row by row. Much faster than one cell at a time.
    Receipt<> set_costs(CellRect area, std::span<const Cost> costs);
    /// Closes or reopens the step from one cell to its neighbour, in that direction only: a ledge.
    Receipt<> set_step_closed(Cell from, Cell to, bool closed);
    /// Sets which steps are closed for all of `area`, row by row, with bits as in `steps`. Much faster than one step at
    /// a time.
    Receipt<> set_closed_steps(CellRect area, std::span<const std::uint8_t> closed);
    /// Closes or reopens the steps both ways between two neighbours.
    Receipt<> set_wall(Cell a, Cell b, bool wall);
    /// A route that steps onto a warp ends there or takes its link, so other routes go round it. A route that starts or
    /// lands on a warp walks off it.
    Receipt<> set_warp(Cell cell, bool warp);
    /// Sets or removes the link that leaves `from`. A route may take it or, unless the cell is a warp, walk on.
    Receipt<> set_link(Cell from, std::optional<Link> link);

    /// The cheapest route.
    [[nodiscard]] Result<Route> find_route(Cell from, Cell to, const RouteOptions& options = {}) const;
    /// The cheapest route to any of `goals`; of equally cheap ones, to the first listed.
    [[nodiscard]] Result<Route> find_route_to_any(Cell from, std::span<const Cell> goals,
                                                  const RouteOptions& options = {}) const;
    /// Every cell that can be reached for `budget` or less, row by row.
    [[nodiscard]] Result<std::vector<ReachedCell>> cells_within(Cell from, double budget) const;

    /// Builds the index that makes long routes fast, and returns whether it is complete. It stops after about `work`
    /// units, each roughly a microsecond, and the next call carries on. Once it has been called, edits repair the index
    /// themselves, up to a fraction of a millisecond each; call it now and then to finish what a large edit left.
    bool prepare(std::int64_t work = unlimited);
    /// Whether `prepare` has nothing to do.
    [[nodiscard]] bool prepared() const;
    /// The memory held by the cells, the index and the idle scratch space of past queries.
    [[nodiscard]] std::size_t memory_bytes() const;

    /// The cells as the searches of this part see them. Not for use outside it.
    [[nodiscard]] const routing::Board& board() const;

private:
    struct State;
    explicit Grid(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace tw
