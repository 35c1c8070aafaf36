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
    if (world.actor(sighting.whose.actor) != nullptr) return covers(sighting.figure, point);
    const Placeable* placeable = world.placeable(sighting.whose.thing);
    if (placeable == nullptr) return false;
    // An open door is mostly a hole, and must be as easy to hit as a closed one.
    if (sighting.figure.sprite.image && !placeable->usable()) return covers(sighting.figure, point);
    const Projection& projection = world.level(placeable->map).map().projection;
    const WorldPoint on_own_map = point - sighting.feet + projection.to_world(to_map_point(placeable->feet));
    return placeable->area && placeable->area->contains(to_position(projection.to_map(on_own_map)));
}

bool fits_in(const World& world, const Mover& mover, Place place) {
    const Landscape& landscape = world.level(place.map).landscape();
    return landscape.fits(landscape.body_of(mover), world.spot(place, mover).position);
}

/// The cell of a door that stands open over a warp.
std::optional<Place> doorway_of(const World& world, const Mover& mover, const Placeable& door) {
    const Level& level = world.level(door.map);
    const Cell cell = level.cells().cell_at(door.base.centre());
    const bool open = fits_in(world, mover, {door.map, cell}) && level.warp_at(cell, mover) != nullptr;
    return open ? std::optional(Place{door.map, cell}) : std::nullopt;
}

}  // namespace

Picked sighting_at(const World& world, const Sightings& sightings, WorldPoint point, ActorId see_through) {
    const Sighting* top = nullptr;
    for (const Sighting& each : sightings.all()) {
        const bool higher = top == nullptr || sightings.rank_of(each) >= sightings.rank_of(*top);
        if (higher && each.whose != Picked{.actor = see_through} && is_under(world, each, point)) top = &each;
    }
    return top != nullptr ? top->whose : Picked{};
}

PlaceableId marker_at(const World& world, MapId map, WorldPoint point) {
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

Order order_for(const World& world, const Mover& mover, PlaceableId id, Place place) {
    if (const Placeable* thing = world.placeable(id); thing != nullptr && thing->usable()) {
        if (const std::optional<Place> doorway = doorway_of(world, mover, *thing)) return WalkTo{*doorway};
        return Use{id};
    }
    if (!world.levels().contains(place.map)) return WalkTo{place};
    const Level& level = world.level(place.map);
    const Warp* warp = level.warp_at(place.cell, mover);
    if (warp != nullptr && !fits_in(world, mover, place)) return WalkTo{{place.map, warp->cells}};
    const CellRect bounds = level.landscape().bounds();
    place.cell = {std::max(bounds.x, std::min(place.cell.x, bounds.right() - 1)),
                  std::max(bounds.y, std::min(place.cell.y, bounds.bottom() - 1))};
    return WalkTo{place};
}

}  // namespace tw
