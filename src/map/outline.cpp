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
template <class Corner>
void add_rounded(std::vector<Corner>& points, double width, double height, Corner radius) {
    const std::array<Corner, 4> centres{
        {{width - radius.x, radius.y}, {width - radius.x, height - radius.y}, {radius.x, height - radius.y}, radius}};
    Corner from{0, -1};
    for (const Corner centre : centres) {
        const Corner to{-from.y, from.x};
        for (std::size_t step = 0; step < quarter_sines.size(); ++step) {
            const Corner unit = from * quarter_sines[quarter_sines.size() - 1 - step] + to * quarter_sines[step];
            const Corner point = centre + Corner{unit.x * radius.x, unit.y * radius.y};
            if (points.empty() || (point != points.back() && point != points.front())) points.push_back(point);
        }
        from = to;
    }
}

/// Replaces `points` with the local outline. They may be of either space, so that it can be projected in place.
template <class Corner>
void trace_local(const Object& object, std::vector<Corner>& points) {
    const double width = object.width;
    const double height = object.height;
    const double radius = std::min(std::abs(width), std::abs(height)) / 2;
    points.clear();
    switch (object.shape) {
        case ObjectShape::point: points.emplace_back(); break;
        case ObjectShape::polygon:
        case ObjectShape::polyline:
            for (const MapPoint point : object.points) points.push_back({point.x, point.y});
            break;
        case ObjectShape::ellipse: add_rounded(points, width, height, {width / 2, height / 2}); break;
        case ObjectShape::capsule:
            add_rounded(points, width, height, {std::copysign(radius, width), std::copysign(radius, height)});
            break;
        case ObjectShape::rectangle:
        case ObjectShape::text:
        case ObjectShape::tile: points.assign({{0, 0}, {width, 0}, {width, height}, {0, height}}); break;
    }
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
    std::vector<MapPoint> outline;
    trace_local(object, outline);
    return outline;
}

void trace_shape(const Projection& projection, const Object& object, std::vector<WorldPoint>& outline) {
    const WorldPoint pivot = projection.to_world(object.position);
    trace_local(object, outline);
    for (WorldPoint& point : outline) {
        point = projection.to_world(object.position + MapPoint{point.x, point.y});
        if (object.rotation != 0) point = pivot + turned(point - pivot, object.rotation);
    }
}

std::vector<WorldPoint> Map::outline_of(const Object& object) const {
    if (object.shape == ObjectShape::tile) return tile_object_outline(*this, object);
    if (object.shape == ObjectShape::text) return corners_of(place_text_object(projection, object));
    std::vector<WorldPoint> outline;
    trace_shape(projection, object, outline);
    return outline;
}

}  // namespace tw
