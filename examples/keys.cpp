// New kinds of thing, with no change to the library: keys that are picked up, and a door that needs one.
// Run it from the root of the checkout. It needs no graphics.
#include <iostream>

#include <tilewalk/world/world.hpp>

namespace {

tw::ObjectFactory keys_and_locks() {
    tw::ObjectFactory factory;
    factory.add("key", [](tw::World& world, tw::Blueprint key) {
        key.placeable.trigger = true;
        world.place(key.placeable);
    });
    factory.add("door", [](tw::World& world, tw::Blueprint door) {
        door.placeable.locked = true;
        world.place(door.placeable);
    });
    return factory;
}

void react(tw::World& world, const tw::Event& event) {
    const tw::Placeable* thing = world.placeable(event.thing);
    if (thing == nullptr) return;
    if (event.type == tw::EventType::entered && thing->object.class_name == "key") {
        std::cout << "Picked up the " << thing->object.name << ".\n";
        world.set_property(event.actor, "has key", {true});
        world.remove(event.thing);
    } else if (event.type == tw::EventType::used && thing->locked) {
        const bool has_key = world.actor(event.actor)->properties.get("has key", false);
        std::cout << (has_key ? "The key fits.\n" : "It is locked.\n");
        if (!has_key) return;
        world.set_locked(event.thing, false);
        world.set_state(event.thing, "opening");
    } else if (event.type == tw::EventType::state_changed) {
        std::cout << thing->object.name << " is " << thing->state_name() << ".\n";
    }
}

}  // namespace

int main() {
    auto world = tw::World::load("demo/island.tmx", {.factory = keys_and_locks()});
    const auto cave = world ? world->load_map("demo/cave.tmx") : tw::fail(world.error());
    if (!cave) return std::cerr << cave.error().message() << '\n', 1;
    const tw::ActorId hero = *world->spawn(world->hero_def());
    const auto carry_out = [&](const tw::Order& order) {
        world->order(hero, order);
        for (int rest = 0; rest < 60; rest += world->actor(hero)->idle() ? 1 : 0) {
            for (const tw::Event& event : world->step()) react(*world, event);
        }
    };
    const tw::PlaceableId door = world->find_placeable("door");
    const tw::Level& level = world->level(*cave);
    const tw::Cell key = level.cells().cell_at(level.find_object("key")->base.centre());

    carry_out(tw::Use{door});
    carry_out(tw::WalkTo{tw::Place{*cave, key}});
    carry_out(tw::Use{door});
}
