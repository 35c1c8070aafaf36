#include "picking.hpp"

#include <algorithm>
#include <ranges>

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

bool is_under(const World& world, const DrawnThing& thing, WorldPoint point, Position position) {
    const auto* actor = std::get_if<ActorId>(&thing.whose);
    if (actor != nullptr) return world.actor(*actor) != nullptr && covers(*thing.figure, point);
    const Placeable* placeable = world.placeable(std::get<PlaceableId>(thing.whose));
    if (placeable == nullptr) return false;
    // An open door is mostly a hole, and must be as easy to hit as a closed one.
    if (thing.figure && !placeable->usable()) return covers(*thing.figure, point);
    return placeable->area && placeable->area->contains(position);
}

}  // namespace

Picked thing_at(const World& world, MapId map, std::span<const DrawnThing> drawn, WorldPoint point,
                ActorId see_through) {
    const CellGeometry& cells = world.level(map).cells();
    const Position position = to_position(cells.projection().to_map(point));
    for (std::size_t i = drawn.size(); i-- > 0;) {
        if (drawn[i].whose != Picked{see_through} && is_under(world, drawn[i], point, position)) return drawn[i].whose;
    }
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
