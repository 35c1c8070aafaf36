#include "path_picture.hpp"

#include <algorithm>
#include <cmath>

#include <tilewalk/raster/render.hpp>
#include <tilewalk/view/overlays.hpp>

namespace tw::app {
namespace {

constexpr Color route_color{255, 64, 96};
constexpr int largest_route_picture = 8192;
constexpr double gap_between_maps = 32;

}  // namespace

Result<> save_route_picture(const LevelSet& levels, const Journey& journey, const std::filesystem::path& file) {
    std::vector<MapId> shown{journey.legs.empty() ? MapId{} : journey.legs.front().map};
    for (const Leg& leg : journey.legs) {
        if (std::ranges::count(shown, leg.map) == 0) shown.push_back(leg.map);
    }
    std::vector<Scene::Part> parts;
    double left = 0;
    for (const MapId id : shown) {
        const Map& map = levels[id].map();
        const WorldRect box = map.projection.box(map.bounds());
        parts.push_back({&map, WorldPoint{left, 0} - box.corner()});
        left += box.width + gap_between_maps;
    }

    RenderOptions options{.fit = largest_route_picture, .pictures = Pictures(levels.files())};
    options.shows_layer = [&](const Map& map, const Layer& layer) {
        const Level& level = levels[shown[std::ranges::find(parts, &map, &Scene::Part::map) - parts.begin()]];
        return map.style_of(layer).visible &&
               level.layer_roles().roles[&layer - map.layers.data()] != LayerRole::collision;
    };
    options.overlay = [&](Canvas& canvas) {
        const WorldPoint origin = canvas.viewport().origin;
        for (const Leg& leg : journey.legs) {
            const Scene::Part& part = parts[std::ranges::find(shown, leg.map) - shown.begin()];
            canvas.look_at(origin - part.position);
            draw_route(canvas, part.map->projection, leg.cells, route_color);
        }
        canvas.look_at(origin);
    };
    return render_png(Scene(parts), file, options);
}

Result<> save_route_picture(const Grid& grid, std::span<const Cell> route, const std::filesystem::path& file) {
    const CellRect cells = grid.bounds();
    const int scale = std::clamp(1024 / std::max(cells.width, cells.height), 1, 16);
    Image picture({cells.width * scale, cells.height * scale});
    const auto paint = [&](Cell cell, Color color) {
        for (int y = 0; y < scale; ++y) std::fill_n(&picture.at({cell.x * scale, cell.y * scale + y}), scale, color);
    };
    for_each_cell(cells, [&](Cell cell) {
        const auto grey = static_cast<std::uint8_t>(std::clamp(255 - grid.cost(cell).value(), 0.0, 255.0));
        paint(cell, {grey, grey, grey});
    });
    for (const Cell cell : route) paint(cell, route_color);
    return save_png(picture, file);
}

}  // namespace tw::app
