#include <algorithm>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/map/tile_layer.hpp>

namespace tw {
namespace {

constexpr int stored_side = TileLayer::block_side;

std::pair<int, int> block_holding(Cell cell) {
    return {floor_div(cell.y, stored_side), floor_div(cell.x, stored_side)};
}

CellRect block_area(std::pair<int, int> key) {
    return {key.second * stored_side, key.first * stored_side, stored_side, stored_side};
}

std::size_t index_within(CellRect area, Cell cell) {
    return static_cast<std::size_t>(cell.y - area.y) * area.width + (cell.x - area.x);
}

std::span<const TileRef> row_of(const TileLayer::Block& block, CellRect part, int y) {
    return block.cells.subspan(index_within(block.area, {part.x, y}), part.width);
}

bool has_tile_in(const TileLayer::Block& block, CellRect area) {
    const CellRect part = block.area.intersection(area);
    for (int y = part.y; y < part.bottom(); ++y) {
        if (!std::ranges::all_of(row_of(block, part, y), [](TileRef tile) { return tile.empty(); })) return true;
    }
    return false;
}

/// Puts a block's tiles over the cells of `area`.
void overlay(const TileLayer::Block& block, CellRect area, std::span<TileRef> cells) {
    const CellRect part = block.area.intersection(area);
    for (int y = part.y; y < part.bottom(); ++y) {
        const std::span<const TileRef> row = row_of(block, part, y);
        TileRef* const target = &cells[index_within(area, {part.x, y})];
        if (std::all_of(target, target + part.width, [](TileRef tile) { return tile.empty(); })) {
            std::ranges::copy(row, target);  // The usual case, and the faster.
        } else {
            std::transform(row.begin(), row.end(), target, target,
                           [](TileRef above, TileRef below) { return above.empty() ? below : above; });
        }
    }
}

}  // namespace

TileLayer::TileLayer(Size size, Cell corner)
    : infinite_(false),
      bounds_{corner.x, corner.y, std::max(size.width, 0), std::max(size.height, 0)},
      dense_(static_cast<std::size_t>(bounds_.width) * bounds_.height) {}

Result<TileLayer> TileLayer::from_gids(Size size, std::span<const int> gids) {
    if (size.width < 0 || size.height < 0 || size.area() != std::ssize(gids)) {
        return fail(
            std::format("{} tile ids do not fill a layer of {}x{} cells", gids.size(), size.width, size.height));
    }
    if (size.area() > limits::map_cells || std::max(size.width, size.height) > limits::cell_coordinate) {
        return fail(std::format("a layer of {}x{} cells is past the limit", size.width, size.height));
    }
    const auto wrong = std::ranges::find_if(gids, [](int gid) { return TileRef(gid).gid() != gid; });
    if (wrong != gids.end()) {
        const auto index = wrong - gids.begin();
        return fail(
            std::format("{} in cell ({}, {}) is not a tile id", *wrong, index % size.width, index / size.width));
    }
    TileLayer layer(size);
    std::ranges::transform(gids, layer.cells().begin(), [](int gid) { return TileRef(gid); });
    return layer;
}

TileRef TileLayer::at(Cell cell) const {
    if (!bounds_.contains(cell)) return {};
    if (!infinite_) return cells()[index_within(bounds_, cell)];
    const auto found = sparse_.find(block_holding(cell));
    return found == sparse_.end() ? TileRef() : found->second[index_within(block_area(found->first), cell)];
}

bool TileLayer::set(Cell cell, TileRef tile) {
    if (!writable_area().contains(cell)) return false;
    if (!infinite_) {
        cells()[index_within(bounds_, cell)] = tile;
    } else if (const BlockKey key = block_holding(cell); !tile.empty() || sparse_.contains(key)) {
        stored_block(key)[index_within(block_area(key), cell)] = tile;
        if (tile.empty()) drop_if_empty(key);
    }
    return true;
}

bool TileLayer::paste(const Block& block) {
    const CellRect area = block.area.intersection(writable_area());
    if (area.empty()) return block.area.empty();
    if (!infinite_) {
        overlay(block, bounds_, cells());
        return area == block.area;
    }
    const BlockKey first = block_holding(area.corner());
    const BlockKey last = block_holding({area.right() - 1, area.bottom() - 1});
    for (BlockKey key = first; key.first <= last.first; ++key.first) {
        for (key.second = first.second; key.second <= last.second; ++key.second) {
            if (has_tile_in(block, block_area(key))) overlay(block, block_area(key), stored_block(key));
        }
    }
    return area == block.area;
}

std::int64_t TileLayer::count_nonempty() const {
    std::int64_t count = 0;
    for (const Block& block : blocks(bounds_)) {
        count += std::ranges::count_if(block.cells, [](TileRef tile) { return !tile.empty(); });
    }
    return count;
}

std::vector<TileLayer::Block> TileLayer::blocks(CellRect area) const {
    area = area.intersection(bounds_);
    if (area.empty()) return {};
    if (!infinite_) return {{bounds_, cells()}};

    const BlockKey first = block_holding(area.corner());
    const BlockKey last = block_holding({area.right() - 1, area.bottom() - 1});
    std::vector<Block> found;
    for (auto block = sparse_.lower_bound(first); block != sparse_.end() && block->first <= last;) {
        const auto [row, column] = block->first;
        if (column < first.second || column > last.second) {
            block = sparse_.lower_bound({column < first.second ? row : row + 1, first.second});
        } else {
            found.push_back({block_area(block->first), block->second});
            ++block;
        }
    }
    return found;
}

CellRect TileLayer::writable_area() const {
    constexpr int most = limits::cell_coordinate;
    return infinite_ ? CellRect::from_edges(-most, -most, most, most) : bounds_;
}

TileLayer::BlockCells& TileLayer::stored_block(BlockKey key) {
    const auto [block, added] = sparse_.try_emplace(key);
    if (added) bounds_ = bounds_.united(block_area(key));
    return block->second;
}

void TileLayer::drop_if_empty(BlockKey key) {
    if (!std::ranges::all_of(sparse_.at(key), &TileRef::empty)) return;
    sparse_.erase(key);
    if (bounds_.grown(-1).intersection(block_area(key)) == block_area(key)) return;
    bounds_ = {};
    for (const auto& [other, cells] : sparse_) bounds_ = bounds_.united(block_area(other));
}

}  // namespace tw
