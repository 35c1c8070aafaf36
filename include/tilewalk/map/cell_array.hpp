#pragma once

#include <cstddef>
#include <span>

#include <tilewalk/map/tile_ref.hpp>

/// What the public headers are built from. It is no part of the interface, and may change.
namespace tw::detail {

/// The cells of a finite layer. Unlike a vector it takes memory that the system has already zeroed, so a layer is not
/// written twice as it loads, and pages that hold no tile need never exist.
class CellArray {
public:
    CellArray() = default;
    /// All empty. Throws `std::bad_alloc`, as a vector does.
    explicit CellArray(std::size_t count);
    /// @{ A copy has cells of its own, and a move leaves the other with none.
    CellArray(const CellArray& other);
    CellArray(CellArray&& other) noexcept;  ///< Leaves the other fit only to destroy or assign to.
    CellArray& operator=(CellArray other) noexcept;
    /// @}
    ~CellArray();

    /// @{ All the cells, which stay where they are if the array is moved.
    [[nodiscard]] std::span<TileRef> span() { return cells_; }
    [[nodiscard]] std::span<const TileRef> span() const { return cells_; }
    /// @}
    /// Cell by cell.
    bool operator==(const CellArray& other) const;

private:
    std::span<TileRef> cells_;
};

}  // namespace tw::detail
