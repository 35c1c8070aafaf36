#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// Lets a `Cell` be the key of an unordered container.
struct CellHash {
    /// Quick, and no defence against keys that are chosen to collide.
    std::size_t operator()(Cell cell) const noexcept {
        return static_cast<std::size_t>(cell.x) + static_cast<std::size_t>(cell.y) * 0x9E37'79B1U;
    }
};

/// Calls `visit(cell)` for each cell of a rectangle, row by row.
template <class Visit>
void for_each_cell(const CellRect& area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(Cell{x, y});
    }
}

/// A value for every cell: `Value{}` until it is written. One rectangle is kept as an array, and whatever is written
/// outside it in small blocks, so that an infinite map costs what it holds.
template <class Value>
class CellTable {
public:
    CellTable() = default;
    /// Keeps `dense` as the array, and takes its memory now.
    explicit CellTable(CellRect dense) : area_(dense), dense_(static_cast<std::size_t>(dense.width) * dense.height) {}

    CellTable(CellTable&&) noexcept = default;             ///< Leaves the other fit only to destroy or assign to.
    CellTable& operator=(CellTable&&) noexcept = default;  ///< The same.

    /// Never takes memory, so any number of threads may call it.
    [[nodiscard]] Value at(Cell cell) const {
        if (area_.contains(cell)) return dense_[dense_index(cell)];
        const auto found = blocks_.find(block_of(cell));
        return found == blocks_.end() ? Value{} : found->second[block_index(cell)];
    }
    /// Where a cell of the array is kept; null for any other.
    [[nodiscard]] const Value* find(Cell cell) const {
        return area_.contains(cell) ? &dense_[dense_index(cell)] : nullptr;
    }
    /// Makes room for the cell if need be. The reference lasts as long as the table.
    [[nodiscard]] Value& operator[](Cell cell) {
        if (area_.contains(cell)) return dense_[dense_index(cell)];
        if (last_ == nullptr || last_->first != block_of(cell)) last_ = &*blocks_.try_emplace(block_of(cell)).first;
        return last_->second[block_index(cell)];
    }

private:
    static constexpr int side = 16;
    using Block = std::array<Value, side * side>;
    static Cell block_of(Cell cell) { return {floor_div(cell.x, side), floor_div(cell.y, side)}; }
    static std::size_t block_index(Cell cell) { return (cell.y & (side - 1)) * side + (cell.x & (side - 1)); }
    [[nodiscard]] std::size_t dense_index(Cell cell) const {
        return static_cast<std::size_t>(cell.y - area_.y) * area_.width + (cell.x - area_.x);
    }

    CellRect area_;
    std::vector<Value> dense_;
    std::unordered_map<Cell, Block, CellHash> blocks_;
    std::pair<const Cell, Block>* last_ = nullptr;
};

}  // namespace tw
