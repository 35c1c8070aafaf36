#include "heroes.hpp"

namespace tw::net {
namespace {

constexpr const char* player_property = "_player";
/// Each player takes two of the world's properties.
constexpr std::size_t most_world_properties = 20'000;

std::string key_property(const std::string& name) { return "_key of " + name; }
std::string hero_property(const std::string& name) { return "_hero of " + name; }

std::optional<ActorDef> stored_hero(World& world, const std::string& name) {
    const std::string bytes = world.properties().get(hero_property(name), "");
    wire::Reader reader(bytes, &world.navigator().levels());
    auto def = reader.take<ActorDef>();
    if (!reader.finished()) return std::nullopt;
    if (def.at.map == wire::no_map) def.at = world.start();
    return def;
}

ActorDef new_hero(const World& world, const std::string& name, const ServerOptions& options) {
    if (options.make_hero) return options.make_hero(name);
    ActorDef def = world.hero_def();
    def.name = name.empty() ? "guest" : name;
    return def;
}

}  // namespace

bool may_use_name(const World& world, const Hello& hello) {
    return world.properties().get(key_property(hello.name), hello.public_key) == hello.public_key;
}

Result<ActorId> bring_in_hero(World& world, const Hello& hello, const ServerOptions& options) {
    const bool new_name = !hello.name.empty() && !world.properties().contains(key_property(hello.name));
    if (new_name && world.properties().size() >= most_world_properties) return fail("there are too many players");
    std::optional<ActorDef> def = stored_hero(world, hello.name);
    if (!def) def = new_hero(world, hello.name, options);
    def->properties.set(player_property, hello.name);
    Result<ActorId> hero = world.spawn(*def);
    if (hero && new_name) world.set_property(key_property(hello.name), {hello.public_key});
    return hero;
}

void put_away_hero(World& world, ActorId hero) {
    if (world.actor(hero) == nullptr) return;
    const std::string name = world.actor(hero)->properties.get(player_property, "");
    if (!name.empty()) world.set_property(hero_property(name), {encoded_in(world.levels(), def_of(world, hero))});
    world.remove(hero);
}

void put_away_heroes(World& world) {
    for (const ActorId id : world.actors()) {
        if (world.actor(id)->properties.contains(player_property)) put_away_hero(world, id);
    }
}

}  // namespace tw::net
