#include "play_world.hpp"

#include <map>

#include <fmt/format.h>

#include <tilewalk/base/text.hpp>
#include <tilewalk/nav/named_place.hpp>
#include <tilewalk/save/save.hpp>

#include "demo.hpp"

namespace tw::app {
namespace {

void print_matches(const Level& level) {
    if (!level.rules().file.empty()) print_message("rules from " + to_utf8(level.rules().file));
    std::map<std::string, std::vector<std::string>> found;
    for (const RuleMatch& match : level.matches()) {
        if (match.rule.empty()) {
            found["objects"].push_back(counted(match.count, match.meaning));
        } else {
            found[match.meaning].push_back(fmt::format("{} by {}", counted(match.count, match.unit), match.rule));
        }
    }
    if (!found.contains("solid")) {
        print_message(
            "nothing is solid on this map: name a layer \"collision\", set \"collides\" on tiles, or use --cost-image "
            "or --rules");
    }
    for (const char* meaning : {"solid", "cost", "start", "objects"}) {
        if (found.contains(meaning)) print_message(fmt::format("{}: {}", meaning, fmt::join(found[meaning], ", ")));
    }
}

Result<ActorId> spawn_hero(World& world, const PlayOptions& options) {
    const ActorId existing = world.find_actor(world.hero_def().name);
    const Mover& mover = world.hero_def().mover;
    if (options.from.empty()) {
        const Cell cell = world.level().cells().cell_at(world.start().position);
        if (!existing && !world.level().marked_start())
            print_message(fmt::format("the map has no start object, so the hero begins at {},{}", cell.x, cell.y));
        return existing ? existing : world.spawn(world.hero_def());
    }
    const Result<NamedPlace> named = find_place(world.navigator().levels(), options.from);
    if (const Result<> sound =
            named.and_then([&](const NamedPlace& found) { return world.navigator().check(found.place); });
        !sound)
        return fail(sound.error());
    ActorDef hero = world.hero_def();
    hero.at = world.spot(named->place, mover);
    if (!existing) return world.spawn(hero);
    return world.teleport(existing, hero.at).map([&] { return existing; });
}

Result<World> open_with(const MapFlags& map, const std::string& hero, ObjectFactory factory) {
    Result<LevelSetOptions> maps = map_options(map, hero);
    if (!maps) return fail(maps.error());
    WorldOptions options{.maps = std::move(*maps), .factory = std::move(factory)};
    const std::filesystem::path file = map.file.empty() ? set_up_demo(options) : path_from_utf8(map.file);
    return World::load(file, std::move(options));
}

}  // namespace

Result<> add_crowd(World& world, Place centre, int count) {
    if (count == 0) return {};
    constexpr std::size_t cells_each = 12;
    const Result<const NavGrid*> nav = world.navigator().grid(centre.map, {});
    if (!nav) return fail(nav.error());
    std::vector<ReachedCell> cells;
    for (double budget = 8; cells.size() < cells_each * count && budget < 1e12; budget *= 2) {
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
    return restore_from_file(world, file).map([](const Restored& restored) {
        for (const std::filesystem::path& map : restored.changed_maps)
            print_message(to_utf8(map) + " has changed since the save");
        print_warnings(restored.misfits);
    });
}

Result<> send_hero(Player& player, std::string_view place) {
    World& world = player.world();
    return find_place(world.navigator().levels(), place)
        .and_then([&](const NamedPlace& named) {
            return target_of(world.navigator(), named, *world.mover_of(player.hero()));
        })
        .and_then([&](const Target& target) { return player.walk_to(target); });
}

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

Result<PlayedWorld> load_played_world(const PlayOptions& options) {
    const std::filesystem::path save = path_from_utf8(options.load);
    const Result<MapFlags> map = with_origin(options.map, save);
    Result<World> world = map.and_then([&](const MapFlags& flags) { return open_world(flags, options.hero); });
    if (!world) return fail(world.error());
    if (const Result<> loaded = save.empty() ? Result<>{} : load_save(*world, save); !loaded)
        return fail(loaded.error());
    print_warnings(world->levels());
    print_matches(world->level());

    const Result<ActorId> hero = spawn_hero(*world, options);
    if (const Result<> ready =
            hero.and_then([&](ActorId id) { return add_crowd(*world, world->actor(id)->place(), options.crowd); });
        !ready)
        return fail(ready.error());
    return PlayedWorld{std::move(*world), *hero, *map};
}

}  // namespace tw::app
