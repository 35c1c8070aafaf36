#include "path_picture.hpp"

#include <algorithm>

#include <tilewalk/image/image.hpp>
#include <tilewalk/view/marks.hpp>

#include "map_sheet.hpp"

namespace tw::app {

Result<> save_route_picture(const LevelSet& levels, const Journey& journey, const std::filesystem::path& file) {
    std::vector<MapId> shown{journey.legs.empty() ? MapId{} : journey.legs.front().map};
    for (const Leg& leg : journey.legs) {
        if (!std::ranges::contains(shown, leg.map)) shown.push_back(leg.map);
    }
    std::vector<Panel> panels;
    for (const MapId map : shown) {
        for (const CellRect& island : islands_of(levels[map])) {
            const auto lies_here = [=](const Leg& leg) { return leg.map == map && island.contains(leg.cells.front()); };
            if (!journey.legs.empty() && std::ranges::none_of(journey.legs, lies_here)) continue;
            const auto draw_legs = [&, map, lies_here](Canvas& canvas) {
                for (const Leg& leg : journey.legs) {
                    if (lies_here(leg)) draw_route(canvas, levels[map].map().projection, leg.cells, route_color);
                }
            };
            panels.push_back({&levels[map], island, draw_legs});
        }
    }
    return save_sheet(panels, file);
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
