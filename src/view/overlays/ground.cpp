#include "ground.hpp"

#include <cmath>
#include <format>

#include <tilewalk/nav/explain.hpp>

#include "on_screen.hpp"

namespace tw {
namespace {

constexpr Color solid_color{220, 30, 50, 130};
constexpr Color closed_side_color{255, 220, 40};

Color color_of_cost(double cost) {
    const double dearness = std::clamp(std::log2(cost) / 6, 0.0, 1.0);
    return {static_cast<std::uint8_t>(40 + 215 * std::min(1.0, 2.5 * dearness)),
            static_cast<std::uint8_t>(220 - 120 * dearness * dearness), 40, 110};
}

void draw_closed_sides(Canvas& canvas, const Projection& projection, Cell cell, Sides closed) {
    const CellOutline<ScreenPoint> outline = corners_on_screen(canvas, projection, cell);
    for (std::size_t side = 0; side < 4; ++side) {  // Clockwise from the north, as the corners are.
        if ((closed >> side & 1) != 0)
            canvas.line(outline.corners[side], outline.corners[(side + 1) % 4], closed_side_color, 3);
    }
}

}  // namespace

void draw_grid(const Drawing& drawing) {
    const Projection& projection = drawing.level().map().projection;
    if (cell_pixels(drawing.canvas, projection) < 6) return;
    for_each_visible_cell(drawing.canvas, drawing.level(), [&](Cell cell) {
        // Half of each cell's edges make up the whole grid, with none drawn twice.
        const CellOutline<ScreenPoint> outline = corners_on_screen(drawing.canvas, projection, cell);
        drawing.canvas.lines({outline.begin(), outline.count / 2 + 1}, false, mark_edge_color.with_alpha(110));
    });
}

void draw_solids(const Drawing& drawing) {
    const Projection& projection = drawing.level().map().projection;
    const Landscape& landscape = drawing.level().landscape();
    for_each_visible_cell(drawing.canvas, drawing.level(), [&](Cell cell) {
        const Ground ground = landscape.at(cell);
        if (ground.solid) return fill_cell(drawing.canvas, projection, cell, solid_color);
        if (ground.has_closed_side())
            draw_closed_sides(drawing.canvas, projection, cell, ground.no_entry | ground.no_exit);
    });
    const MapRect area = visible_area(drawing.canvas, projection);
    const Position corner = to_position(area.corner());
    const Box box{corner.x, corner.y, to_subpixels(area.width), to_subpixels(area.height)};
    landscape.footprints().for_each(box, [&](const Owner&, const Footprint& footprint) {
        for (const Shape& shape : *footprint.shapes)
            draw_shape(drawing.canvas, projection, shape, solid_color, footprint.offset);
    });
}

void draw_costs(const Drawing& drawing, const LabelFont& font) {
    const Projection& projection = drawing.level().map().projection;
    const Landscape& landscape = drawing.level().landscape();
    const auto cost_in = [&](Cell cell) { return static_cast<double>(landscape.at(cell).cost) / cost_units; };
    tint_cells(drawing.canvas, drawing.level(),
               [&](Cell cell) { return landscape.at(cell).solid ? transparent : color_of_cost(cost_in(cell)); });

    const int scale = std::min(2, static_cast<int>(cell_pixels(drawing.canvas, projection) / 24));
    if (scale == 0) return;
    for_each_visible_cell(drawing.canvas, drawing.level(), [&](Cell cell) {
        if (landscape.at(cell).solid) return;
        const std::string number = std::format("{:.5g}", cost_in(cell));
        const Size size = font.measure(number, scale);
        const ScreenPoint centre = on_screen(drawing.canvas, projection, projection.centre(cell));
        font.draw(drawing.canvas, number, centre - ScreenPoint{size.width / 2.0, size.height / 2.0},
                  mark_edge_color.with_alpha(255), scale);
    });
}

void draw_reasons(const Drawing& drawing, const Mover& mover, Cell cell, const LabelFont& font, int scale) {
    const Projection& projection = drawing.level().map().projection;
    const bool fits = fits_in(drawing.level(), mover, cell);
    std::string text = std::format("The hero {} stand on {},{}.", fits ? "can" : "cannot", cell.x, cell.y);
    for (const std::string& reason : explain_for(drawing.level(), mover, cell)) text += "\n" + reason;
    const ScreenRect screen = whole_screen(drawing.canvas);
    text = font.wrap(text, std::min(300 * scale, static_cast<int>(screen.width) - 4 * scale), scale);

    const WorldRect box = projection.box(cell);
    const ScreenPoint above = drawing.canvas.viewport().to_screen(box.corner());
    ScreenPoint at = drawing.canvas.viewport().to_screen({box.x, box.bottom()}) + ScreenPoint{0, 6};
    Tags tags(drawing.canvas, font, screen, scale);
    if (at.y + tags.height_of(text) > screen.bottom()) at.y = above.y - 6 - tags.height_of(text);
    outline_cell(drawing.canvas, projection, cell, fits ? white : solid_color.with_alpha(255));
    tags.add(text, at);
}

}  // namespace tw
