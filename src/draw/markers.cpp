#include "markers.hpp"

#include <algorithm>

namespace tw {
namespace {

constexpr double marker_line_width = 2;
constexpr double dot_radius = 4;
constexpr double pin_radius = 10;
constexpr WorldPoint pin_head{0, -2 * pin_radius};
constexpr double sizeless_side = 20;

bool is_path(const Object& object) {
    return object.shape == ObjectShape::polygon || object.shape == ObjectShape::polyline;
}

}  // namespace

void Markers::trace(const Object& object) {
    if (object.shape == ObjectShape::point) {
        const WorldPoint tip = projection_.to_world(object.position);
        outline_.assign({tip});
        for (int degrees = -120; degrees <= 120; degrees += 15) {
            outline_.push_back(tip + turned(pin_head + turned({0, -pin_radius}, degrees), object.rotation));
        }
    } else if (!is_path(object) && object.width == 0 && object.height == 0) {
        const Object stand_in{.shape = object.shape,
                              .position = object.position - MapPoint{sizeless_side / 2, sizeless_side / 2},
                              .width = sizeless_side,
                              .height = sizeless_side};
        trace_shape(projection_, stand_in, outline_);
        const WorldPoint pivot = projection_.to_world(object.position);
        for (WorldPoint& point : outline_) point = pivot + turned(point - pivot, object.rotation);
    } else {
        trace_shape(projection_, object, outline_);
    }
}

WorldRect Markers::box(const Object& object) {
    trace(object);
    WorldRect around;
    for (const WorldPoint point : outline_) around = around.united(WorldRect{point.x, point.y, 0, 0}.grown(1));
    return around;
}

void Markers::draw(Canvas& canvas, const Object& object, WorldPoint offset, Color color) {
    trace(object);
    if (outline_.empty()) return;
    const Viewport& viewport = canvas.viewport();
    const bool closed = object.shape != ObjectShape::polyline;
    const auto project = [&](double shift) {
        on_screen_.clear();
        for (const WorldPoint point : outline_) {
            on_screen_.push_back(viewport.to_screen(point + offset) + ScreenPoint{shift, shift});
        }
    };
    project(std::clamp(viewport.zoom, 1.0, marker_line_width));
    canvas.lines(on_screen_, closed, black.with_alpha(color.a), marker_line_width);
    project(0);
    if (closed) canvas.fill(on_screen_, color * white.with_alpha(50));
    canvas.lines(on_screen_, closed, color, marker_line_width);

    if (is_path(object)) draw_dot(canvas, on_screen_.front(), dot_radius, color);
    if (object.shape == ObjectShape::point) {
        const WorldPoint head = outline_.front() + turned(pin_head, object.rotation);
        draw_dot(canvas, viewport.to_screen(head + offset), dot_radius * viewport.zoom, color);
    }
}

void Markers::draw_dot(Canvas& canvas, ScreenPoint centre, double radius, Color color) {
    on_screen_.clear();
    for (int degrees = 0; degrees < 360; degrees += 20) {
        const WorldPoint spoke = turned({radius, 0}, degrees);
        on_screen_.push_back(centre + ScreenPoint{spoke.x, spoke.y});
    }
    canvas.fill(on_screen_, color);
}

}  // namespace tw
