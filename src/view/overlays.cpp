#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <tilewalk/view/overlays.hpp>

namespace tw {
namespace {

constexpr Color solid_color{220, 30, 50, 130};
constexpr Color edge_color{20, 20, 40, 170};

/// A cell's corners on the screen.
CellOutline<ScreenPoint> on_screen(const Viewport& viewport, const Projection& projection, Cell cell) {
    CellOutline<ScreenPoint> outline;
    for (const MapPoint corner : projection.outline(cell))
        outline.corners[outline.count++] = viewport.to_screen(projection.to_world(corner));
    return outline;
}

ScreenPoint centre_on_screen(const Viewport& viewport, const Projection& projection, Cell cell) {
    return viewport.to_screen(projection.to_world(projection.centre(cell)));
}

double cell_pixels(const Viewport& viewport, const Projection& projection) {
    return std::min(projection.tile_size.width, projection.tile_size.height) * viewport.zoom;
}

template <class Visit>
void for_each_visible_cell(const Drawing& drawing, Visit visit) {
    const Level& level = drawing.level();
    const CellRect visible = level.map().projection.cells_over(drawing.canvas.viewport().visible());
    for (const CellRect& part : level.landscape().parts_of(visible)) for_each_cell(part, visit);
}

void fill_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color) {
    const CellOutline<ScreenPoint> outline = on_screen(canvas.viewport(), projection, cell);
    if (projection.orientation != Orientation::orthogonal) return canvas.fill({outline.begin(), outline.end()}, color);
    const ScreenPoint first = outline.corners[0];
    const ScreenPoint last = outline.corners[2];
    canvas.fill(ScreenRect::from_edges(first.x, first.y, last.x, last.y), color);
}

Color color_of_cost(double cost) {
    const double dearness = std::clamp(std::log2(cost) / 6, 0.0, 1.0);
    return {static_cast<std::uint8_t>(40 + 215 * std::min(1.0, 2.5 * dearness)),
            static_cast<std::uint8_t>(220 - 120 * dearness * dearness), 40, 110};
}

void draw_solid_shapes(const Drawing& drawing) {
    const Viewport& viewport = drawing.canvas.viewport();
    const Projection& projection = drawing.level().map().projection;
    const MapRect area = projection.map_box(viewport.visible());
    const Position corner = to_position(area.corner());
    std::vector<ScreenPoint> points;
    drawing.level().landscape().footprints().for_each(
        {corner.x, corner.y, to_subpixels(area.width), to_subpixels(area.height)},
        [&](const Owner&, const Footprint& footprint) {
            for (const Shape& shape : *footprint.shapes) {
                points.clear();
                for (const Position point : shape.points())
                    points.push_back(viewport.to_screen(projection.to_world(to_map_point(point + footprint.offset))));
                if (!shape.is_line()) drawing.canvas.fill(points, solid_color);
                drawing.canvas.lines(points, !shape.is_line(), solid_color.with_alpha(255), 2);
            }
        });
}

void draw_dot(Canvas& canvas, ScreenPoint centre, double side, Color color) {
    const ScreenRect dot{std::round(centre.x - side / 2), std::round(centre.y - side / 2), side, side};
    canvas.fill(dot.grown(std::ceil(side / 2)), edge_color.with_alpha(230));
    canvas.fill(dot, color);
}

}  // namespace

void outline_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color, double width) {
    const CellOutline<ScreenPoint> outline = on_screen(canvas.viewport(), projection, cell);
    canvas.lines({outline.begin(), outline.end()}, true, edge_color, width + 2);
    canvas.lines({outline.begin(), outline.end()}, true, color, width);
}

void cross_out_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color) {
    const ScreenPoint centre = centre_on_screen(canvas.viewport(), projection, cell);
    const double arm = cell_pixels(canvas.viewport(), projection) / 4;
    for (const ScreenPoint way : {ScreenPoint{arm, arm}, ScreenPoint{arm, -arm}})
        canvas.line(centre - way, centre + way, color, std::max(2.0, arm / 3));
    outline_cell(canvas, projection, cell, color);
}

void draw_route(Canvas& canvas, const Projection& projection, std::span<const Cell> cells, Color color) {
    if (cells.empty()) return;
    std::vector<ScreenPoint> points;
    for (const Cell cell : cells) points.push_back(centre_on_screen(canvas.viewport(), projection, cell));
    const double width = std::max(2.0, std::round(cell_pixels(canvas.viewport(), projection) / 8));
    canvas.lines(points, false, edge_color.with_alpha(255), width + 2);
    canvas.lines(points, false, color, width);
    draw_dot(canvas, points.front(), 2 * width + 2, white);
    draw_dot(canvas, points.back(), 2 * width + 2, color);
}

void draw_grid(const Drawing& drawing) {
    const Projection& projection = drawing.level().map().projection;
    if (cell_pixels(drawing.canvas.viewport(), projection) < 6) return;
    for_each_visible_cell(drawing, [&](Cell cell) {
        // Half of each cell's edges make up the whole grid, with none drawn twice.
        const CellOutline<ScreenPoint> outline = on_screen(drawing.canvas.viewport(), projection, cell);
        drawing.canvas.lines({outline.begin(), outline.count / 2 + 1}, false, edge_color.with_alpha(110));
    });
}

void draw_costs(const Drawing& drawing, const LabelFont& font) {
    const Viewport& viewport = drawing.canvas.viewport();
    const Projection& projection = drawing.level().map().projection;
    const Landscape& landscape = drawing.level().landscape();
    const auto cost_in = [&](Cell cell) { return static_cast<double>(landscape.at(cell).cost) / cost_units; };
    for_each_visible_cell(drawing, [&](Cell cell) {
        fill_cell(drawing.canvas, projection, cell,
                  landscape.at(cell).solid ? solid_color : color_of_cost(cost_in(cell)));
    });
    draw_solid_shapes(drawing);

    const int scale = static_cast<int>(cell_pixels(viewport, projection) / 24);
    if (scale == 0) return;
    for_each_visible_cell(drawing, [&](Cell cell) {
        if (landscape.at(cell).solid) return;
        const std::string number = fmt::format("{:.5g}", cost_in(cell));
        const Size size = font.measure(number, std::min(scale, 2));
        const ScreenPoint centre = centre_on_screen(viewport, projection, cell);
        font.draw(drawing.canvas, number, centre - ScreenPoint{size.width / 2.0, size.height / 2.0},
                  edge_color.with_alpha(255), std::min(scale, 2));
    });
}

void draw_route_ahead(const Drawing& drawing, ActorId actor, Color color) {
    const Actor* walker = drawing.world.actor(actor);
    if (walker == nullptr) return;
    const Viewport& viewport = drawing.canvas.viewport();
    const Projection& projection = drawing.level().map().projection;
    const double side = std::max(2.0, std::round(cell_pixels(viewport, projection) / 8));
    const Itinerary& route = walker->route;
    for (std::size_t leg = route.leg; leg < route.journey.legs.size(); ++leg) {
        const auto& [map, cells, exit] = route.journey.legs[leg];
        if (map != drawing.camera.map()) continue;
        // The nearest dot would lie on the walker's own picture.
        for (std::size_t i = leg == route.leg ? route.next + 1 : 0; i < cells.size(); ++i) {
            draw_dot(drawing.canvas, centre_on_screen(viewport, projection, cells[i]), side, color);
        }
    }
}

}  // namespace tw
