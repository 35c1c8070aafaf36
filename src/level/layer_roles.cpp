#include <tilewalk/level/layer_roles.hpp>

namespace tw {
namespace {

/// Whether the layer, or a group around it, has one of the names as its name or its class.
bool goes_by(const Map& map, const Layer& layer, const Names& names) {
    if (names.match(layer.name) || names.match(layer.class_name)) return true;
    return layer.parent && goes_by(map, map.layers[*layer.parent], names);
}

/// The first layer that is not wholly under the actors, if a name or a rule tells.
std::optional<std::size_t> named_actor_index(const Map& map, const Rules& rules) {
    int tile_layers = 0;
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
        const Layer& layer = map.layers[i];
        if (layer.is_group() || goes_by(map, layer, rules.solid.layers)) continue;
        if (goes_by(map, layer, rules.depth.above)) return i;
        if (layer.tiles() && goes_by(map, layer, rules.depth.fringe)) return i;
        if (layer.tiles() && tile_layers++ == rules.depth.actor_layer) return i + 1;
    }
    return std::nullopt;
}

/// With nothing named, actors stand on top of everything but a foreground of parallax objects.
std::size_t topmost_actor_index(const Map& map) {
    std::size_t index = map.layers.size();
    while (index > 0 && map.layers[index - 1].objects() && has_parallax(map, map.layers[index - 1])) --index;
    return index;
}

}  // namespace

bool has_parallax(const Map& map, const Layer& layer) {
    const LayerStyle style = map.style_of(layer);
    return style.parallax_x != 1 || style.parallax_y != 1;
}

LayerRoles assign_roles(const Map& map, const Rules& rules) {
    LayerRoles result{.roles = std::vector(map.layers.size(), LayerRole::below),
                      .actor_index = named_actor_index(map, rules).value_or(topmost_actor_index(map))};
    bool ground_follows = false;
    for (std::size_t i = map.layers.size(); i-- > 0;) {
        const Layer& layer = map.layers[i];
        const bool sortable = layer.objects() ? !ground_follows && !has_parallax(map, layer)
                                              : layer.tiles() && goes_by(map, layer, rules.depth.fringe);
        LayerRole& role = result.roles[i];
        if (goes_by(map, layer, rules.solid.layers)) {
            role = LayerRole::collision;
        } else if (sortable && !goes_by(map, layer, rules.depth.above)) {
            role = LayerRole::sorted;
        } else if (i >= result.actor_index) {
            role = LayerRole::above;
        }
        ground_follows |= role == LayerRole::below && layer.tiles() != nullptr;
    }
    return result;
}

}  // namespace tw
