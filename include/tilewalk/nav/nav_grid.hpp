#pragma once

#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include <tilewalk/level/level.hpp>
#include <tilewalk/path/grid.hpp>

namespace tw {

class Clearance;

/// A way to set off a warp from one cell: by a step, or by pushing where one stands.
struct Approach {
    const Warp* warp = nullptr;  ///< One of the level's; never null.
    Cell cell;                   ///< The warp's cell, which is the starting cell if there is only a push.
    Position heading;            ///< The movement that fires it.
    double cost = 0;             ///< Of the step; 0 for a push.
};

/// The route finder's picture of one map for one mover. It has a step exactly where the body can sweep from one spot
/// to the next without setting off a warp, so every route can be walked. The level must outlive it.
class NavGrid {
public:
    /// `mover` must pass its `check`.
    [[nodiscard]] static Result<NavGrid> create(const Level& level, const Mover& mover);
    NavGrid(NavGrid&& other) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    NavGrid& operator=(NavGrid&& other) noexcept;  ///< The same.
    ~NavGrid();

    /// @{ What it was created for, and that mover measured against the level.
    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] const Mover& mover() const { return mover_; }
    [[nodiscard]] const Body& body() const { return body_; }
    /// @}
    /// It has the level's cells, and knows of warps but not where they lead.
    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// The grid alone, which does not need the level.
    [[nodiscard]] Grid take_grid() && { return std::move(grid_); }
    /// Where the mover's feet are when it stands in a cell.
    [[nodiscard]] Position spot(Cell cell) const { return body_.spot(level_->cells(), cell); }
    /// Whether the mover fits at that spot. False outside the map.
    [[nodiscard]] bool open(Cell cell) const { return !grid_.cost(cell).is_blocked(); }
    /// Open, and not a warp that fires whichever way it is entered.
    [[nodiscard]] bool standable(Cell cell) const { return open(cell) && !grid_.is_warp(cell); }
    /// Whether two neighbours share only a corner.
    [[nodiscard]] bool across_corner(Cell from, Cell to) const;
    /// What a step between neighbours costs.
    [[nodiscard]] double step_cost(Cell from, Cell to) const;

    /// The cell to plan from for a body between spots: its own or else the nearest, if it can go straight there.
    [[nodiscard]] std::optional<Cell> entry_cell(Position feet) const;
    /// The cells from which a warp can be set off, row by row.
    [[nodiscard]] const std::vector<Cell>& approach_cells() const { return approach_cells_; }
    /// The ways to do so from one cell, if any. They last until the next `refresh`.
    [[nodiscard]] std::span<const Approach> approaches(Cell cell) const;

    /// Catches up with edits to some cells of the level, whose bounds must not have changed.
    void refresh(std::span<const CellRect> areas);
    /// See `Grid::prepare`.
    bool prepare(std::int64_t work) { return grid_.prepare(work); }

private:
    NavGrid(const Level& level, const Mover& mover, Grid grid);
    void measure(const CellRect& area);
    /// Those are indices into `Level::warps`, in order.
    void measure_warps(std::span<const std::size_t> warps);
    void close_steps_that_fire(Cell cell);
    void add_approaches(const Warp& warp, Cell cell);
    [[nodiscard]] bool fires_by_direction(Cell cell, Position movement) const;

    const Level* level_;
    Mover mover_;
    Body body_;
    Grid grid_;
    std::vector<Cell> approach_cells_;
    std::unordered_map<Cell, std::vector<Approach>, CellHash> approaches_;
    std::unique_ptr<Clearance> clearance_;
    Obstacles scratch_;
};

}  // namespace tw
