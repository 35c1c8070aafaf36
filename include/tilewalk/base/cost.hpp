#pragma once

#include <compare>
#include <cstdint>

#include <tilewalk/base/result.hpp>

namespace tw {

/// What it costs to enter a cell by a step of length 1: a multiple of 1/256 from 1/256 to 65,535, or blocked.
/// Blocked compares as dearer than any cost.
class Cost {
public:
    static constexpr std::uint32_t units_per_one = 256;  ///< Costs are kept as whole numbers of these units.
    static constexpr std::uint32_t most = 65535;         ///< The dearest cost that is not blocked.

    /// A cost of 1.
    constexpr Cost() = default;
    /// A literal, as in `Cost(2.5)`. One that is out of range does not compile.
    consteval explicit Cost(double value) : units_(in_range(value) ? rounded(value) : literal_is_out_of_range()) {}

    /// `value` rounded to 1/256, or an error if it is out of range or not a number.
    [[nodiscard]] static Result<Cost> from(double value);
    /// The inverse of `units()`. 0, and anything above the dearest cost, is blocked.
    [[nodiscard]] static constexpr Cost from_units(std::uint32_t units) {
        Cost cost;
        cost.units_ = units <= most * units_per_one ? units : 0;
        return cost;
    }
    /// The cost of a cell that cannot be entered.
    [[nodiscard]] static constexpr Cost blocked() { return from_units(0); }

    /// Whether it is `blocked()`.
    [[nodiscard]] constexpr bool is_blocked() const { return units_ == 0; }
    /// The cost in 256ths; 0 if blocked.
    [[nodiscard]] constexpr std::uint32_t units() const { return units_; }
    /// The cost as a number; infinite if blocked.
    [[nodiscard]] double value() const;

    /// @{ By value, with blocked above every other.
    friend constexpr bool operator==(Cost, Cost) = default;
    friend constexpr std::strong_ordering operator<=>(Cost a, Cost b) { return a.units_ - 1 <=> b.units_ - 1; }
    /// @}

private:
    static constexpr bool in_range(double value) { return value * units_per_one >= 0.5 && value <= most; }
    static constexpr std::uint32_t rounded(double value) {
        return (static_cast<std::uint32_t>(value * 2 * units_per_one) + 1) / 2;
    }
    static std::uint32_t literal_is_out_of_range();

    std::uint32_t units_ = units_per_one;
};

}  // namespace tw
