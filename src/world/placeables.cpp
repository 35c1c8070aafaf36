#include <algorithm>

#include <tilewalk/level/outline.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

Box bounds_of(const std::vector<Shape>& shapes) { return Footprint::of(shapes).bounds(); }

std::vector<Shape> footprint_in(const Level& level, const Placeable& placeable, std::size_t state) {
    return placeable.kind->footprint(level.map().projection, placeable.object, state, level.rules());
}

void set_footprint(Simulation& sim, Stage& stage, const Thing& thing, std::vector<Shape> shapes) {
    const Box area = bounds_of(shapes);
    const std::uint64_t revision = stage.level.revision();
    stage.level.set_footprint(thing.footprint_key, std::move(shapes));
    if (stage.level.revision() == revision) return;
    note_edit(sim);
    if (!area.empty()) free_the_trapped(sim, stage, area);
}

/// Works out a thing's outline and feet, and the base that an actor walks up to.
void measure(const Level& level, Placeable& placeable) {
    const Outline outline = placeable.kind
                                ? outline_of(level.map().projection, *placeable.kind, placeable.object, placeable.state)
                                : outline_of(level.map(), placeable.object);
    placeable.area = outline.area;
    placeable.feet = outline.feet;
    placeable.base = base_of(level, placeable.object, placeable.kind.get(), outline);
}

void index(Simulation& sim, Stage& stage, PlaceableId id) {
    const Placeable& placeable = sim.things[id.index].placeable;
    stage.placeables.add(id.index, placeable.bounds());
    if (!placeable.trigger) return;
    stage.triggers.add(id.index, placeable.bounds());
    review_triggers(sim, stage, placeable.bounds());
}

void unindex(Stage& stage, PlaceableId id, const Placeable& placeable) {
    stage.placeables.remove(id.index, placeable.bounds());
    if (placeable.trigger) stage.triggers.remove(id.index, placeable.bounds());
}

void take_shape(Simulation& sim, Stage& stage, PlaceableId id) {
    Thing& thing = sim.things[id.index];
    Placeable& placeable = thing.placeable;
    measure(stage.level, placeable);
    index(sim, stage, id);
    if (placeable.kind) return set_footprint(sim, stage, thing, footprint_in(stage.level, placeable, placeable.state));
    if (auto held = stage.set_aside.extract(thing.footprint_key))
        set_footprint(sim, stage, thing, std::move(held.mapped()));
}

void time_next_state(Simulation& sim, PlaceableId id) {
    const Placeable& placeable = sim.things[id.index].placeable;
    const State& state = placeable.kind->states()[placeable.state];
    const std::int64_t ticks =
        std::max<std::int64_t>(1, (state.milliseconds * sim.options.ticks_per_second + 999) / 1000);
    set_timer(sim, id, state.next && !sim.replica ? std::optional(placeable.state_began + ticks) : std::nullopt);
}

bool would_squeeze(const Simulation& sim, const Stage& stage, const Placeable& placeable, std::size_t state) {
    const Footprint footprint = Footprint::of(footprint_in(stage.level, placeable, state));
    const auto in_the_way = [&](ActorId actor) { return footprint.overlaps(sim.presences[actor.index].box); };
    return !footprint.empty() && std::ranges::any_of(actors_in(sim, stage, footprint.bounds()), in_the_way);
}

/// Returns false if an actor is in the way.
bool change_state(Simulation& sim, PlaceableId id, std::size_t state) {
    Placeable& placeable = sim.things[id.index].placeable;
    Stage& stage = *sim.stage(placeable.map);
    if (sim.options.squeeze == Squeeze::refuse && would_squeeze(sim, stage, placeable, state)) return false;
    sim.report(EventType::state_changed, {}, id);
    const Box old_bounds = placeable.bounds();
    unindex(stage, id, placeable);
    placeable.state = state;
    placeable.state_began = sim.tick;
    take_shape(sim, stage, id);
    time_next_state(sim, id);
    if (placeable.trigger) review_triggers(sim, stage, old_bounds);
    return true;
}

}  // namespace

void set_timer(Simulation& sim, PlaceableId id, std::optional<std::int64_t> tick) {
    std::optional<std::int64_t>& timer = sim.things[id.index].next_state_at;
    if (timer) sim.state_timers.erase({*timer, id});
    timer = tick;
    if (timer) sim.state_timers.emplace(*timer, id);
}

Placeable placeable_from(const PlaceableDef& def, std::size_t state, std::int64_t state_began) {
    Placeable placeable{.map = def.map,
                        .object = def.object,
                        .source = def.source,
                        .kind = def.kind,
                        .state = state,
                        .state_began = state_began,
                        .trigger = def.trigger,
                        .flat = def.flat,
                        .locked = def.locked};
    if (def.kind && def.object.class_name.empty()) placeable.object.class_name = def.kind->name();
    return placeable;
}

void set_down(Simulation& sim, PlaceableId id, bool owns_source) {
    Thing& thing = sim.things[id.index];
    Stage& stage = *sim.stage(thing.placeable.map);
    thing.footprint_key = owns_source ? static_cast<std::int64_t>(stage.level.index_of(*thing.placeable.source))
                                      : stage.next_footprint_key++;
    take_shape(sim, stage, id);
    if (thing.placeable.kind) time_next_state(sim, id);
}

void use_thing(Simulation& sim, ActorId user, PlaceableId id) {
    const Placeable& placeable = sim.things[id.index].placeable;
    sim.report(EventType::used, user, id);
    if (!placeable.usable() || placeable.locked || sim.replica) return;
    if (!change_state(sim, id, *placeable.kind->states()[placeable.state].on_use))
        sim.report(EventType::blocked, user, id);
}

void run_state_timers(Simulation& sim) {
    while (!sim.state_timers.empty() && sim.state_timers.begin()->first <= sim.tick) {
        const PlaceableId id = sim.state_timers.begin()->second;
        const Placeable& placeable = sim.things[id.index].placeable;
        if (!change_state(sim, id, *placeable.kind->states()[placeable.state].next)) set_timer(sim, id, sim.tick + 1);
    }
}

Receipt<PlaceableId> perform(Simulation& sim, const command::PlaceThing& placing) {
    const PlaceableDef& def = placing.def;
    const Result<std::size_t> state = def.kind && !def.state.empty() ? def.kind->find_state(def.state) : 0;
    const Result<> ready =
        state.and_then([&](std::size_t) -> Result<> { return perform(sim, command::StartMap{def.map}); });
    if (!ready) return fail(ready.error());
    Stage& stage = *sim.stage(def.map);
    if (def.source != nullptr && !stage.level.owns(*def.source))
        return fail("the source of a placeable must be an object of the same map");

    const PlaceableId id = sim.things.add({placeable_from(def, *state, def.kind ? sim.tick : 0)});
    // A second copy of a map's object is a thing of its own, and must not share the first one's footprint.
    set_down(sim, id, def.source != nullptr && std::exchange(stage.claimed[stage.level.index_of(*def.source)], 1) == 0);
    return id;
}

Receipt<> perform(Simulation& sim, const command::RemoveThing& removal) {
    const PlaceableId id = removal.thing;
    const Thing* thing = sim.things.find(id);
    if (thing == nullptr) return no_such_placeable();
    Stage& stage = *sim.stage(thing->placeable.map);
    const Box bounds = thing->placeable.bounds();
    const bool trigger = thing->placeable.trigger;
    perform(sim, command::SetWarpUsers{id, std::vector<std::string>{}});
    set_footprint(sim, stage, *thing, {});
    set_timer(sim, id, {});
    unindex(stage, id, thing->placeable);
    sim.things.remove(id);
    if (trigger) review_triggers(sim, stage, bounds);
    return {};
}

Receipt<> perform(Simulation& sim, const command::SetThingState& change) {
    const Placeable* subject = sim.owner->placeable(change.thing);
    if (subject == nullptr) return no_such_placeable();
    if (!subject->kind) return fail(describe(subject->object) + " is of no kind, and so has no states");
    return subject->kind->find_state(change.state).and_then([&](std::size_t found) -> Result<> {
        if (change_state(sim, change.thing, found)) return {};
        return fail("an actor is in the way of " + describe(subject->object));
    });
}

Receipt<> perform(Simulation& sim, const command::SetLocked& change) {
    if (!sim.things.contains(change.thing)) return no_such_placeable();
    sim.things[change.thing.index].placeable.locked = change.locked;
    return {};
}

Receipt<> perform(Simulation& sim, const command::SetThingProperty& change) {
    if (!sim.things.contains(change.thing)) return no_such_placeable();
    sim.things[change.thing.index].placeable.object.properties.set(change.name, change.value);
    return {};
}

Receipt<> perform(Simulation& sim, const command::SetWarpUsers& change) {
    const Thing* thing = sim.things.find(change.warp);
    if (thing == nullptr) return no_such_placeable();
    Level& level = sim.levels()[thing->placeable.map];
    return level.set_warp_users(static_cast<std::size_t>(thing->footprint_key), change.users).transform([&] {
        note_edit(sim);
    });
}

}  // namespace tw
