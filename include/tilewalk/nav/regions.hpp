#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <tilewalk/nav/nav_grid.hpp>

namespace tw {

/// The cells that share an edge with a cell. Steps across corners join nothing that these do not.
class SideNeighbours {
public:
    explicit SideNeighbours(Topology topology);
    /// To be added to `cell`.
    [[nodiscard]] std::span<const Cell> offsets(Cell cell) const { return offsets_[(cell.x & 1) + 2 * (cell.y & 1)]; }

private:
    std::array<std::vector<Cell>, 4> offsets_;
};

/// The parts of a map within which a mover can walk there and back. A warp's cell is a region by itself.
class Regions {
public:
    /// Counted from 1, in the order of their first cells.
    using Id = std::uint32_t;
    static constexpr Id none = 0;

    explicit Regions(const NavGrid& nav);

    /// `none` where the mover cannot stand.
    [[nodiscard]] Id at(Cell cell) const { return ids_.at(cell); }
    /// One more than the highest id.
    [[nodiscard]] Id id_count() const { return static_cast<Id>(sizes_.size()); }
    /// In cells.
    [[nodiscard]] std::int64_t size(Id region) const { return sizes_[region]; }
    /// Each pair of regions with a step from the first to the second: down a ledge, or off a warp.
    [[nodiscard]] std::span<const std::pair<Id, Id>> one_way_steps() const { return one_way_steps_; }

private:
    CellTable<Id> ids_;
    std::vector<std::int64_t> sizes_{0};
    std::vector<std::pair<Id, Id>> one_way_steps_;
};

}  // namespace tw
