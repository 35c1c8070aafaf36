#pragma once

#include <vector>

#include <tilewalk/map/map.hpp>

#include "tile_looks.hpp"

namespace tw {

/// Finds the cells of one tile layer whose tiles may touch a part of the world.
class CellFinder {
public:
    /// Reads the pictures of all the layer's tiles, to learn how far they reach from their cells.
    [[nodiscard]] static Result<CellFinder> create(const TileLayer& layer, TileLooks& looks);

    /// Takes account of a tile that was put in a cell since.
    [[nodiscard]] Result<> add(const TileLayer& layer, Cell cell, TileLooks& looks);
    /// Replaces `cells` with those found, in the order that Tiled draws them.
    void find(const Map& map, const TileLayer& layer, WorldRect area, std::vector<Cell>& cells) const;

    /// Where Tiled draws a cell's tile: `Projection::tile_anchor`, but rounded if isometric tiles have an odd size.
    [[nodiscard]] WorldPoint anchor(const Projection& projection, Cell cell) const;
    /// The box around every tile's picture, relative to its cell's anchor.
    [[nodiscard]] WorldRect reach() const { return reach_; }

private:
    Result<> extend_reach(TileRef tile, TileLooks& looks);

    WorldRect reach_;
    int longest_side_ = 0;      // Of any tile.
    std::vector<Cell> blocks_;  // The corners of an infinite layer's blocks, by row and then column.
};

}  // namespace tw
