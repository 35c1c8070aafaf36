#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include <tilewalk/collide/obstacles.hpp>
#include <tilewalk/level/body.hpp>
#include <tilewalk/level/cell_table.hpp>
#include <tilewalk/level/footprints.hpp>
#include <tilewalk/map/map.hpp>

namespace tw {

/// Everything that a body can meet on one map. The mover and the route finder both ask here, so they always agree.
class Landscape {
public:
    /// All solid, until `set` says otherwise.
    Landscape(const Map& map, std::vector<std::string> terrain_names);

    /// The shape of the map's cells.
    [[nodiscard]] const CellGeometry& cells() const { return cells_; }
    /// Any cell may be asked for: outside the map it is solid.
    [[nodiscard]] Ground at(Cell cell) const { return ground_.at(cell); }
    /// What is solid of tiles and objects, other than whole cells.
    [[nodiscard]] const Footprints& footprints() const { return footprints_; }
    /// The names that `Ground::terrain` counts; the first is empty.
    [[nodiscard]] const std::vector<std::string>& terrain_names() const { return terrain_names_; }
    /// `mover` must pass its `check`. The body suits this map only.
    [[nodiscard]] Body body_of(const Mover& mover) const { return {mover, cells_, terrain_names_}; }

    /// The smallest rectangle around the map's cells.
    [[nodiscard]] CellRect bounds() const { return bounds_; }
    /// The parts of `area` that belong to the map, from the top down. On an infinite map they are its blocks with a
    /// tile.
    [[nodiscard]] std::vector<CellRect> parts_of(const CellRect& area) const;
    /// Whether a cell belongs to the map, solid or not.
    [[nodiscard]] bool holds(Cell cell) const {
        return bounds_.contains(cell) && (!infinite_ || blocks_.contains({block_corner(cell).y, block_corner(cell).x}));
    }
    /// The cells of the map whose centres a shape contains.
    [[nodiscard]] std::vector<Cell> cells_in(const Shape& shape) const;

    /// Adds to `obstacles` all that could stop `body` within `area`.
    void gather(const Body& body, const Box& area, Obstacles& obstacles) const;
    /// Adds the closed sides that `ground` would have if it lay in `cell`.
    void gather_sides(Cell cell, const Ground& ground, Obstacles& obstacles) const;
    /// Whether a body with its feet there overlaps nothing solid.
    [[nodiscard]] bool fits(const Body& body, Position feet) const;
    /// Whether it can go in a straight line between two places without touching anything. `scratch` is overwritten.
    [[nodiscard]] bool clear_way(const Body& body, Position from, Position to, Obstacles& scratch) const;

    /// Replaces a cell's ground. Routes learn only of edits that go through the `Level`.
    void set(Cell cell, Ground ground);
    /// Returns the cells that changed.
    CellRect set(const Owner& owner, Footprint footprint);
    /// Says whether an infinite map has the block that starts at `corner`.
    void set_block(Cell corner, bool held);

private:
    [[nodiscard]] bool open_to_all(const CellRect& area) const;

    CellGeometry cells_;
    bool infinite_;
    CellRect bounds_;
    std::set<std::pair<int, int>> blocks_;  // The corners of an infinite map's blocks, as y and x.
    CellTable<Ground> ground_;
    // A bit for each cell that can stop no mover, in squares of 8x8. It stays in the cache where `ground_` does not.
    CellTable<std::uint64_t> open_bits_;
    Footprints footprints_;
    std::vector<std::string> terrain_names_;
};

}  // namespace tw
