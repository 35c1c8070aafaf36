#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <tilewalk/level/cell_geometry.hpp>
#include <tilewalk/level/ground.hpp>
#include <tilewalk/level/mover.hpp>

namespace tw {

/// A mover, measured against one map's cells and terrain names.
class Body {
public:
    /// `mover` must pass its `check`.
    Body(const Mover& mover, const CellGeometry& cells, std::span<const std::string> terrain_names);

    /// In subpixels, with the default filled in.
    [[nodiscard]] Position size() const { return size_; }
    /// What it covers, which is centred on its feet.
    [[nodiscard]] Box box_at(Position feet) const { return box_around(feet, size_); }
    /// The side of the smallest square block of cells that holds it.
    [[nodiscard]] int span() const { return span_; }
    /// Where it stands when it is in a cell: at the centre of its block, which for an even span is the cell's top left
    /// corner.
    [[nodiscard]] Position spot(const CellGeometry& cells, Cell cell) const { return cells.centre(cell) - spot_shift_; }

    /// What entering some ground costs it, in 256ths; 0 if it cannot.
    [[nodiscard]] std::uint32_t cost_of(const Ground& ground) const {
        if (ground.terrain != 0 && own_costs_[ground.terrain] != as_for_anyone) return own_costs_[ground.terrain];
        return ground.solid ? 0 : ground.cost;
    }

private:
    static constexpr std::uint32_t as_for_anyone = UINT32_MAX;

    Position size_;
    int span_;
    Position spot_shift_;
    std::vector<std::uint32_t> own_costs_;
};

}  // namespace tw
