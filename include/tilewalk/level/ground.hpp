#pragma once

#include <cstdint>
#include <string>

#include <tilewalk/base/cost.hpp>
#include <tilewalk/level/direction.hpp>

namespace tw {

/// Costs are kept as whole 256ths.
inline constexpr std::uint32_t cost_units = Cost::units_per_one;

/// A set of a square cell's sides.
using Sides = std::uint8_t;
inline constexpr Sides all_sides = 0b1111;  ///< North, east, south and west.

/// `side` is north, east, south or west on the grid.
[[nodiscard]] constexpr Sides side_bit(Direction side) { return static_cast<Sides>(1 << (static_cast<int>(side) / 2)); }

/// What the rules make of one cell. The default is what lies outside the map.
struct Ground {
    std::uint32_t cost = cost_units;  ///< In 256ths.
    std::uint16_t terrain = 0;        ///< An index into `Landscape::terrain_names`; 0 for none.
    Sides no_entry : 4 = 0;           ///< The sides by which it cannot be entered.
    Sides no_exit : 4 = 0;            ///< Those by which it cannot be left.
    bool solid = true;                ///< The whole cell. Shapes that cover a part of it are kept apart.

    /// Whether any side is closed, either way.
    [[nodiscard]] bool has_closed_side() const { return no_entry != 0 || no_exit != 0; }
    bool operator==(const Ground&) const = default;  ///< Compares every member.
};

}  // namespace tw
