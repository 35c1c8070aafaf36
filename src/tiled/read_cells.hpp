#pragma once

#include <span>

#include <tilewalk/map/map.hpp>

#include "node.hpp"

namespace tw::tiled {

/// A tile layer whose cells are still to be read.
struct UnreadLayer {
    std::size_t index = 0;  ///< In `Map::layers`.
    Node node;
};

/// Fills in the map's tile layers, once it is known that together they are within the limit.
void read_cells(std::span<const UnreadLayer> layers, Map& map, int threads);

}  // namespace tw::tiled
