#pragma once

#include <tilewalk/map/map.hpp>

#include "node.hpp"

namespace tw::tiled {

/// Whether a tile is in none of the map's tilesets, going by what they declare.
[[nodiscard]] bool is_stray(const Map& map, TileRef tile);

/// The gid up to which no tile is stray.
[[nodiscard]] int last_unbroken_gid(const Map& map);

/// Gives one warning at `node` if any cell of a tile layer holds a stray tile.
void warn_of_strays(const Map& map, int last_unbroken, const Layer& layer, Node node);

}  // namespace tw::tiled
