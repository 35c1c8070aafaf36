#include "play_world.hpp"

#include <algorithm>
#include <format>
#include <map>

#include <tilewalk/base/text.hpp>
#include <tilewalk/check/check.hpp>
#include <tilewalk/nav/named_place.hpp>

#include "open_world.hpp"

namespace tw::app {
namespace {

void print_matches(const Level& level) {
    if (!level.rules().file.empty()) print_message("rules from " + to_utf8(level.rules().file));
    std::map<std::string, std::vector<std::string>> found;
    for (const RuleMatch& match : level.matches()) {
        if (match.rule.empty()) {
            found["objects"].push_back(counted(match.count, match.meaning));
        } else {
            found[match.meaning].push_back(std::format("{} by {}", counted(match.count, match.unit), match.rule));
        }
    }
    for (const char* meaning : {"solid", "cost", "start", "objects"}) {
        if (found.contains(meaning)) print_message(std::format("{}: {}", meaning, joined(found[meaning], ", ")));
    }
}

void print_doubts(const Level& level) {
    if (!std::ranges::contains(level.matches(), std::string_view("solid"), &RuleMatch::meaning)) {
        print_message(
            "nothing is solid on this map: name a layer \"collision\", set \"collides\" on tiles, or use --cost-image "
            "or --rules");
    }
    for (const Fault& fault : check_names(level.map(), level.rules()))
        print_message(Error{fault.message, fault.file, fault.line}.message());
}

Result<ActorId> spawn_hero(World& world, const PlayOptions& options) {
    const ActorId existing = world.find_actor(world.hero_def().name);
    const Mover& mover = world.hero_def().mover;
    if (options.from.empty()) {
        const Cell cell = world.level().cells().cell_at(world.start().position);
        if (!existing && !world.level().marked_start())
            print_message(std::format("the map has no start object, so the hero begins at {},{}", cell.x, cell.y));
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
    return world.teleport(existing, hero.at).transform([&] { return existing; });
}

}  // namespace

Result<> send_hero(Player& player, std::string_view place) {
    World& world = player.world();
    return find_place(world.navigator().levels(), place)
        .and_then([&](const NamedPlace& named) {
            return target_of(world.navigator(), named, *world.mover_of(player.hero()));
        })
        .and_then([&](const Target& target) -> Result<> { return player.walk_to(target); });
}

Result<PlayedWorld> load_played_world(const PlayOptions& options) {
    const std::filesystem::path save = path_from_utf8(options.load);
    const Result<MapFlags> map = with_origin(options.map, save);
    Result<World> world = map.and_then([&](const MapFlags& flags) { return open_world(flags, options.hero); });
    if (!world) return fail(world.error());
    if (const Result<> loaded = save.empty() ? Result<>{} : load_save(*world, save); !loaded)
        return fail(loaded.error());
    print_warnings(world->levels());
    if (!options.quiet) print_matches(world->level());
    print_doubts(world->level());

    const Result<ActorId> hero = spawn_hero(*world, options);
    if (const Result<> ready =
            hero.and_then([&](ActorId id) { return add_crowd(*world, world->actor(id)->place(), options.crowd); });
        !ready)
        return fail(ready.error());
    return PlayedWorld{std::move(*world), *hero, *map};
}

}  // namespace tw::app
