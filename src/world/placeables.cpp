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

void set_timer(Simulation& sim, PlaceableId id, std::optional<std::int64_t> tick) {
    std::optional<std::int64_t>& timer = sim.things[id.index].next_state_at;
    if (timer) sim.state_timers.erase({*timer, id});
    timer = tick;
    if (timer) sim.state_timers.emplace(*timer, id);
}

void begin_state(Simulation& sim, Stage& stage, PlaceableId id, std::size_t state) {
    Thing& thing = sim.things[id.index];
    Placeable& placeable = thing.placeable;
    placeable.state = state;
    placeable.state_began = sim.tick;
    measure(stage.level, placeable);
    index(sim, stage, id);
    set_footprint(sim, stage, thing, footprint_in(stage.level, placeable, state));

    const State& begun = placeable.kind->states()[state];
    const std::int64_t ticks =
        std::max<std::int64_t>(1, (begun.milliseconds * sim.options.ticks_per_second + 999) / 1000);
    set_timer(sim, id, begun.next ? std::optional(sim.tick + ticks) : std::nullopt);
}

bool would_squeeze(const Simulation& sim, const Stage& stage, const Placeable& placeable, std::size_t state) {
    const Footprint footprint = Footprint::of(footprint_in(stage.level, placeable, state));
    const auto in_the_way = [&](ActorId actor) { return footprint.overlaps(sim.presences[actor.index].box); };
    return !footprint.empty() && std::ranges::any_of(actors_in(sim, stage, footprint.bounds()), in_the_way);
}

/// Returns false if an actor is in the way.
bool change_state(Simulation& sim, PlaceableId id, std::size_t state) {
    const Placeable& placeable = sim.things[id.index].placeable;
    Stage& stage = *sim.stage(placeable.map);
    if (sim.options.squeeze == Squeeze::refuse && would_squeeze(sim, stage, placeable, state)) return false;
    sim.report(EventType::state_changed, {}, id);
    const Box old_bounds = placeable.bounds();
    unindex(stage, id, placeable);
    begin_state(sim, stage, id, state);
    if (placeable.trigger) review_triggers(sim, stage, old_bounds);
    return true;
}

Result<> set_warp_users(Simulation& sim, PlaceableId id, std::optional<std::vector<std::string>> users) {
    const Thing* thing = sim.things.find(id);
    if (thing == nullptr) return no_such_placeable();
    Level& level = sim.stage(thing->placeable.map)->level;
    return level.set_warp_users(static_cast<std::size_t>(thing->footprint_key), std::move(users)).map([&] {
        note_edit(sim);
    });
}

}  // namespace

void use_thing(Simulation& sim, ActorId user, PlaceableId id) {
    const Placeable& placeable = sim.things[id.index].placeable;
    sim.report(EventType::used, user, id);
    if (!placeable.usable() || placeable.locked) return;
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

Result<PlaceableId> World::place(const PlaceableDef& def) {
    const Result<std::size_t> state = def.kind && !def.state.empty() ? def.kind->find_state(def.state) : 0;
    if (const Result<> ready = state.and_then([&](std::size_t) { return start_map(def.map); }); !ready)
        return fail(ready.error());
    Stage& stage = *sim_->stage(def.map);
    const std::vector<LevelObject>& objects = stage.level.objects();
    const bool own_source = def.source != nullptr && !objects.empty() && !std::less<>()(def.source, objects.data()) &&
                            !std::less<>()(&objects.back(), def.source);
    if (def.source != nullptr && !own_source)
        return fail("the source of a placeable must be an object of the same map");

    // A second copy of a map's object is a thing of its own, and must not share the first one's footprint.
    const bool first_of_source = own_source && !std::exchange(stage.claimed[def.source - objects.data()], 1);
    const std::int64_t key = first_of_source ? def.source - objects.data() : stage.next_footprint_key++;
    const PlaceableId id = sim_->things.add({{.map = def.map,
                                              .object = def.object,
                                              .source = def.source,
                                              .kind = def.kind,
                                              .trigger = def.trigger,
                                              .flat = def.flat,
                                              .locked = def.locked},
                                             key});
    if (def.kind) {
        if (def.object.class_name.empty()) sim_->things[id.index].placeable.object.class_name = def.kind->name();
        begin_state(*sim_, stage, id, *state);
        return id;
    }
    measure(stage.level, sim_->things[id.index].placeable);
    index(*sim_, stage, id);
    if (auto held = stage.set_aside.extract(key))
        set_footprint(*sim_, stage, sim_->things[id.index], std::move(held.mapped()));
    return id;
}

Result<> World::remove(PlaceableId id) {
    const Thing* thing = sim_->things.find(id);
    if (thing == nullptr) return no_such_placeable();
    Stage& stage = *sim_->stage(thing->placeable.map);
    const Box bounds = thing->placeable.bounds();
    const bool trigger = thing->placeable.trigger;
    switch_warp(id, false);
    set_footprint(*sim_, stage, *thing, {});
    set_timer(*sim_, id, {});
    unindex(stage, id, thing->placeable);
    sim_->things.remove(id);
    if (trigger) review_triggers(*sim_, stage, bounds);
    return {};
}

Result<> World::set_state(PlaceableId id, std::string_view state) {
    const Placeable* subject = placeable(id);
    if (subject == nullptr) return no_such_placeable();
    if (!subject->kind) return fail(describe(subject->object) + " is of no kind, and so has no states");
    return subject->kind->find_state(state).and_then([&](std::size_t found) -> Result<> {
        if (change_state(*sim_, id, found)) return {};
        return fail("an actor is in the way of " + describe(subject->object));
    });
}

Result<> World::set_locked(PlaceableId id, bool locked) {
    if (!sim_->things.contains(id)) return no_such_placeable();
    sim_->things[id.index].placeable.locked = locked;
    return {};
}

Result<> World::set_property(PlaceableId id, std::string name, PropertyValue value) {
    if (!sim_->things.contains(id)) return no_such_placeable();
    sim_->things[id.index].placeable.object.properties.set(std::move(name), std::move(value));
    return {};
}

Result<> World::switch_warp(PlaceableId warp, bool on) {
    return set_warp_users(*sim_, warp, on ? std::nullopt : std::optional(std::vector<std::string>{}));
}

Result<> World::keep_warp_for(PlaceableId warp, std::vector<std::string> mover_names) {
    return set_warp_users(*sim_, warp, std::move(mover_names));
}

}  // namespace tw
