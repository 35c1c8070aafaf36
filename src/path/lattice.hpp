#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include <tilewalk/base/cost.hpp>
#include <tilewalk/path/topology.hpp>

namespace tw::routing {

/// A cell in the coordinates that all searches use. Diamonds are turned and hexagons sheared, so that in every
/// topology a direction is the same offset everywhere.
using Site = Point<struct LatticeSpace, int>;

/// A step's length times a cost's units, or a sum of such.
using Weight = std::int64_t;
inline constexpr Weight endless = Weight{1} << 62;

inline constexpr int direction_count = 8;
inline constexpr int first_diagonal = 4;
inline constexpr std::array<Site, direction_count> offsets{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr int opposite(int direction) { return direction ^ 2; }

/// The positions of the set bits of a mask, lowest first, as a range.
struct Bits {
    std::uint64_t mask;

    [[nodiscard]] Bits begin() const { return *this; }
    [[nodiscard]] static Bits end() { return {0}; }
    int operator*() const { return std::countr_zero(mask); }
    void operator++() { mask &= mask - 1; }
    friend bool operator==(Bits, Bits) = default;
};

/// Row by row: the order that settles ties between cells.
struct ReadingOrder {
    template <class Place>
    bool operator()(Place a, Place b) const {
        return a.y != b.y ? a.y < b.y : a.x < b.x;
    }
};

/// For diamonds and hexagons.
[[nodiscard]] Site unstagger(Topology topology, Cell cell);
[[nodiscard]] Cell stagger(Topology topology, Site site);

inline Site to_site(Topology topology, Cell cell) {
    return topology.shape == CellShape::square ? Site{cell.x, cell.y} : unstagger(topology, cell);
}
inline Cell to_cell(Topology topology, Site site) {
    return topology.shape == CellShape::square ? Cell{site.x, site.y} : stagger(topology, site);
}

/// The geometry of one grid.
class Lattice {
public:
    /// No cell within `bounds` gets a negative coordinate.
    Lattice(Topology topology, CellRect bounds);

    [[nodiscard]] Topology topology() const { return topology_; }
    [[nodiscard]] Site site(Cell cell) const { return to_site(topology_, cell) - corner_; }
    [[nodiscard]] Cell cell(Site site) const { return to_cell(topology_, site + corner_); }

    /// A bit for each direction in use.
    [[nodiscard]] unsigned directions() const { return directions_; }
    /// Those of `directions()` that cross a corner.
    [[nodiscard]] unsigned corners() const { return directions_ == 0xff ? 0xf0 : 0; }
    [[nodiscard]] unsigned edges() const { return directions_ & ~corners(); }
    /// Converts bits by direction to bits in the order of `Topology::neighbours`, and back. Hexagons skip 4 and 6.
    [[nodiscard]] unsigned by_neighbour(unsigned bits) const {
        return topology_.shape == CellShape::hexagon ? (bits & 0x0f) | (bits >> 1 & 0x10) | (bits >> 2 & 0x20) : bits;
    }
    [[nodiscard]] unsigned by_direction(unsigned bits) const {
        const bool hexagon = topology_.shape == CellShape::hexagon;
        return (hexagon ? (bits & 0x0f) | (bits & 0x10) << 1 | (bits & 0x20) << 2 : bits) & directions_;
    }
    /// The direction of a single step, if it is one.
    [[nodiscard]] std::optional<int> direction(Site step) const;

    /// Where there are diagonals the lengths are 70 and 99, which is sqrt(2) to 1 part in 19,000; otherwise 1.
    [[nodiscard]] int length(int direction) const { return direction < first_diagonal ? straight_ : diagonal_; }
    [[nodiscard]] int straight_length() const { return straight_; }
    /// The weight of a cost of 1.
    [[nodiscard]] double weight_of_one() const { return static_cast<double>(Cost::units_per_one) * straight_; }
    /// What a step along the shorter axis adds to a journey, when x and y change with the same sign or not.
    [[nodiscard]] int sidestep_length(bool same_sign) const { return sidestep_[same_sign ? 1 : 0]; }
    /// The length of the shortest walk by `offset` over open ground.
    [[nodiscard]] Weight walk_length(Site offset) const {
        const Weight x = std::abs(offset.x);
        const Weight y = std::abs(offset.y);
        return std::max(x, y) * straight_ + std::min(x, y) * sidestep_length((offset.x ^ offset.y) >= 0);
    }
    /// The square of the distance as the crow flies.
    [[nodiscard]] std::int64_t crow_distance(Site offset) const;

private:
    Topology topology_;
    Site corner_;
    unsigned directions_;
    int straight_ = 1;
    int diagonal_ = 1;
    std::array<int, 2> sidestep_{1, 1};
};

}  // namespace tw::routing
