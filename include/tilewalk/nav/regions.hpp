#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <tilewalk/nav/nav_grid.hpp>

namespace tw {

/// A grid's topology without its steps across corners, which join nothing that the others do not.
[[nodiscard]] inline Topology sides_of(const Grid& grid) {
    Topology sides = grid.topology();
    sides.diagonals = false;
    return sides;
}

/// The parts of a map within which a mover can walk there and back. A warp's cell is a region by itself.
class Regions {
public:
    /// Counted from 1, in the order of their first cells.
    using Id = std::uint32_t;
    static constexpr Id none = 0;  ///< Of a cell that is in no region.

    /// Looks at every cell of the map. It keeps nothing of `nav`, and does not follow later edits.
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
