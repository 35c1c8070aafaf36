#pragma once

#include <cstddef>
#include <vector>

#include <tilewalk/level/rules.hpp>
#include <tilewalk/map/map.hpp>

namespace tw {

/// What a layer is to the actors.
enum class LayerRole {
    collision,  ///< Everything on it is solid, and it is never drawn.
    below,      ///< Drawn in Tiled's order, under them.
    sorted,     ///< Its tiles or tile objects are sorted with them, by their feet.
    above,      ///< Drawn in Tiled's order, over them.
};

/// Where actors stand among a map's layers.
struct LayerRoles {
    std::vector<LayerRole> roles;  ///< One for each of `Map::layers`.
    std::size_t actor_index = 0;   ///< Actors and the sorted layers are drawn just before the layer of this index.
};

/// Goes by the layers' names and order, as docs/rules.md describes.
[[nodiscard]] LayerRoles assign_roles(const Map& map, const Rules& rules);

/// Whether a layer scrolls at a speed of its own, so that it stays over no cell.
[[nodiscard]] bool has_parallax(const Map& map, const Layer& layer);

}  // namespace tw
