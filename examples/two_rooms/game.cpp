// The tutorial's game: the key from the cellar unlocks the door in the hall. Run it in this folder.
#include <print>

#include <tilewalk/player/window.hpp>

namespace {

void react(tw::Player& player, const tw::Event& event) {
    tw::World& world = player.world();
    const tw::Placeable* thing = world.placeable(event.thing);
    if (event.actor != player.hero() || thing == nullptr) return;
    if (event.type == tw::EventType::entered && thing->object.class_name == "key") {
        world.set_property(event.actor, "has key", true);
        world.remove(event.thing);
        player.say("You pick up a key.");
    } else if (event.type == tw::EventType::used && thing->locked) {
        if (!world.actor(event.actor)->properties.get("has key", false)) return player.say("It is locked.");
        world.set_locked(event.thing, false);
        world.set_state(event.thing, "open");
        player.say("The key fits.");
    }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): if it cannot print, it may as well end.
int main() {
    tw::WorldOptions options;
    options.factory.add("key", [](tw::World& world, tw::Blueprint key) {
        key.placeable.trigger = true;
        world.place(key.placeable);
    });
    auto world = tw::World::load("hall.tmx", options);
    if (!world) return std::println(stderr, "{}", world.error()), 1;
    world->set_locked(world->find_placeable("door"), true);

    const auto log = [](const std::string& line) { std::println(stderr, "{}", line); };
    tw::Player player(*world, *world->spawn_hero(), {.on_event = react, .on_message = log, .save_file = "game.save"});
    if (const tw::Result<> played = tw::play(player, "Two rooms"); !played) return log(played.error().message()), 1;
}
