#include <format>

#include <tilewalk/nav/places.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

constexpr double greatest_speed = 1e6;

void enter_stage(Simulation& sim, ActorId id, const Build& build, Location at) {
    Walker& walker = sim.walkers[id.index];
    walker.actor.at = at;
    walker.actor.previous_feet = at.position;
    walker.stride = {};
    walker.coasting = false;
    walker.failed_warp.reset();
    join_stage(sim, id.index, build);
    cross_triggers(sim, id, walker, at.position);
}

/// Applies a change to an actor, if the id names one.
template <class Change>
Result<> change_actor(Simulation& sim, ActorId id, Change change) {
    Walker* walker = sim.walkers.find(id);
    if (walker == nullptr) return no_such_actor();
    change(walker->actor);
    walker->coasting = false;
    return {};
}

/// Puts an actor where it fits, at or near a location, and has it find its way again from there.
Result<> relocate(Simulation& sim, ActorId id, Location wanted) {
    Walker& walker = sim.walkers[id.index];
    return standing_room(sim, wanted, walker.fit->build).transform([&](Position feet) {
        put(sim, id, {wanted.map, feet});
        if (feet != wanted.position) sim.report(EventType::displaced, id);
        walker.actor.route = {};
    });
}

}  // namespace

Result<> check_build(const Build& build) {
    const auto within = [](double value, double most) { return value >= 0 && value <= most; };
    if (!within(build.speed.value_or(0), greatest_speed))
        return fail(std::format("a speed must be from 0 to {:.0f} pixels a second", greatest_speed));
    if (!within(build.run_factor, 100)) return fail("run_factor must be from 0 to 100");
    if (!within(build.nudge.value_or(0), 256)) return fail("a nudge must be from 0 to 256 pixels");
    return build.mover.check();
}

void join_stage(Simulation& sim, std::uint32_t index, const Build& build) {
    Walker& walker = sim.walkers[index];
    Actor& actor = walker.actor;
    Stage& stage = *sim.stage(actor.at.map);
    walker.fit = &stage.fit_for(build);
    actor.cell = stage.cells().cell_at(actor.at.position);
    sim.presences.resize(sim.walkers.capacity());
    sim.presences[index] = {.box = walker.fit->body.box_at(actor.at.position), .crowding = actor.crowding};
    stage.crowd.add(sim.presences, index, actor.cell);
}

Result<Position> standing_room(Simulation& sim, Location wanted, const Build& build) {
    Stage& stage = *sim.stage(wanted.map);
    const bool sane = Box{}.grown(std::int64_t{1} << 50).contains(wanted.position);
    if (!sane) return fail("that position is far beyond any map");
    if (stage.landscape().fits(stage.fit_for(build).body, wanted.position)) return wanted.position;
    const std::optional<Position> free = nearest_free_spot(stage.level, build.mover, wanted.position);
    if (!free) return fail("there is no free cell for an actor to stand on", stage.level.map().file);
    return *free;
}

void put(Simulation& sim, ActorId id, Location to) {
    Walker& walker = sim.walkers[id.index];
    if (to.map != walker.actor.at.map) leave_triggers(sim, id, walker);
    walker.fit->stage->crowd.remove(sim.presences, id.index, walker.actor.cell);
    enter_stage(sim, id, walker.fit->build, to);
}

void free_the_trapped(Simulation& sim, Stage& stage, const Box& area) {
    for (const ActorId id : actors_in(sim, stage, area)) {
        const Walker& walker = sim.walkers[id.index];
        // One for whom there is no room anywhere stays where it is.
        if (!stage.landscape().fits(walker.fit->body, walker.actor.at.position))
            std::ignore = relocate(sim, id, walker.actor.at);
    }
}

Receipt<ActorId> perform(Simulation& sim, const command::Spawn& spawn) {
    const ActorDef& def = spawn.def;
    const Build build{def.mover, def.speed, def.run_factor, def.nudge};
    const Result<Position> feet = check_build(build)
                                      .and_then([&] { return check_order(sim, def.at.map, def.order); })
                                      .and_then([&] -> Result<> { return perform(sim, command::StartMap{def.at.map}); })
                                      .and_then([&] { return standing_room(sim, def.at, build); });
    if (!feet) return fail(feet.error());
    const ActorId id = sim.walkers.add({.actor = {.facing = def.facing,
                                                  .crowding = def.crowding,
                                                  .animation_began = sim.tick,
                                                  .look = def.look,
                                                  .name = def.name,
                                                  .properties = def.properties}});
    if (*feet != def.at.position) sim.report(EventType::displaced, id);
    enter_stage(sim, id, build, {def.at.map, *feet});
    if (!std::holds_alternative<Idle>(def.order)) perform(sim, command::GiveOrder{id, def.order});
    return id;
}

Receipt<> perform(Simulation& sim, const command::RemoveActor& removal) {
    const ActorId id = removal.actor;
    Walker* walker = sim.walkers.find(id);
    if (walker == nullptr) return no_such_actor();
    leave_triggers(sim, id, *walker);
    walker->fit->stage->crowd.remove(sim.presences, id.index, walker->actor.cell);
    sim.busy.erase(id.index);
    sim.walkers.remove(id);
    return {};
}

Receipt<> perform(Simulation& sim, const command::Teleport& jump) {
    if (!sim.walkers.contains(jump.actor)) return no_such_actor();
    // Starting a map runs the program's factory, which may remove the actor.
    return perform(sim, command::StartMap{jump.to.map}).and_then([&] {
        return sim.walkers.contains(jump.actor) ? relocate(sim, jump.actor, jump.to) : Result<>(no_such_actor());
    });
}

const Actor* World::actor(ActorId id) const {
    const Walker* walker = sim_->walkers.find(id);
    return walker ? &walker->actor : nullptr;
}

std::vector<ActorId> World::actors() const { return sim_->walkers.ids(); }

Box World::body_of(ActorId id) const { return sim_->walkers.contains(id) ? sim_->presences[id.index].box : Box{}; }

const Mover* World::mover_of(ActorId id) const {
    const Walker* walker = sim_->walkers.find(id);
    return walker ? &walker->fit->build.mover : nullptr;
}

Receipt<> perform(Simulation& sim, const command::SetRunning& change) {
    return change_actor(sim, change.actor, [&](Actor& changed) { changed.running = change.running; });
}

Receipt<> perform(Simulation& sim, const command::Face& change) {
    return change_actor(sim, change.actor, [&](Actor& changed) { changed.facing = change.direction; });
}

Receipt<> perform(Simulation& sim, const command::SetActorProperty& change) {
    return change_actor(sim, change.actor, [&](Actor& changed) { changed.properties.set(change.name, change.value); });
}

Receipt<> perform(Simulation& sim, const command::SetActorState& change) {
    const Actor* subject = sim.owner->actor(change.actor);
    std::optional<std::size_t> index;
    if (subject != nullptr && !change.state.empty()) {
        const Result<std::size_t> found =
            subject->look ? subject->look->find_state(change.state) : fail("this actor has no look, and so no states");
        if (!found) return fail(found.error());
        index = *found;
    }
    return change_actor(sim, change.actor, [&](Actor& changed) {
        if (std::exchange(changed.own_state, index) != index) changed.animation_began = sim.tick;
    });
}

}  // namespace tw
