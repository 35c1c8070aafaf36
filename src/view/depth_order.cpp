#include "depth_order.hpp"

#include <algorithm>

namespace tw {
namespace {

/// How far an actor's picture may reach from its feet, in world pixels, if its cells are not larger still.
constexpr double actor_reach = 256;

double depth_of(const Projection& projection, Position feet) {
    return static_cast<double>(projection.orientation == Orientation::isometric ? feet.x + feet.y : feet.y);
}

/// A fringe tile covers those whose feet are in an earlier row. Rows of diamonds and hexagons meet at their centres.
double depth_of(const CellGeometry& cells, Cell cell) {
    const Projection& projection = cells.projection();
    const bool in_rows = cells.boxes() && projection.orientation != Orientation::isometric;
    return depth_of(projection, in_rows ? cells.box(cell).corner() : cells.centre(cell));
}

}  // namespace

void DepthOrder::gather(const Drawing& drawing, MapPainter& painter, const PaintOptions& options) {
    const Level& level = drawing.level();
    const Map& map = level.map();
    const LayerRoles& roles = level.layer_roles();
    pieces_.clear();
    cells_.clear();

    const double margin =
        std::max(actor_reach, 2.0 * std::max(map.projection.tile_size.width, map.projection.tile_size.height));
    drawing.world.things_in(drawing.camera.map(),
                            map.projection.map_box(drawing.canvas.viewport().visible().grown(margin)), things_);
    for (std::size_t i = 0; i < things_.actors.size(); ++i) {
        const WorldPoint feet = drawing.camera.feet_of(drawing.world, *drawing.world.actor(things_.actors[i]));
        const double depth = depth_of(map.projection, to_position(map.projection.to_map(feet)));
        pieces_.push_back({.slot = roles.actor_index, .depth = depth, .type = Piece::Type::actor, .index = i});
    }
    for (std::size_t i = 0; i < things_.placeables.size(); ++i) {
        add_placeable(level, *drawing.world.placeable(things_.placeables[i]), i);
    }
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        const bool fringe = roles.roles[layer] == LayerRole::sorted && map.layers[layer].tiles() != nullptr;
        if (fringe && map.style_of(map.layers[layer]).visible) add_cells(drawing, layer, painter, options);
    }
    std::ranges::sort(pieces_, {}, &Piece::rank);
}

void DepthOrder::add_placeable(const Level& level, const Placeable& placeable, std::size_t index) {
    const Map& map = level.map();
    const bool drawn =
        placeable.kind || placeable.object.shape == ObjectShape::tile || placeable.object.shape == ObjectShape::text;
    if (!drawn || !placeable.object.visible) return;
    Piece piece{.slot = level.layer_roles().actor_index,
                .pass = placeable.flat ? Piece::Pass::flat : Piece::Pass::sorted,
                .depth = depth_of(map.projection, placeable.feet),
                .index = index};
    if (placeable.source != nullptr) {
        piece.layer = placeable.source->layer;
        const Layer& layer = map.layers[piece.layer];
        const LayerRole role = level.layer_roles().roles[piece.layer];
        if (role == LayerRole::collision || !map.style_of(layer).visible || has_parallax(map, layer)) return;
        if (role != LayerRole::sorted) {
            piece.slot = piece.layer;
            piece.pass = Piece::Pass::in_layer;
        }
        if (piece.pass != Piece::Pass::sorted) {
            // Tiled's own order: layer by layer, and within one by y or as listed.
            piece.depth = static_cast<double>(piece.layer) * 0x1p32 +
                          (layer.objects()->sorted_by_y ? placeable.object.position.y : 0);
        }
    }
    pieces_.push_back(piece);
}

void DepthOrder::add_cells(const Drawing& drawing, std::size_t layer, MapPainter& painter,
                           const PaintOptions& options) {
    const Level& level = drawing.level();
    painter.visible_cells(drawing.canvas.viewport(), level.map().layers[layer], options, found_);
    for (const Cell cell : found_) {
        pieces_.push_back({.slot = level.layer_roles().actor_index,
                           .depth = depth_of(level.cells(), cell),
                           .type = Piece::Type::cell,
                           .layer = layer,
                           .index = cells_.size()});
        cells_.push_back(cell);
    }
}

}  // namespace tw
