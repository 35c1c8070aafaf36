#include "open_world.hpp"

#include <cmath>

#include <tilewalk/base/text.hpp>
#include <tilewalk/save/save.hpp>

#include "demo.hpp"
#include "output.hpp"

namespace tw::app {
namespace {

Result<World> open_with(const MapFlags& map, const std::string& hero, ObjectFactory factory) {
    Result<LevelSetOptions> maps = map_options(map, hero);
    if (!maps) return fail(maps.error());
    WorldOptions options{.maps = std::move(*maps), .factory = std::move(factory)};
    const std::filesystem::path file = map.file.empty() ? set_up_demo(options) : path_from_utf8(map.file);
    return World::load(file, std::move(options));
}

}  // namespace

Result<LevelSetOptions> map_options(const MapFlags& map, const std::string& hero) {
    Result<LevelSetOptions> options = level_options(map);
    if (options && !hero.empty()) options->rules->hero.tileset = path_from_utf8(hero);
    return options;
}

Result<MapFlags> with_origin(MapFlags map, const std::filesystem::path& file) {
    if (!map.file.empty() || file.empty()) return map;
    const Result<Origin> origin = origin_of(file);
    if (!origin) return fail(origin.error());
    if (!origin->map.empty() && !std::filesystem::exists(origin->map))
        return fail("its game is no longer at " + to_utf8(origin->map) + ": give the MAP too", file);
    map.file = to_utf8(origin->map);
    if (map.rules.empty()) map.rules = to_utf8(origin->rules);
    if (map.cost_image.empty()) map.cost_image = to_utf8(origin->cost_image);
    return map;
}

Result<World> open_world(const MapFlags& map, const std::string& hero) {
    ObjectFactory factory;
    // Other maps have start objects too, and the factory is called whenever one of them starts.
    factory.add("start", [](World& world, const Blueprint& blueprint) {
        if (blueprint.actor.at.map == MapId{} && !world.find_actor(blueprint.actor.name)) world.spawn(blueprint.actor);
        if (blueprint.object.shape != ObjectShape::tile) world.place(blueprint.placeable);
    });
    return open_with(map, hero, std::move(factory));
}

Result<World> open_world_with_no_hero(const MapFlags& map, const std::string& hero) { return open_with(map, hero, {}); }

Result<> add_crowd(World& world, Place centre, int count) {
    if (count == 0) return {};
    constexpr std::size_t cells_each = 12;
    const Result<const NavGrid*> nav = world.navigator().grid(centre.map, {});
    if (!nav) return fail(nav.error());
    std::vector<ReachedCell> cells;
    for (int power = 3; cells.size() < cells_each * count && power < 40; ++power) {
        const double budget = std::ldexp(1.0, power);
        cells = (*nav)->grid().cells_within(centre.cell, budget).value_or(std::vector<ReachedCell>{});
    }
    std::erase_if(cells, [&](const ReachedCell& each) { return !(*nav)->standable(each.cell); });
    if (cells.empty()) return fail("there is no room for a crowd round the hero");

    std::vector<std::shared_ptr<const Kind>> looks = world.level(centre.map).kinds();
    std::erase_if(looks, [](const auto& kind) { return !kind->is_character(); });
    const double cell_width = world.level(centre.map).map().projection.cell_size().width;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        const Cell home = cells[(2 * i + 1) * cells.size() / (2 * count)].cell;
        const Result<ActorId> spawned = world.spawn({.at = world.spot({centre.map, home}),
                                                     .name = "wanderer",
                                                     .look = looks.empty() ? nullptr : looks[i % looks.size()],
                                                     .speed = cell_width * (2 + static_cast<double>(i % 4) / 4),
                                                     .order = Wander{home}});
        if (!spawned) return fail(spawned.error());
    }
    return {};
}

Result<> load_save(World& world, const std::filesystem::path& file) {
    return restore_from_file(world, file).transform([](const Restored& restored) {
        for (const std::filesystem::path& map : restored.changed_maps)
            print_message(to_utf8(map) + " has changed since the save");
        print_warnings(restored.misfits);
    });
}

}  // namespace tw::app
