#include "map_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <tilewalk/raster/render.hpp>
#include <tilewalk/view/marks.hpp>

#include "output.hpp"

namespace tw::app {
namespace {

constexpr double longest_sheet_side = 8192;
constexpr double most_sheet_pixels = 1 << 25;
constexpr double gap_between_panels = 32;

WorldRect area_of(const Panel& panel) { return panel.level->map().projection.box(panel.cells); }

/// Where each panel goes, before scaling.
std::vector<WorldRect> lay_out(std::span<const Panel> panels) {
    double area = 0;
    for (const Panel& panel : panels) area += area_of(panel).width * area_of(panel).height;
    const double row_width = std::max(longest_sheet_side / 2, 1.5 * std::sqrt(area));
    std::vector<WorldRect> places;
    WorldPoint next;
    double bottom = 0;
    for (const Panel& panel : panels) {
        const WorldRect box = area_of(panel);
        if (next.x > 0 && next.x + box.width > row_width) next = {0, bottom + gap_between_panels};
        places.push_back({next.x, next.y, box.width, box.height});
        bottom = std::max(bottom, places.back().bottom());
        next.x += box.width + gap_between_panels;
    }
    return places;
}

Result<Image> render_panel(const Panel& panel, double scale, const Pictures& pictures) {
    const Level& level = *panel.level;
    RenderOptions options{.scale = scale, .area = area_of(panel), .pictures = pictures, .overlay = panel.draw_marks};
    options.shows_layer = [&](const Map& map, const Layer& layer) {
        return map.style_of(layer).visible &&
               level.layer_roles().roles[&layer - map.layers.data()] != LayerRole::collision;
    };
    return render_image(level.map(), options).or_else([&](const Error& error) {
        print_message("drawn without its tiles: " + error.message());
        options.overlay = [&](Canvas& canvas) {
            tint_cells(canvas, level, [&](Cell cell) { return level.landscape().at(cell).solid ? black : white; });
            panel.draw_marks(canvas);
        };
        return render_image(Map{.projection = level.map().projection}, options);
    });
}

void paste(const Image& part, Pixel corner, Image& sheet) {
    const PixelRect area = part.bounds().moved(corner).intersection(sheet.bounds());
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        std::ranges::copy(part.pixels().subspan(static_cast<std::size_t>(y - area.y) * part.size().width, area.width),
                          &sheet.at({area.x, y}));
    }
}

}  // namespace

std::vector<CellRect> islands_of(const Level& level) {
    constexpr int square = 64;  // Blocks belong together if they lie in squares of this side that touch.
    const Landscape& landscape = level.landscape();
    std::map<std::pair<int, int>, CellRect> squares;
    for (const CellRect& part : landscape.parts_of(landscape.bounds())) {
        CellRect& held = squares[{floor_div(part.y, square), floor_div(part.x, square)}];
        held = held.united(part);
    }
    std::vector<CellRect> islands;
    while (!squares.empty()) {
        CellRect& island = islands.emplace_back();
        for (std::vector waiting{squares.begin()->first}; !waiting.empty();) {
            const auto found = squares.extract(waiting.back());
            waiting.pop_back();
            if (!found) continue;
            island = island.united(found.mapped());
            for_each_cell(CellRect{found.key().second, found.key().first, 1, 1}.grown(1),
                          [&](Cell next) { waiting.emplace_back(next.y, next.x); });
        }
    }
    return islands.empty() ? std::vector{CellRect{0, 0, 1, 1}} : islands;
}

Result<> save_sheet(std::span<const Panel> panels, const std::filesystem::path& file) {
    const std::vector<WorldRect> places = lay_out(panels);
    WorldRect whole;
    for (const WorldRect& place : places) whole = whole.united(place);
    if (whole.empty()) return fail("there is no map to draw", file);
    const double scale = std::min({1.0, longest_sheet_side / std::max(whole.width, whole.height),
                                   std::sqrt(most_sheet_pixels / (whole.width * whole.height))});
    const auto scaled = [&](double length) { return static_cast<int>(length * scale); };

    Image sheet({std::max(1, scaled(whole.width)), std::max(1, scaled(whole.height))});
    const Pictures pictures;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const Result<Image> part = render_panel(panels[i], scale, pictures);
        if (!part) return fail(part.error());
        paste(*part, {scaled(places[i].x), scaled(places[i].y)}, sheet);
    }
    return save_png(sheet, file);
}

}  // namespace tw::app
