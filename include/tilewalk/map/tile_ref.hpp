#pragma once

#include <cstdint>

namespace tw {

/// How a tile is turned. The diagonal flip applies first, then the horizontal and the vertical one.
struct Flip {
    bool horizontal = false;  ///< Swaps left and right.
    bool vertical = false;    ///< Swaps top and bottom.
    bool diagonal = false;    ///< Swaps x and y. On a hexagonal map it turns the tile 60 degrees clockwise.
    bool turn_120 = false;    ///< On a hexagonal map, turns the tile 120 degrees clockwise.
    friend constexpr bool operator==(Flip, Flip) = default;  ///< Compares every member.
};

/// What a cell or a tile object shows: a tile of one of the map's tilesets, and how it is flipped.
class TileRef {
public:
    /// The highest gid. Tiled keeps the bits above it for flips.
    static constexpr int max_gid = 0x0FFF'FFFF;

    constexpr TileRef() = default;
    /// Bits of `gid` above `max_gid` are dropped. The default is no tile.
    constexpr explicit TileRef(int gid, Flip flip = {})
        : bits_((static_cast<std::uint32_t>(gid) & gid_mask) | bit(flip.horizontal, 31) | bit(flip.vertical, 30) |
                bit(flip.diagonal, 29) | bit(flip.turn_120, 28)) {}

    /// From the number that Tiled stores, flip bits included.
    [[nodiscard]] static constexpr TileRef from_stored(std::uint32_t stored) {
        TileRef tile;
        tile.bits_ = stored;
        return tile;
    }

    /// The tile's id across all the map's tilesets, from 1; 0 for no tile.
    [[nodiscard]] constexpr int gid() const { return static_cast<int>(bits_ & gid_mask); }
    /// It is kept even if there is no tile.
    [[nodiscard]] constexpr Flip flip() const { return {has(31), has(30), has(29), has(28)}; }
    /// Whether the gid is 0, whatever the flips.
    [[nodiscard]] constexpr bool empty() const { return gid() == 0; }
    friend constexpr bool operator==(TileRef, TileRef) = default;  ///< Compares every member.

private:
    static constexpr std::uint32_t gid_mask = max_gid;
    static constexpr std::uint32_t bit(bool set, int index) { return set ? std::uint32_t{1} << index : 0; }
    [[nodiscard]] constexpr bool has(int index) const { return ((bits_ >> index) & 1U) != 0; }

    std::uint32_t bits_ = 0;
};

}  // namespace tw
