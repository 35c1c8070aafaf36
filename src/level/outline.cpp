#include <tilewalk/level/outline.hpp>

#include "shapes.hpp"

namespace tw {
namespace {

Outline picture_outline(const Projection& projection, const Placement& placement, const Tileset& tileset) {
    const auto corners = placement.corners();
    const WorldRect box = placement.box();
    const WorldPoint foot = WorldPoint{box.centre().x, box.bottom()} - tileset.offset;
    return {shape_of(projection, {corners.begin(), corners.end()}, ObjectShape::tile),
            to_position(projection.to_map(foot))};
}

}  // namespace

Outline outline_of(const Map& map, const Object& object) {
    if (const std::optional<TileInSet> tile = map.find_tile(object.tile)) {
        return picture_outline(map.projection, place_as_declared(map.projection, object, *tile->tileset, tile->id),
                               *tile->tileset);
    }
    const std::optional<Shape> area = shape_of(map.projection, map.outline_of(object), object.shape);
    return {area, area ? area->bounds().centre() : to_position(object.position)};
}

Outline outline_of(const Projection& projection, const Kind& kind, const Object& object, std::size_t state) {
    return picture_outline(projection, kind.placement(projection, object, state), kind.tileset());
}

Box base_of(const Level& level, const Object& object, const Kind* kind, const Outline& outline) {
    const Projection& projection = level.map().projection;
    Box base;
    for (std::size_t state = 0; kind != nullptr && !kind->is_character() && state < kind->states().size(); ++state) {
        base = base.united(Footprint::of(kind->footprint(projection, object, state, level.rules())).bounds());
    }
    if (!base.empty()) return base;
    if (!outline.area) return {outline.feet.x, outline.feet.y, 0, 0};
    if (kind == nullptr && object.tile.empty()) return outline.area->bounds();
    const Position size = scaled(level.cells().size(), 0.5);
    const WorldPoint up{0, -projection.tile_size.height / 4.0};
    return box_around(outline.feet + to_position(level.cells().from_drawn(up)), size);
}

}  // namespace tw
