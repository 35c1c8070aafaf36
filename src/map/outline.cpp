#include <algorithm>
#include <array>
#include <cmath>

#include <tilewalk/map/map.hpp>
#include <tilewalk/map/placement.hpp>

namespace tw {
namespace {

/// The sines of eight equal steps through a quarter turn, written out so that every machine has the same curves.
constexpr std::array<double, 9> quarter_sines{0,
                                              0.19509032201612825,
                                              0.38268343236508978,
                                              0.55557023301960218,
                                              0.70710678118654757,
                                              0.83146961230254524,
                                              0.92387953251128674,
                                              0.98078528040323043,
                                              1};

/// A rectangle whose corners are quarters of an ellipse with the given radii, clockwise from the top edge.
std::vector<MapPoint> rounded_outline(double width, double height, MapPoint radius) {
    const std::array<MapPoint, 4> centres{
        {{width - radius.x, radius.y}, {width - radius.x, height - radius.y}, {radius.x, height - radius.y}, radius}};
    std::vector<MapPoint> points;
    MapPoint from{0, -1};
    for (const MapPoint centre : centres) {
        const MapPoint to{-from.y, from.x};
        for (std::size_t step = 0; step < quarter_sines.size(); ++step) {
            const MapPoint unit = from * quarter_sines[quarter_sines.size() - 1 - step] + to * quarter_sines[step];
            const MapPoint point = centre + MapPoint{unit.x * radius.x, unit.y * radius.y};
            if (points.empty() || (point != points.back() && point != points.front())) points.push_back(point);
        }
        from = to;
    }
    return points;
}

std::vector<WorldPoint> corners_of(const Placement& placement) {
    const std::array<WorldPoint, 4> corners = placement.corners();
    return {corners.begin(), corners.end()};
}

std::vector<WorldPoint> tile_object_outline(const Map& map, const Object& object) {
    const Tileset unknown{.tile_size = map.projection.tile_size};
    const std::optional<TileInSet> found = map.find_tile(object.tile);
    const Tileset& tileset = found ? *found->tileset : unknown;
    const Size size = declared_size(tileset, found ? found->id : 0);
    // Mirroring leaves the corners where they are, and would only reverse their order.
    const Flip flip{.horizontal = object.tile.flip().diagonal, .diagonal = object.tile.flip().diagonal};
    return corners_of(place_tile_object(map.projection, object, {tileset, size, size, flip}));
}

}  // namespace

std::vector<MapPoint> local_outline(const Object& object) {
    const double width = object.width;
    const double height = object.height;
    switch (object.shape) {
        case ObjectShape::point: return {MapPoint{}};
        case ObjectShape::polygon:
        case ObjectShape::polyline: return object.points;
        case ObjectShape::ellipse: return rounded_outline(width, height, {width / 2, height / 2});
        case ObjectShape::capsule: {
            const double radius = std::min(std::abs(width), std::abs(height)) / 2;
            return rounded_outline(width, height, {std::copysign(radius, width), std::copysign(radius, height)});
        }
        case ObjectShape::rectangle:
        case ObjectShape::text:
        case ObjectShape::tile: break;
    }
    return {{0, 0}, {width, 0}, {width, height}, {0, height}};
}

std::vector<WorldPoint> Map::outline_of(const Object& object) const {
    if (object.shape == ObjectShape::tile) return tile_object_outline(*this, object);
    if (object.shape == ObjectShape::text) return corners_of(place_text_object(projection, object));

    const WorldPoint pivot = projection.to_world(object.position);
    std::vector<WorldPoint> outline;
    for (const MapPoint point : local_outline(object)) {
        const WorldPoint upright = projection.to_world(object.position + point);
        outline.push_back(object.rotation == 0 ? upright : pivot + turned(upright - pivot, object.rotation));
    }
    return outline;
}

}  // namespace tw
