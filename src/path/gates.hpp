#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "block.hpp"

namespace tw::routing {

/// A weight as the index holds it: with the power of two that divides all costs taken out, and in 32 bits.
using Span = std::int32_t;
inline constexpr Span no_way = (1 << 30) - 1;
/// Spans from here on are only lower bounds. A route that long is left to `CellSearch`.
inline constexpr Span too_far = no_way / 3;
/// Above the sum of any two spans.
inline constexpr Span no_key = std::numeric_limits<Span>::max();

/// A bit for each gate of a block.
using GateSet = std::uint64_t;
constexpr GateSet gate_bit(int gate) { return GateSet{1} << gate; }

/// A span for each gate of a block.
struct alignas(64) GateSpans : std::array<Span, gate_count> {};

/// A span for each cell of a block.
struct alignas(64) CellSpans : std::array<Span, padded_cells> {};

/// One coordinate within its block of each gate, or of each cell.
template <class Spans>
constexpr Spans coordinates(int Site::* axis) {
    Spans values{};
    for (int at = 0; at < std::ssize(values); ++at) {
        values[at] = slot_site(std::is_same_v<Spans, GateSpans> ? gate_slots[at] : at).*axis;
    }
    return values;
}

/// Each takes a byte a cell, and adds to the work of an edit. A power of two.
inline constexpr int landmark_count = 16;

/// What a step weighs: the cost's units, shifted right, times the step's length.
struct Scale {
    int shift = 0;
    unsigned directions = 0;
    std::array<int, direction_count> lengths{};
    std::array<int, 2> sidesteps{};  ///< As `Lattice::sidestep_length`.

    [[nodiscard]] std::int64_t weigh(std::uint32_t units, int direction) const {
        return std::int64_t{units >> shift} * lengths[direction];
    }
};

}  // namespace tw::routing
