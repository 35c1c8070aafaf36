#pragma once

#include <tilewalk/map/map.hpp>

namespace tw::tiled {

/// Whether a tile is in none of the map's tilesets, going by what they declare.
[[nodiscard]] bool is_stray(const Map& map, TileRef tile);

/// The gid up to which no tile is stray.
[[nodiscard]] int last_unbroken_gid(const Map& map);

struct Strays {
    Cell first;
    std::int64_t count = 0;
};

/// The cells of a layer that hold a stray tile, if there are any.
[[nodiscard]] std::optional<Strays> find_strays(const Map& map, int last_unbroken, const TileLayer& tiles);

}  // namespace tw::tiled
