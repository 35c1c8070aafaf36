#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tilewalk/path/grid.hpp>

#include "directory.hpp"

namespace tw::routing {

struct SiteHash {
    std::size_t operator()(Site site) const {
        return static_cast<std::size_t>(site.y) * 0x9e3779b1U + static_cast<std::size_t>(site.x);
    }
};

struct Jump {
    Site to;
    std::uint32_t toll = 0;  ///< In a cost's units.

    friend bool operator==(Jump, Jump) = default;
};

/// What a grid holds. Every block with an open cell exists, unless it would start at a negative coordinate.
class Board {
public:
    using Jumps = std::map<Site, Jump, ReadingOrder>;

    Board(Topology topology, CellRect bounds) : lattice_(topology, bounds), bounds_(bounds) {}

    [[nodiscard]] const Lattice& lattice() const { return lattice_; }
    [[nodiscard]] CellRect bounds() const { return bounds_; }
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] BlockId block_count() const { return static_cast<BlockId>(blocks_.size()); }
    [[nodiscard]] const Block& operator[](BlockId id) const { return blocks_[id]; }
    [[nodiscard]] const Jumps& jumps() const { return jumps_; }
    /// How many cells have each cost, by its units.
    [[nodiscard]] const std::map<std::uint32_t, std::int64_t>& census() const { return census_; }
    [[nodiscard]] std::uint32_t least_cost() const { return census_.empty() ? 1 : census_.begin()->first; }
    [[nodiscard]] bool has_marks() const { return marked_cells_ > 0; }
    /// Whether every step can be taken back for the same cost, warps aside.
    [[nodiscard]] bool symmetric() const { return census_.size() <= 1 && one_way_steps_ == 0; }
    /// How many low bits, up to 8, are zero in the units of every cost that the board has ever held.
    [[nodiscard]] int spare_bits() const { return std::countr_zero(cost_bits_); }
    [[nodiscard]] std::size_t memory_bytes() const;

    /// The site of `cell`, or an error if it is out of bounds.
    [[nodiscard]] Result<Site> site_of(Cell cell) const;
    [[nodiscard]] Result<std::vector<Site>> sites_of(std::span<const Cell> cells) const;
    /// An error unless both cells are in bounds and neighbours.
    [[nodiscard]] Result<int> direction_between(Cell from, Cell to) const;
    /// An error unless `area` is in bounds and has `count` cells.
    [[nodiscard]] Result<> check_area(CellRect area, std::size_t count) const;

    /// A cell's home: the block that holds it other than in its last row or column. `no_block` if that does not exist.
    [[nodiscard]] Spot home(Site site) const {
        const Site origin = home_origin(site);
        return {directory_.find(origin), slot_at(site - origin)};
    }
    /// The home of an open cell.
    [[nodiscard]] Spot home(Spot spot) const {
        if (slot_gates[spot.slot] == no_gate) return spot;
        const Site local = slot_site(spot.slot);
        if (local.x == block_pitch) spot = across(spot, 0);
        return local.y == block_pitch ? across(spot, 1) : spot;
    }
    [[nodiscard]] Site site(Spot spot) const { return blocks_[spot.block].origin + slot_site(spot.slot); }
    /// Calls `visit` with an open cell as each block holds it, starting at its home.
    template <class Visit>
    void for_each_copy(Spot home, Visit visit) const {
        visit(home);
        if (slot_gates[home.slot] == no_gate) return;
        const unsigned shared = home.slot == 0 ? 0b1001100 : home.slot < block_side ? 0b1000 : 0b100;
        for (const int direction : Bits{shared}) {
            if (const Spot copy = across(home, direction); copy.block != no_block) visit(copy);
        }
    }
    /// The same cell in the neighbouring block, which must share it.
    [[nodiscard]] Spot across(Spot spot, int direction) const {
        return {blocks_[spot.block].neighbours[direction], spot.slot - block_pitch * slot_steps[direction]};
    }

    /// In units; 0 if blocked.
    [[nodiscard]] std::uint32_t cost(Site site) const;
    [[nodiscard]] bool is_open(Site site) const {
        const Spot spot = home(site);
        return spot.block != no_block && (blocks_[spot.block].steps_to_test()[spot.slot] != 0 || cost(site) != 0);
    }
    [[nodiscard]] unsigned mark(Site site) const;
    [[nodiscard]] bool is_warp(Site site) const { return has_marks() && (mark(site) & Block::warp_mark) != 0; }
    /// A bit for each direction in which a mover on `site` may step.
    [[nodiscard]] unsigned steps(Site site) const;

    void set_cost(Site site, Cost cost);
    /// `costs` holds `area` row by row, or is one cost for all of it.
    void set_costs(CellRect area, std::span<const Cost> costs);
    void set_closed(Site site, int direction, bool closed) { set_mark(site, 1U << direction, closed); }
    /// `closed` holds `area` row by row, with a bit for each neighbour.
    void set_closed(CellRect area, std::span<const std::uint8_t> closed);
    void set_warp(Site site, bool warp) { set_mark(site, Block::warp_mark, warp); }
    void set_jump(Site from, std::optional<Jump> jump);
    /// The blocks that have changed since this was last called.
    [[nodiscard]] std::vector<BlockId> take_changes();

private:
    static Site home_origin(Site site) { return {site.x & -block_pitch, site.y & -block_pitch}; }
    BlockId find_or_add(Site origin);
    void note_change(BlockId id);
    /// Calls `change` with each copy of a cell and its slot, adding the blocks that are missing.
    template <class Change>
    void change_copies(Site site, Change change);
    void set_mark(Site site, unsigned bit, bool on);
    /// Calls `update` with each copy of the cell, if its marks change.
    template <class Update>
    void set_marks(Site site, unsigned before, unsigned after, Update update);
    void count(std::uint32_t cost, std::int64_t cells);

    Lattice lattice_;
    CellRect bounds_;
    std::vector<Block> blocks_;
    Directory directory_;
    Jumps jumps_;
    std::map<std::uint32_t, std::int64_t> census_;
    std::int64_t marked_cells_ = 0;
    std::int64_t one_way_steps_ = 0;
    std::uint32_t cost_bits_ = Cost::units_per_one;
    std::uint64_t revision_ = 0;
    std::vector<BlockId> changes_;
    std::vector<bool> changed_;
};

}  // namespace tw::routing
