// New kinds of thing, with no change to the library: keys that are picked up, and a door that needs one.
// Run it from the root of the checkout. It needs no graphics.
#include <print>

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
        std::println("Picked up the {}.", thing->object.name);
        world.set_property(event.actor, "has key", true);
        world.remove(event.thing);
    } else if (event.type == tw::EventType::used && thing->locked) {
        const bool has_key = world.actor(event.actor)->properties.get("has key", false);
        std::println("{}", has_key ? "The key fits." : "It is locked.");
        if (!has_key) return;
        world.set_locked(event.thing, false);
        world.set_state(event.thing, "opening");
    } else if (event.type == tw::EventType::state_changed) {
        std::println("{} is {}.", thing->object.name, thing->state_name());
    }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): if it cannot print, it may as well end.
int main() {
    auto world = tw::World::load("demo/island.tmx", {.factory = keys_and_locks()});
    if (!world) return std::println(stderr, "{}", world.error()), 1;
    const tw::ActorId hero = *world->spawn_hero();
    const auto wait = [&] {
        for (int rest = 0; rest < 60; rest += world->actor(hero)->idle() ? 1 : 0) {
            for (const tw::Event& event : world->step()) react(*world, event);
        }
    };
    const tw::PlaceableId door = world->find_placeable("door");

    world->use(hero, door);
    wait();
    world->walk_to(hero, "cave:key");
    wait();
    world->use(hero, door);
    wait();
}
