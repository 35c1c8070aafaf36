#pragma once

#include <memory>
#include <optional>
#include <span>

#include "gates.hpp"

namespace tw::routing {

struct CrossingJob {
    const Block& block;
    const Scale& scale;
    bool spare_memory = true;
    bool likely_narrow = true;  ///< Whether 16 bits are worth a try.
};

/// The cheapest ways between the gates of one block that stay within it. Copies share their tables.
///
/// The entries have 16 bits if those are enough, and are otherwise wide: `Span`s. The headings, with which a hop is
/// walked without a search, take as much room as narrow rows, so wide tables have them only if there is memory to
/// spare.
struct alignas(64) Crossing {
    static constexpr int headings_a_word = 4;
    static constexpr int heading_words = (block_cells + headings_a_word - 1) / headings_a_word;

    /// Nothing if some way within the block is `too_far`.
    [[nodiscard]] static std::optional<Crossing> build(const CrossingJob& job);

    /// The gates from which some way may be cheaper than it was in `before`.
    [[nodiscard]] GateSet cheaper_than(const Crossing& before) const;

    /// The tables have an entry for each open gate in turn.
    [[nodiscard]] int rank(int gate) const { return std::popcount(open & (gate_bit(gate) - 1)); }
    /// For each gate, the weight of a step onto it from either gate beside it, if both steps are the same.
    template <class Lane>
    [[nodiscard]] const Lane* side_steps() const {
        return static_cast<const Lane*>(rows);
    }
    /// The ways from an open gate to each gate.
    template <class Lane>
    [[nodiscard]] const Lane* row(int gate) const {
        return side_steps<Lane>() + (1 + rank(gate)) * gate_count;
    }
    /// For each cell, the lowest direction that starts a cheapest way to an open gate.
    [[nodiscard]] const std::uint16_t* headings_to(int gate) const { return headings + rank(gate) * heading_words; }
    [[nodiscard]] static int heading(const std::uint16_t* headings, unsigned slot) {
        return headings[slot / headings_a_word] >> (slot % headings_a_word * 4) & 7;
    }
    /// The open gates, in sets that are joined by ways in either direction.
    [[nodiscard]] std::span<const GateSet> parts() const { return {first_part, part_count}; }

    GateSet open = 0;
    const void* rows = nullptr;
    const std::uint16_t* headings = nullptr;
    const GateSet* first_part = nullptr;
    std::shared_ptr<const void> tables;  ///< Owns what the pointers above point to.
    std::uint32_t bytes = 0;
    Span longest = 0;  ///< No entry is greater, except those for no way.
    std::uint8_t part_count = 0;
    bool wide = false;
    bool two_way = false;  ///< Every way can be taken back for the same span, so a row is a column too.
};

}  // namespace tw::routing
