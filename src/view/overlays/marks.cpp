#include <array>
#include <cmath>

#include "on_screen.hpp"

namespace tw {
namespace {

constexpr double tag_margin = 2;

}  // namespace

CellOutline<ScreenPoint> corners_on_screen(const Canvas& canvas, const Projection& projection, Cell cell) {
    CellOutline<ScreenPoint> outline;
    for (const MapPoint corner : projection.outline(cell))
        outline.corners[outline.count++] = on_screen(canvas, projection, corner);
    return outline;
}

void draw_dot(Canvas& canvas, ScreenPoint centre, double side, Color color) {
    const ScreenRect dot{std::round(centre.x - side / 2), std::round(centre.y - side / 2), side, side};
    canvas.fill(dot.grown(std::ceil(side / 2)), mark_edge_color.with_alpha(230));
    canvas.fill(dot, color);
}

Color distinct_color(std::size_t number) {
    constexpr std::array<Color, 7> colors{{{255, 70, 70},
                                           {70, 130, 255},
                                           {255, 220, 40},
                                           {230, 70, 255},
                                           {40, 240, 240},
                                           {255, 140, 30},
                                           {255, 255, 255}}};
    return colors[number % colors.size()];
}

void fill_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color) {
    const CellOutline<ScreenPoint> outline = corners_on_screen(canvas, projection, cell);
    if (projection.orientation != Orientation::orthogonal) return canvas.fill({outline.begin(), outline.end()}, color);
    const ScreenPoint first = outline.corners[0];
    const ScreenPoint last = outline.corners[2];
    canvas.fill(ScreenRect::from_edges(first.x, first.y, last.x, last.y), color);
}

void outline_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color, double width) {
    const CellOutline<ScreenPoint> outline = corners_on_screen(canvas, projection, cell);
    canvas.lines({outline.begin(), outline.end()}, true, mark_edge_color, width + 2);
    canvas.lines({outline.begin(), outline.end()}, true, color, width);
}

void cross_out_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color) {
    const ScreenPoint centre = on_screen(canvas, projection, projection.centre(cell));
    const double arm = cell_pixels(canvas, projection) / 4;
    for (const ScreenPoint way : {ScreenPoint{arm, arm}, ScreenPoint{arm, -arm}})
        canvas.line(centre - way, centre + way, color, std::max(2.0, arm / 3));
    outline_cell(canvas, projection, cell, color);
}

void tint_cells(Canvas& canvas, const Level& level, const std::function<Color(Cell)>& color_of) {
    for_each_visible_cell(canvas, level, [&](Cell cell) {
        if (const Color color = color_of(cell); color.a != 0) fill_cell(canvas, level.map().projection, cell, color);
    });
}

void draw_route(Canvas& canvas, const Projection& projection, std::span<const Cell> cells, Color color) {
    if (cells.empty()) return;
    std::vector<ScreenPoint> points;
    for (const Cell cell : cells) points.push_back(on_screen(canvas, projection, projection.centre(cell)));
    const double width = std::max(2.0, std::round(cell_pixels(canvas, projection) / 8));
    canvas.lines(points, false, mark_edge_color.with_alpha(255), width + 2);
    canvas.lines(points, false, color, width);
    draw_dot(canvas, points.front(), 2 * width + 2, white);
    draw_dot(canvas, points.back(), 2 * width + 2, color);
}

void draw_shape(Canvas& canvas, const Projection& projection, const Shape& shape, Color color, Position offset) {
    std::vector<ScreenPoint> points;
    for (const Position point : shape.points())
        points.push_back(on_screen(canvas, projection, to_map_point(point + offset)));
    if (!shape.is_line()) canvas.fill(points, color);
    canvas.lines(points, !shape.is_line(), color.with_alpha(255), 2);
}

int text_scale(Size screen) { return std::max(1, std::min(screen.width / 480, screen.height / 300)); }

double Tags::height_of(std::string_view text) const {
    return font_.measure(text, scale_).height + 2 * tag_margin * scale_;
}

void Tags::add(std::string_view text, ScreenPoint top_left, Color color) {
    const double margin = tag_margin * scale_;
    ScreenRect plate{0, 0, font_.measure(text, scale_).width + 2 * margin, height_of(text)};
    plate.x = std::round(std::max(room_.x, std::min(top_left.x, room_.right() - plate.width)));
    plate.y = std::round(std::max(room_.y, std::min(top_left.y, room_.bottom() - plate.height)));
    if (std::ranges::any_of(plates_, [&](const ScreenRect& earlier) { return earlier.overlaps(plate); })) return;
    canvas_.fill(plates_.emplace_back(plate), mark_edge_color.with_alpha(220));
    font_.draw(canvas_, text, plate.corner() + ScreenPoint{margin, margin}, color, scale_);
}

}  // namespace tw
