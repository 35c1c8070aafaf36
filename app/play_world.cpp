#include "play_world.hpp"

#include <map>

#include <fmt/format.h>

#include <tilewalk/base/text.hpp>
#include <tilewalk/nav/named_place.hpp>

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

Result<ActorId> spawn_hero(World& world, ActorId from_factory, const PlayOptions& options) {
    const Mover& mover = world.hero_def().mover;
    if (options.from.empty()) {
        const Cell cell = world.level().cells().cell_at(world.start().position);
        if (!world.level().marked_start())
            print_message(fmt::format("the map has no start object, so the hero begins at {},{}", cell.x, cell.y));
        return from_factory ? from_factory : world.spawn(world.hero_def());
    }
    const Result<NamedPlace> named = find_place(world.navigator().levels(), options.from);
    if (const Result<> sound =
            named.and_then([&](const NamedPlace& found) { return world.navigator().check(found.place); });
        !sound)
        return fail(sound.error());
    ActorDef hero = world.hero_def();
    hero.at = world.spot(named->place, mover);
    if (!from_factory) return world.spawn(hero);
    return world.teleport(from_factory, hero.at).map([&] { return from_factory; });
}

/// Spreads wanderers evenly over the cells that are cheapest to reach from the hero.
Result<> add_crowd(World& world, ActorId hero, int count) {
    if (count == 0) return {};
    constexpr std::size_t cells_each = 12;
    const Place centre = world.actor(hero)->place();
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

}  // namespace

Result<PlayedWorld> load_played_world(const PlayOptions& options) {
    Result<LevelSetOptions> maps = level_options(options.map);
    if (!maps) return fail(maps.error());
    if (!options.hero.empty()) maps->rules->hero.tileset = path_from_utf8(options.hero);
    WorldOptions world_options{.maps = std::move(*maps)};
    const std::filesystem::path file =
        options.map.file.empty() ? set_up_demo(world_options) : path_from_utf8(options.map.file);

    // Other maps have start objects too, and the factory is called whenever one of them starts.
    const auto made = std::make_shared<ActorId>();
    world_options.factory.add("start", [made](World& world, const Blueprint& blueprint) {
        if (!*made && blueprint.actor.at.map == MapId{}) *made = world.spawn(blueprint.actor).value_or(ActorId{});
        if (blueprint.object.shape != ObjectShape::tile) world.place(blueprint.placeable);
    });
    Result<World> world = World::load(file, std::move(world_options));
    if (!world) return fail(world.error());
    print_warnings(world->levels());
    print_matches(world->level());

    const Result<ActorId> hero = spawn_hero(*world, *made, options);
    if (const Result<> ready = hero.and_then([&](ActorId id) { return add_crowd(*world, id, options.crowd); }); !ready)
        return fail(ready.error());
    return PlayedWorld{std::move(*world), *hero};
}

}  // namespace tw::app
