#pragma once

#include <algorithm>

#include <tilewalk/view/marks.hpp>

namespace tw {

/// What marks are edged with, so that they show on any ground.
inline constexpr Color mark_edge_color{20, 20, 40, 170};

[[nodiscard]] inline ScreenPoint on_screen(const Canvas& canvas, const Projection& projection, MapPoint point) {
    return canvas.viewport().to_screen(projection.to_world(point));
}
[[nodiscard]] CellOutline<ScreenPoint> corners_on_screen(const Canvas& canvas, const Projection& projection, Cell cell);

[[nodiscard]] inline double cell_pixels(const Canvas& canvas, const Projection& projection) {
    return std::min(projection.tile_size.width, projection.tile_size.height) * canvas.viewport().zoom;
}
[[nodiscard]] inline ScreenRect whole_screen(const Canvas& canvas) {
    const Size size = canvas.viewport().size;
    return {0, 0, static_cast<double>(size.width), static_cast<double>(size.height)};
}
[[nodiscard]] inline MapRect visible_area(const Canvas& canvas, const Projection& projection) {
    return projection.map_box(canvas.viewport().visible());
}

template <class Visit>
void for_each_visible_cell(const Canvas& canvas, const Level& level, Visit visit) {
    const CellRect visible = level.map().projection.cells_over(canvas.viewport().visible());
    for (const CellRect& part : level.landscape().parts_of(visible)) for_each_cell(part, visit);
}

void draw_dot(Canvas& canvas, ScreenPoint centre, double side, Color color);
/// One of a series of colours in which neighbours differ plainly.
[[nodiscard]] Color distinct_color(std::size_t number);

}  // namespace tw
