#pragma once

#include <cstddef>
#include <span>

#include <tilewalk/map/tile_ref.hpp>

namespace tw::detail {

/// The cells of a finite layer. Unlike a vector it takes memory that the system has already zeroed, so a layer is not
/// written twice as it loads, and pages that hold no tile need never exist.
class CellArray {
public:
    CellArray() = default;
    explicit CellArray(std::size_t count);
    CellArray(const CellArray& other);
    CellArray(CellArray&& other) noexcept;
    CellArray& operator=(CellArray other) noexcept;
    ~CellArray();

    [[nodiscard]] std::span<TileRef> span() { return cells_; }
    [[nodiscard]] std::span<const TileRef> span() const { return cells_; }
    bool operator==(const CellArray& other) const;

private:
    std::span<TileRef> cells_;
};

}  // namespace tw::detail
