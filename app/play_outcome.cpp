#include "play_outcome.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/save/state_hash.hpp>
#include <tilewalk/view/overlays.hpp>

namespace tw::app {

void print_outcome(const World& world, ActorId hero, bool json, const nlohmann::ordered_json& more) {
    const Location at = world.actor(hero) != nullptr ? world.actor(hero)->at : world.start();
    const Level& level = world.level(at.map);
    const Cell cell = level.cells().cell_at(at.position);
    const std::string map = to_utf8(level.map().file);
    if (!json) {
        return print_line(
            fmt::format("after {} the hero is at {},{} of {}", counted(world.tick(), "tick"), cell.x, cell.y, map));
    }
    const MapPoint feet = to_map_point(at.position);
    nlohmann::ordered_json outcome{{"ticks", world.tick()},
                                   {"map", map},
                                   {"cell", {cell.x, cell.y}},
                                   {"feet", {feet.x, feet.y}},
                                   {"state_hash", fmt::format("{:016x}", state_hash(world))}};
    outcome.update(more);
    print_json(outcome);
}

nlohmann::ordered_json census_of(const World& world) {
    const auto file_of = [&](MapId map) { return to_utf8(world.level(map).map().file); };
    nlohmann::ordered_json census{{"actors", nlohmann::ordered_json::array()},
                                  {"things", nlohmann::ordered_json::array()}};
    for (const ActorId id : world.actors()) {
        const Actor& actor = *world.actor(id);
        const MapPoint feet = to_map_point(actor.at.position);
        census["actors"].push_back({{"name", actor.name},
                                    {"map", file_of(actor.at.map)},
                                    {"cell", {actor.cell.x, actor.cell.y}},
                                    {"feet", {feet.x, feet.y}}});
    }
    for (const PlaceableId id : world.placeables()) {
        const Placeable& thing = *world.placeable(id);
        if (!thing.kind) continue;
        census["things"].push_back({{"name", thing.object.name},
                                    {"class", thing.object.class_name},
                                    {"map", file_of(thing.map)},
                                    {"state", thing.state_name()}});
    }
    return census;
}

Result<> save_frame(View& view, const World& world, const std::filesystem::path& file) {
    view.forget_uploads();
    const DrawList& frame = view.frame(world);
    if (view.error()) return fail(*view.error());
    return save_png(Rasterizer().draw(frame), file);
}

Result<> save_walk(const World& world, const std::vector<Place>& trail) {
    constexpr double longest_side = 2048;
    const Level& level = world.level(trail.back().map);
    const WorldRect whole = level.map().projection.box(level.landscape().bounds());
    const double fitting = longest_side / std::max(whole.width, whole.height);
    const double zoom = fitting >= 1 ? std::min(3.0, std::floor(fitting)) : fitting;
    View view({{static_cast<int>(whole.width * zoom), static_cast<int>(whole.height * zoom)}, zoom});
    view.camera().look_at(trail.back().map, whole.centre());
    std::vector<Cell> cells;
    for (auto place = trail.rbegin(); place != trail.rend() && place->map == trail.back().map; ++place)
        cells.push_back(place->cell);
    std::ranges::reverse(cells);
    view.add_layer(level.layer_roles().actor_index, [&](const Drawing& drawing) {
        draw_route(drawing.canvas, level.map().projection, cells, {255, 64, 96});
    });

    std::filesystem::path file = "tilewalk-walk.png";
    for (int number = 2; std::filesystem::exists(file); ++number) file = fmt::format("tilewalk-walk-{}.png", number);
    return save_frame(view, world, file).map([&] {
        print_message("a picture of the walk is in " + to_utf8(identity_of(file)));
    });
}

}  // namespace tw::app
