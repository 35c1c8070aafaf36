#include "play_pictures.hpp"

#include <algorithm>
#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/view/marks.hpp>

#include "map_sheet.hpp"
#include "output.hpp"

namespace tw::app {

Result<> save_frame(View& view, const World& world, const std::filesystem::path& file) {
    view.forget_uploads();
    const DrawList& frame = view.frame(world);
    if (view.error()) return fail(*view.error());
    return save_png(Rasterizer().draw(frame), file);
}

Result<> save_walk(const World& world, const std::vector<Place>& trail) {
    constexpr double longest_side = 2048;
    const Level& level = world.level(trail.back().map);
    const std::vector<CellRect> islands = islands_of(level);
    const auto island = std::ranges::find_if(islands, [&](CellRect each) { return each.contains(trail.back().cell); });
    const WorldRect whole = level.map().projection.box(island != islands.end() ? *island : islands.front());
    const double fitting = longest_side / std::max(whole.width, whole.height);
    const double zoom = fitting >= 1 ? std::min(3.0, std::floor(fitting)) : fitting;
    const auto pixels = [&](double length) { return std::max(1, static_cast<int>(length * zoom)); };
    View view({{pixels(whole.width), pixels(whole.height)}, zoom});
    view.camera().look_at(trail.back().map, whole.centre());
    std::vector<Cell> cells;
    for (auto place = trail.rbegin(); place != trail.rend() && place->map == trail.back().map; ++place)
        cells.push_back(place->cell);
    std::ranges::reverse(cells);
    view.add_layer(level.layer_roles().actor_index, [&](const Drawing& drawing) {
        draw_route(drawing.canvas, level.map().projection, cells, route_color);
    });

    std::filesystem::path file = "tilewalk-walk.png";
    for (int number = 2; std::filesystem::exists(file); ++number) file = std::format("tilewalk-walk-{}.png", number);
    return save_frame(view, world, file).transform([&] {
        print_message("a picture of the walk is in " + to_utf8(identity_of(file)));
    });
}

}  // namespace tw::app
