#include "picking.hpp"

#include <algorithm>

namespace tw {
namespace {

/// Whether a figure has a pixel at a point that is not mostly see-through, as a shadow is.
bool covers(const Figure& figure, WorldPoint point) {
    const auto& [corner, across, down] = figure.placement;
    const WorldPoint offset = point - corner;
    const double area = across.x * down.y - across.y * down.x;
    const double x = (offset.x * down.y - offset.y * down.x) / area;
    const double y = (across.x * offset.y - across.y * offset.x) / area;
    if (!WorldRect{0, 0, 1, 1}.contains({x, y})) return false;
    const PixelRect source = figure.sprite.area;
    return figure.sprite.image
               ->at(source.corner() + Pixel{static_cast<int>(x * source.width), static_cast<int>(y * source.height)})
               .a >= 128;
}

bool is_under(const World& world, const Sighting& sighting, WorldPoint point) {
    const auto* actor = std::get_if<ActorId>(&sighting.whose);
    if (actor != nullptr) return world.actor(*actor) != nullptr && covers(sighting.figure, point);
    const Placeable* placeable = world.placeable(std::get<PlaceableId>(sighting.whose));
    if (placeable == nullptr) return false;
    // An open door is mostly a hole, and must be as easy to hit as a closed one.
    if (sighting.figure.sprite.image && !placeable->usable()) return covers(sighting.figure, point);
    const Projection& projection = world.level(placeable->map).map().projection;
    const WorldPoint on_own_map = point - sighting.feet + projection.to_world(to_map_point(placeable->feet));
    return placeable->area && placeable->area->contains(to_position(projection.to_map(on_own_map)));
}

}  // namespace

Picked sighting_at(const World& world, const Sightings& sightings, WorldPoint point, ActorId see_through) {
    const Sighting* top = nullptr;
    for (const Sighting& each : sightings.all()) {
        const bool higher = top == nullptr || sightings.rank_of(each) >= sightings.rank_of(*top);
        if (higher && each.whose != Picked{see_through} && is_under(world, each, point)) top = &each;
    }
    return top != nullptr ? top->whose : Picked{};
}

Picked marker_at(const World& world, MapId map, WorldPoint point) {
    const CellGeometry& cells = world.level(map).cells();
    const Position position = to_position(cells.projection().to_map(point));
    std::vector<PlaceableId> markers = world.things_in(map, to_map_rect(box_around(position, cells.size()))).placeables;
    std::erase_if(markers, [&](PlaceableId id) {
        const Placeable& each = *world.placeable(id);
        const bool named = !each.object.name.empty() || !each.object.class_name.empty();
        const bool picture = each.kind || each.object.shape == ObjectShape::tile;
        const bool wall = each.source != nullptr && each.source->role == ObjectRole::solid;
        return !named || picture || wall || (each.area && !each.area->contains(position));
    });
    if (markers.empty()) return {};
    return std::ranges::min(markers, {}, [&](PlaceableId id) {
        const Box bounds = world.placeable(id)->bounds();
        return static_cast<double>(bounds.width) * static_cast<double>(bounds.height);
    });
}

}  // namespace tw
