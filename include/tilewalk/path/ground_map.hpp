#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <tilewalk/path/grid.hpp>

namespace tw {

/// A kind of ground, numbered as the program likes. Every cell starts as kind 0, which no mover can enter.
using GroundKind = std::uint16_t;

/// How one kind of mover fares on a `GroundMap`.
struct MoverDef {
    /// What each kind of ground costs this mover, by its number. Kind 0, and those past the end, are blocked.
    std::vector<Cost> costs;
    /// The body covers this many cells each way, up to `GroundMap::largest_body`; above 1, the cells must be squares.
    /// Its place is that of its top left cell, and costs as much as the dearest cell under it.
    int body = 1;
};

/// One description of the ground, and a grid for each kind of mover that is kept up to date with it.
class GroundMap {
public:
    static constexpr int largest_body = 16;  ///< In cells each way.

    /// All of kind 0, with no movers. It fails as `Grid::create` does.
    [[nodiscard]] static Result<GroundMap> create(CellRect bounds, Topology topology = {});
    GroundMap(GroundMap&& other) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    GroundMap& operator=(GroundMap&& other) noexcept;  ///< The same.
    ~GroundMap();

    /// Returns the mover's grid, which lasts as long as this map. Query it, prepare it and give it warps, links and
    /// ledges, but leave its costs and walls to this map.
    [[nodiscard]] Result<Grid*> add_mover(MoverDef def);

    /// Kind 0 outside the bounds.
    [[nodiscard]] GroundKind kind(Cell cell) const;
    /// Changes a cell in every mover's grid. Fails outside the bounds.
    Receipt<> set_kind(Cell cell, GroundKind kind);
    /// Sets all of `area` from `kinds`, which holds it row by row.
    Receipt<> set_kinds(CellRect area, std::span<const GroundKind> kinds);
    /// A wall between two cells that share an edge, which no body can cross or straddle.
    Receipt<> set_wall(Cell a, Cell b, bool wall);

private:
    struct State;
    explicit GroundMap(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace tw
