#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

#include <tilewalk/map/cell_array.hpp>

namespace tw::detail {

CellArray::CellArray(std::size_t count) {
    if (count == 0) return;
    auto* const memory = static_cast<TileRef*>(std::calloc(count, sizeof(TileRef)));
    if (memory == nullptr) throw std::bad_alloc();
    cells_ = {memory, count};
}

CellArray::CellArray(const CellArray& other) : CellArray(other.cells_.size()) {
    std::ranges::copy(other.cells_, cells_.begin());
}

CellArray::CellArray(CellArray&& other) noexcept : cells_(std::exchange(other.cells_, {})) {}

CellArray& CellArray::operator=(CellArray other) noexcept {
    std::swap(cells_, other.cells_);
    return *this;
}

CellArray::~CellArray() { std::free(cells_.data()); }

bool CellArray::operator==(const CellArray& other) const { return std::ranges::equal(cells_, other.cells_); }

}  // namespace tw::detail
