#include "replica.hpp"

#include "map_edits.hpp"
#include "simulation.hpp"

namespace tw::net {
namespace {

std::optional<Fault> compare_map(const LevelSet& levels, MapId map, std::uint64_t servers) {
    if (wire::fingerprint_of(levels, map) == servers) return std::nullopt;
    return Fault{Parting::other_maps,
                 {"this map differs from the server's, or its tilesets or rules do", levels[map].map().file}};
}

std::expected<MapId, Fault> enter(World& world, const MapName& name) {
    const Result<MapId> map = wire::find_map(world.navigator().levels(), name.name);
    if (!map)
        return std::unexpected(
            Fault{Parting::other_maps, {"a map of the server's is missing: " + map.error().message()}});
    if (const auto fault = compare_map(world.levels(), *map, name.fingerprint)) return std::unexpected(*fault);
    world.start_map(*map);
    return *map;
}

}  // namespace

std::expected<std::unique_ptr<Replica>, Fault> Replica::create(const Welcome& welcome, LevelSet levels) {
    if (const auto fault = compare_map(levels, {}, welcome.fingerprint)) return std::unexpected(*fault);
    if (welcome.ticks_per_beat < 1 || welcome.ticks_per_beat > welcome.ticks_per_second)
        return std::unexpected(nonsense());
    Result<World> made = Simulation::unstarted_world(
        std::move(levels), {.ticks_per_second = welcome.ticks_per_second, .squeeze = Squeeze::move_aside});
    if (!made) return std::unexpected(Fault{Parting::other_maps, made.error()});
    auto world = std::make_unique<World>(std::move(*made));
    Simulation::of(*world).replica = true;
    world->start_map({});
    const auto map = enter(*world, welcome.map);
    if (!map) return std::unexpected(map.error());
    const std::shared_ptr<const Guise> guise = read_guise(*world, welcome.guise);
    if (!guise) return std::unexpected(nonsense());
    const Result<ActorId> hero = spawn_in_guise(*world, *guise, {*map, welcome.feet}, welcome.facing);
    if (!hero) return std::unexpected(nonsense());
    return std::make_unique<Replica>(std::move(world), welcome, *hero);
}

Replica::Replica(std::unique_ptr<World> world, const Welcome& welcome, ActorId hero)
    : world_(std::move(world)),
      hero_(hero),
      map_(world_->actor(hero)->at.map),
      puppets_(*world_, welcome, hero),
      scenery_(*world_),
      intentions_(std::make_shared<Intentions>(*world_, hero)),
      reconciler_(*world_, hero) {
    world_->add_observer(intentions_);
}

std::optional<Fault> Replica::take(const Update& update) {
    if (update.map) {
        const auto map = enter(*world_, *update.map);
        if (!map) return map.error();
        map_ = *map;
    }
    if (update.properties) {
        wire::Reader reader(*update.properties, &world_->navigator().levels());
        reader(Simulation::of(*world_).properties);
        if (!reader.finished()) return nonsense();
    }
    const auto take_fact = [&](const std::string& bytes) { return scenery_.take(bytes, map_); };
    const bool sound = std::ranges::all_of(update.facts, take_fact) && puppets_.take(update, map_) &&
                       reconciler_.take(update.hero, map_);
    return sound ? std::nullopt : std::optional(nonsense());
}

void Replica::intend(std::optional<Intention> intention) {
    if (!intention) return;
    reconciler_.note_sent(*intention);
    outbox.push_back(std::move(*intention));
}

void Replica::run_tick() {
    // A route can be found, walked and done with in one tick, and the server must hear of it first.
    plan_routes(Simulation::of(*world_));
    intend(intentions_->for_next_tick());
    for (const Event& event : world_->step()) {
        intend(intentions_->for_event(event, scenery_));
        events_.push_back(event);
    }
    puppets_.move();
    if (reconciler_.correct()) intentions_->forget_path();
}

Elapsed Replica::advance(double seconds) {
    if (world_->actor(hero_) == nullptr) return {.error = Error{"the client's own hero has been removed"}};
    const Result<int> ticks = take_due_ticks(Simulation::of(*world_), seconds);
    if (!ticks) return {.error = ticks.error()};
    events_.clear();
    for (int tick = 0; tick < *ticks; ++tick) run_tick();
    return {events_, *ticks};
}

}  // namespace tw::net
