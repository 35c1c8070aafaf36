#include "rank.hpp"

#include <algorithm>

namespace tw {
namespace {

constexpr std::uint64_t passes_a_layer = 4;

Pass pass_in_band(const ShownMap& map, std::size_t layer, bool over_actors) {
    const std::uint64_t band = over_actors ? 2 * static_cast<std::uint64_t>(Pass::flat) : 0;
    return Pass{band + (std::uint64_t{map.order} << 32) + layer * passes_a_layer};
}

double depth_of(const ShownMap& map, MapPoint feet) {
    const bool isometric = map.level->map().projection.orientation == Orientation::isometric;
    return map.offset.y + (isometric ? (feet.x + feet.y) / 2 : feet.y);
}

}  // namespace

Pass pass_before(const ShownMap& map, std::size_t layer) {
    return pass_in_band(map, std::min(layer, map.opacities.size()), layer > map.level->layer_roles().actor_index);
}

Pass pass_of(const ShownMap& map, std::size_t layer) {
    const LayerRoles& roles = map.level->layer_roles();
    if (roles.roles[layer] == LayerRole::sorted) return Pass::sorted;
    return after(pass_in_band(map, layer, layer >= roles.actor_index));
}

bool has_level_rows(const Level& level) {
    return level.cells().boxes() && level.map().projection.orientation != Orientation::isometric;
}

Rank rank_of_actor(const ShownMap& map, MapPoint feet) {
    return {Pass::sorted, depth_of(map, feet), Rank::Type::actor};
}

Rank rank_of_cell(const ShownMap& map, Cell cell) {
    const CellGeometry& cells = map.level->cells();
    const Position line = has_level_rows(*map.level) ? cells.box(cell).corner() : cells.centre(cell);
    return {Pass::sorted, depth_of(map, to_map_point(line)), Rank::Type::cell};
}

Rank rank_of_object(const ShownMap& map, const LevelObject* source, const Object& object, Position feet, bool flat) {
    Pass pass = source != nullptr ? pass_of(map, source->layer) : Pass::sorted;
    if (pass == Pass::sorted && flat) pass = Pass::flat;
    if (pass == Pass::sorted || source == nullptr) return {pass, depth_of(map, to_map_point(feet))};
    // Tiled's own order: layer by layer, and within one by y or as listed.
    const bool by_y = map.level->map().layers[source->layer].objects()->sorted_by_y;
    return {pass, static_cast<double>(source->layer) * 0x1p32 + (by_y ? object.position.y : 0)};
}

}  // namespace tw
