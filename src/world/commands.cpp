#include <tilewalk/nav/named_place.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

Result<Made> as_made(const Result<>& done) {
    return done.transform([] { return Made{}; });
}
Result<Made> as_made(const Result<ActorId>& actor) {
    return actor.transform([](ActorId id) { return Made{.actor = id}; });
}
Result<Made> as_made(const Result<PlaceableId>& thing) {
    return thing.transform([](PlaceableId id) { return Made{.thing = id}; });
}

Result<> done(const Result<Made>& made) { return made ? Result<>{} : fail(made.error()); }

}  // namespace

Receipt<> perform(Simulation& sim, const command::SetWorldProperty& change) {
    sim.properties.set(change.name, change.value);
    return {};
}

Receipt<Made> World::apply(const Command& command) {
    sim_->tell([&](Observer& observer) { observer.on_command(*this, command); });
    return std::visit([&](const auto& each) { return as_made(perform(*sim_, each)); }, command);
}

void World::add_observer(std::weak_ptr<Observer> observer) {
    std::erase_if(sim_->observers, [](const auto& each) { return each.expired(); });
    sim_->observers.push_back(std::move(observer));
}

Receipt<> World::start_map(MapId map) { return done(apply(command::StartMap{map})); }

Receipt<> World::set_property(std::string name, PropertyValue value) {
    return done(apply(command::SetWorldProperty{std::move(name), std::move(value)}));
}

Receipt<ActorId> World::spawn(const ActorDef& def) {
    return apply(command::Spawn{def}).transform([](Made made) { return made.actor; });
}

Receipt<> World::remove(ActorId id) { return done(apply(command::RemoveActor{id})); }
Receipt<> World::order(ActorId id, Order order) { return done(apply(command::GiveOrder{id, std::move(order)})); }

Receipt<> World::walk_to(ActorId id, std::string_view place) {
    if (actor(id) == nullptr) return no_such_actor();
    return find_place(navigator().levels(), place, actor(id)->at.map)
        .and_then([&](const NamedPlace& named) { return target_of(navigator(), named, *mover_of(id)); })
        .and_then([&](const Target& target) -> Result<> { return walk_to(id, target); });
}

Receipt<> World::set_running(ActorId id, bool running) { return done(apply(command::SetRunning{id, running})); }
Receipt<> World::face(ActorId id, Direction direction) { return done(apply(command::Face{id, direction})); }
Receipt<> World::teleport(ActorId id, Location to) { return done(apply(command::Teleport{id, to})); }

Receipt<> World::set_state(ActorId id, std::string_view state) {
    return done(apply(command::SetActorState{id, std::string(state)}));
}

Receipt<> World::set_property(ActorId id, std::string name, PropertyValue value) {
    return done(apply(command::SetActorProperty{id, std::move(name), std::move(value)}));
}

Receipt<PlaceableId> World::place(const PlaceableDef& def) {
    return apply(command::PlaceThing{def}).transform([](Made made) { return made.thing; });
}

Receipt<> World::remove(PlaceableId id) { return done(apply(command::RemoveThing{id})); }
Receipt<> World::set_locked(PlaceableId id, bool locked) { return done(apply(command::SetLocked{id, locked})); }

Receipt<> World::set_state(PlaceableId id, std::string_view state) {
    return done(apply(command::SetThingState{id, std::string(state)}));
}

Receipt<> World::set_property(PlaceableId id, std::string name, PropertyValue value) {
    return done(apply(command::SetThingProperty{id, std::move(name), std::move(value)}));
}

Receipt<> World::switch_warp(PlaceableId warp, bool on) {
    return on ? done(apply(command::SetWarpUsers{warp})) : keep_warp_for(warp, {});
}

Receipt<> World::keep_warp_for(PlaceableId warp, std::vector<std::string> mover_names) {
    return done(apply(command::SetWarpUsers{warp, std::move(mover_names)}));
}

Receipt<> World::set_tile(Place place, std::string_view layer_name, TileRef tile) {
    return done(apply(command::SetTile{place, std::string(layer_name), tile}));
}

Receipt<> World::set_cost(Place place, std::optional<double> cost) {
    return done(apply(command::SetCost{place, cost}));
}
Receipt<> World::set_solid(Place place, std::optional<bool> solid) {
    return done(apply(command::SetSolid{place, solid}));
}

}  // namespace tw
