#include <algorithm>
#include <cmath>
#include <numbers>

#include <tilewalk/map/placement.hpp>

namespace tw {
namespace {

WorldPoint extent_of(Size size) { return {static_cast<double>(size.width), static_cast<double>(size.height)}; }

/// The point of a tile object's box that its position names, as shares of the width and height.
WorldPoint alignment_point(Alignment alignment, Orientation orientation) {
    switch (alignment) {
        case Alignment::top_left: return {0, 0};
        case Alignment::top: return {0.5, 0};
        case Alignment::top_right: return {1, 0};
        case Alignment::left: return {0, 0.5};
        case Alignment::center: return {0.5, 0.5};
        case Alignment::right: return {1, 0.5};
        case Alignment::bottom_left: return {0, 1};
        case Alignment::bottom: return {0.5, 1};
        case Alignment::bottom_right: return {1, 1};
        case Alignment::unspecified: break;
    }
    return {orientation == Orientation::isometric ? 0.5 : 0, 1};
}

/// Fits a tile into a box whose bottom left corner is (0, 0), and flips it.
Placement fit_tile(const TileShape& tile, WorldPoint box, bool hexagonal) {
    const WorldPoint frame = extent_of({std::max(1, tile.frame.width), std::max(1, tile.frame.height)});
    WorldPoint drawn = box;
    if (tile.tileset.preserve_aspect) drawn = frame * std::min(box.x / frame.x, box.y / frame.y);

    const bool transposed = tile.flip.diagonal && !hexagonal;
    const WorldPoint offset{tile.tileset.offset.x * drawn.x / frame.x, tile.tileset.offset.y * drawn.y / frame.y};
    const WorldPoint middle = offset + (transposed ? WorldPoint{box.y, -box.x} : WorldPoint{box.x, -box.y}) * 0.5;
    const double degrees = hexagonal ? (tile.flip.diagonal ? 60 : 0) + (tile.flip.turn_120 ? 120 : 0) : 0;
    const auto flipped = [&](WorldPoint side) {
        if (transposed) std::swap(side.x, side.y);
        return turned({tile.flip.horizontal ? -side.x : side.x, tile.flip.vertical ? -side.y : side.y}, degrees);
    };
    const WorldPoint across = flipped({drawn.x, 0});
    const WorldPoint down = flipped({0, drawn.y});
    return {middle - (across + down) * 0.5, across, down};
}

/// Moves a placement that is relative to an object's position into the world.
Placement about_position(const Projection& projection, const Object& object, const Placement& local) {
    return {projection.to_world(object.position) + turned(local.corner, object.rotation),
            turned(local.across, object.rotation), turned(local.down, object.rotation)};
}

}  // namespace

WorldRect Placement::box() const {
    return {corner.x + std::min(0.0, across.x) + std::min(0.0, down.x),
            corner.y + std::min(0.0, across.y) + std::min(0.0, down.y), std::abs(across.x) + std::abs(down.x),
            std::abs(across.y) + std::abs(down.y)};
}

Size declared_size(const Tileset& tileset, int id) {
    const Tile* tile = tileset.find_tile(id);
    if (tile == nullptr || !tile->image) return tileset.tile_size;
    if (!tile->image_area.empty()) return {tile->image_area.width, tile->image_area.height};
    return tile->image->declared_size.area() > 0 ? tile->image->declared_size : tileset.tile_size;
}

Placement place_tile(const Projection& projection, const TileShape& tile) {
    const Size box = tile.tileset.render_at_grid_size ? projection.tile_size : tile.size;
    return fit_tile(tile, extent_of(box), projection.orientation == Orientation::hexagonal);
}

Placement place_tile_object(const Projection& projection, const Object& object, const TileShape& tile) {
    const WorldPoint box{object.width != 0 ? object.width : tile.size.width,
                         object.height != 0 ? object.height : tile.size.height};
    const WorldPoint anchor = alignment_point(tile.tileset.object_alignment, projection.orientation);
    Placement local = fit_tile(tile, box, false);
    local.corner += {-anchor.x * box.x, (1 - anchor.y) * box.y};
    return about_position(projection, object, local);
}

Placement place_text_object(const Projection& projection, const Object& object) {
    return about_position(projection, object, {{}, {object.width, 0}, {0, object.height}});
}

WorldPoint turned(WorldPoint offset, double degrees) {
    if (degrees == 0) return offset;
    double cosine = std::cos(degrees * std::numbers::pi / 180);
    double sine = std::sin(degrees * std::numbers::pi / 180);
    if (std::fmod(degrees, 90) == 0) {
        cosine = std::round(cosine);
        sine = std::round(sine);
    }
    return {offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
}

}  // namespace tw
