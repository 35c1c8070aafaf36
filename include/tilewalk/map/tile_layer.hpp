#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>
#include <tilewalk/map/cell_array.hpp>
#include <tilewalk/map/tile_ref.hpp>

namespace tw {

/// The cells of a tile layer: one array on a finite map, and only the blocks in use on an infinite one.
class TileLayer {
public:
    /// The side of an infinite layer's blocks, which are aligned to multiples of it.
    static constexpr int block_side = 16;

    /// A rectangle of stored cells, row by row.
    struct Block {
        CellRect area;                   ///< In the layer's cells.
        std::span<const TileRef> cells;  ///< They last until the layer is changed.

        /// The cell must lie within `area`.
        [[nodiscard]] TileRef at(Cell cell) const {
            return cells[static_cast<std::size_t>(cell.y - area.y) * area.width + (cell.x - area.x)];
        }
    };

    /// An infinite layer, all empty.
    TileLayer() = default;
    /// A finite layer, all empty.
    explicit TileLayer(Size size, Cell corner = {});
    /// A finite layer from a plain array of tile ids, row by row; 0 is an empty cell.
    [[nodiscard]] static Result<TileLayer> from_gids(Size size, std::span<const int> gids);

    /// Whether it grows to hold any cell that is set.
    [[nodiscard]] bool infinite() const { return infinite_; }
    /// A finite layer's rectangle, or the smallest one around an infinite layer's blocks.
    [[nodiscard]] CellRect bounds() const { return bounds_; }
    /// The tile in a cell; empty outside the layer.
    [[nodiscard]] TileRef at(Cell cell) const;
    /// Changes a cell. Returns false, and does nothing, outside a finite layer or past `limits::cell_coordinate`.
    bool set(Cell cell, TileRef tile);
    /// Copies the tiles of a block, but not its empty cells. Returns false if `set` would refuse a part of its area.
    bool paste(const Block& block);
    /// How many cells hold a tile. It looks at each one that is stored.
    [[nodiscard]] std::int64_t count_nonempty() const;

    /// The stored blocks that overlap `area`, from top to bottom and then left to right. A finite layer is one block.
    /// The time taken follows the blocks found, not the size of `area`.
    [[nodiscard]] std::vector<Block> blocks(CellRect area) const;
    /// Calls `visit(cell, tile)` for each cell that holds a tile, block by block.
    template <class Visit>
    void for_each(Visit visit) const {
        for (const Block& block : blocks(bounds_)) {
            const TileRef* tile = block.cells.data();
            for (int y = block.area.y; y < block.area.bottom(); ++y) {
                for (int x = block.area.x; x < block.area.right(); ++x, ++tile) {
                    if (!tile->empty()) visit(Cell{x, y}, *tile);
                }
            }
        }
    }
    /// @{ A finite layer's cells, row by row. An infinite layer gives none.
    [[nodiscard]] std::span<TileRef> cells() { return dense_.span(); }
    [[nodiscard]] std::span<const TileRef> cells() const { return dense_.span(); }
    /// @}

    bool operator==(const TileLayer&) const = default;  ///< Compares every member.

private:
    using BlockKey = std::pair<int, int>;  // Row, then column.
    using BlockCells = std::array<TileRef, std::size_t{block_side} * block_side>;

    [[nodiscard]] CellRect writable_area() const;
    BlockCells& stored_block(BlockKey key);
    void drop_if_empty(BlockKey key);

    bool infinite_ = true;
    CellRect bounds_;
    detail::CellArray dense_;
    std::map<BlockKey, BlockCells> sparse_;  // Each holds at least one tile.
};

/// The first cell of the block of an infinite layer that holds a cell.
[[nodiscard]] constexpr Cell block_corner(Cell cell) {
    return Cell{floor_div(cell.x, TileLayer::block_side), floor_div(cell.y, TileLayer::block_side)} *
           TileLayer::block_side;
}

}  // namespace tw
