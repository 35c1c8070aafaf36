#include "shapes.hpp"

namespace tw {
namespace {

/// The space in which Tiled's collision editor keeps a tile's shapes, as a map of one cell.
Map collision_editor(const Tileset& tileset) {
    if (!tileset.isometric_grid || tileset.grid_size.area() <= 0) return {};
    return {.projection = {.orientation = Orientation::isometric, .size = {1, 1}, .tile_size = tileset.grid_size}};
}

}  // namespace

std::optional<Shape> shape_of(const Projection& projection, const std::vector<WorldPoint>& outline, ObjectShape kind) {
    std::vector<Position> points;
    for (const WorldPoint point : outline) {
        const Position position = to_position(projection.to_map(point));
        if (points.empty() || position != points.back()) points.push_back(position);
    }
    if (points.size() < 2) return std::nullopt;
    return kind == ObjectShape::polyline ? Shape::line(std::move(points)) : Shape::polygon(std::move(points));
}

Placement place_as_declared(const Projection& projection, const Object& object, const Tileset& tileset, int id) {
    const Size size = declared_size(tileset, id);
    return place_tile_object(projection, object, {tileset, size, size, object.tile.flip()});
}

std::vector<Shape> collision_shapes(const Projection& projection, const Tileset& tileset, const Tile& tile,
                                    const Placement& placement, const Rules& rules) {
    const Size size = declared_size(tileset, tile.id);
    if (!rules.solid.tile_shapes || tile.collision.empty() || size.area() <= 0) return {};
    const Map editor = collision_editor(tileset);
    const bool isometric = editor.projection.orientation == Orientation::isometric;
    // The editor's diamond lies at the picture's bottom left, before the tileset's offset moves the picture.
    const WorldPoint grid_corner =
        isometric ? WorldPoint{0, static_cast<double>(size.height - tileset.grid_size.height)} - tileset.offset
                  : WorldPoint{};

    std::vector<Shape> shapes;
    for (const Object& object : tile.collision) {
        const Solidity said = read_traits(object.properties, rules).solidity;
        if (said == Solidity::harmless || said == Solidity::walkable) continue;
        std::vector<WorldPoint> outline = editor.outline_of(object);
        for (WorldPoint& point : outline) {
            point = placement.at((point.x + grid_corner.x) / size.width, (point.y + grid_corner.y) / size.height);
        }
        if (auto shape = shape_of(projection, outline, object.shape)) shapes.push_back(std::move(*shape));
    }
    return shapes;
}

std::vector<Shape> tile_object_shapes(const Projection& projection, const Tileset& tileset, const Tile* tile,
                                      const Placement& placement, Solidity said, const Rules& rules) {
    if (said == Solidity::harmless) return {};
    std::vector<Shape> shapes;
    if (tile != nullptr) shapes = collision_shapes(projection, tileset, *tile, placement, rules);
    if (!shapes.empty() || said != Solidity::solid) return shapes;
    const auto corners = placement.corners();
    if (auto picture = shape_of(projection, {corners.begin(), corners.end()}, ObjectShape::tile))
        shapes.push_back(*picture);
    return shapes;
}

}  // namespace tw
