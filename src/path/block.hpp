#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "lattice.hpp"

namespace tw::routing {

/// Blocks lie 16 cells apart and are 17 across: neighbours share a line of cells, so every step lies within a block.
inline constexpr int block_pitch = 16;
inline constexpr int block_side = block_pitch + 1;
inline constexpr int block_cells = block_side * block_side;

using BlockId = std::uint32_t;
inline constexpr BlockId no_block = ~BlockId{0};

/// A cell's number within a block, counted row by row.
constexpr int slot_at(Site local) { return local.y * block_side + local.x; }
constexpr Site slot_site(int slot) {
    return {static_cast<int>(static_cast<unsigned>(slot) % block_side),
            static_cast<int>(static_cast<unsigned>(slot) / block_side)};
}
/// What a step in each direction adds to a slot.
inline constexpr std::array<int, direction_count> slot_steps = [] {
    std::array<int, direction_count> steps{};
    std::ranges::transform(offsets, steps.begin(), slot_at);
    return steps;
}();

/// The 64 outermost cells of a block are its gates. Gates 16 d + 1 to 16 d + 15 line the side that faces direction d,
/// in the same order as in the block beyond it, and gate 16 d is the corner that faces direction 4 + d.
inline constexpr int gate_count = 4 * block_pitch;
inline constexpr int no_gate = -1;

inline constexpr std::array<std::int16_t, gate_count> gate_slots = [] {
    std::array<std::int16_t, gate_count> slots{};
    for (int gate = 0; gate < gate_count; ++gate) {
        const int along = gate % block_pitch;
        const Site facing = offsets[gate / block_pitch + (along == 0 ? first_diagonal : 0)];
        const auto place = [along](int sign) { return sign == 0 ? along : sign > 0 ? block_pitch : 0; };
        slots[gate] = static_cast<std::int16_t>(slot_at({place(facing.x), place(facing.y)}));
    }
    return slots;
}();

inline constexpr std::array<std::int16_t, block_cells> slot_gates = [] {
    std::array<std::int16_t, block_cells> gates{};
    gates.fill(no_gate);
    for (int gate = 0; gate < gate_count; ++gate) gates[gate_slots[gate]] = static_cast<std::int16_t>(gate);
    return gates;
}();

/// A cell as one block holds it.
struct Spot {
    BlockId block = no_block;
    int slot = 0;

    friend bool operator==(Spot, Spot) = default;
};

/// A block's cells, rounded up to whole vectors.
inline constexpr int padded_cells = 304;

/// Every step that stays within a block.
inline constexpr std::array<std::uint8_t, block_cells> plain_steps = [] {
    std::array<std::uint8_t, block_cells> steps{};
    for (int slot = 0; slot < block_cells; ++slot) {
        for (int direction = 0; direction < direction_count; ++direction) {
            const Site end = slot_site(slot) + offsets[direction];
            if (std::min(end.x, end.y) >= 0 && std::max(end.x, end.y) <= block_pitch) steps[slot] |= 1 << direction;
        }
    }
    return steps;
}();

struct alignas(64) Block {
    static constexpr std::uint16_t warp_mark = 1U << direction_count;

    struct Cells {
        /// A bit for each step that the cell allows within this block.
        std::array<std::uint8_t, padded_cells> steps{};
        /// In a cost's units.
        std::array<std::uint32_t, padded_cells> costs{};
    };

    Site origin;
    std::array<BlockId, direction_count> neighbours{};
    std::unique_ptr<Cells> cells = std::make_unique<Cells>();
    /// For each cell a bit for each closed step, and `warp_mark`. Null until one is set.
    std::unique_ptr<std::uint16_t[]> marks;
    /// The cost of all its open cells, or 0 if they differ or there are marks. It saves reading `costs`.
    std::uint32_t common_cost = 0;
    /// Every cell is open and has the common cost.
    bool plain = false;

    [[nodiscard]] std::uint32_t cost(int slot) const { return cells->costs[slot]; }
    [[nodiscard]] std::uint32_t cost_of_open(int slot) const { return common_cost != 0 ? common_cost : cost(slot); }
    [[nodiscard]] unsigned steps(int slot) const { return cells->steps[slot]; }
    /// Says of each of the lattice's directions what `steps` does, from memory that is more likely in the cache.
    [[nodiscard]] const std::uint8_t* steps_to_test() const { return plain ? plain_steps.data() : cells->steps.data(); }
    [[nodiscard]] bool allows(int slot, int direction) const { return (steps(slot) >> direction & 1) != 0; }
    [[nodiscard]] unsigned mark(int slot) const { return marks ? marks[slot] : 0; }
    [[nodiscard]] bool is_warp(int slot) const { return (mark(slot) & warp_mark) != 0; }
    /// Whether the step in `direction` that would end on `slot` starts in this block and is allowed.
    [[nodiscard]] bool allows_into(int slot, int direction) const {
        const int from = slot - slot_steps[direction];
        return from >= 0 && from < block_cells && allows(from, direction);
    }

    /// Calls `visit` with each other block that holds `gate`, and the gate's number there: the opposite one first.
    template <class Visit>
    void for_each_sharer(int gate, Visit visit) const {
        const auto look = [&](int direction) {
            if (neighbours[direction] == no_block) return;
            visit(neighbours[direction], slot_gates[gate_slots[gate] - block_pitch * slot_steps[direction]]);
        };
        const int side = gate / block_pitch;
        if (gate % block_pitch == 0) {
            look(side + first_diagonal);
            look((side + 1) % 4);
        }
        look(side);
    }

    /// Works out again all that follows from the costs and marks within `radius` of `centre`.
    void update(const Lattice& lattice, Site centre, int radius);
};

}  // namespace tw::routing
