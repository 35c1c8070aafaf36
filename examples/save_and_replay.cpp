// Saves in mid-walk, carries on in a second world, and replays the whole walk in a third.
#include <iostream>

#include <tilewalk/save/replay.hpp>
#include <tilewalk/save/save.hpp>
#include <tilewalk/save/state_hash.hpp>

int main() {
    auto world = tw::World::load("demo/island.tmx");
    auto loaded = tw::World::load("demo/island.tmx");
    auto replayed = tw::World::load("demo/island.tmx");
    if (!world || !loaded || !replayed) return 1;

    const tw::Recorder recorder(*world);
    const tw::ActorId hero = *world->spawn_hero();
    world->set_property(hero, "coins", 12);
    world->walk_to(hero, tw::Place{.cell = {22, 15}});
    for (int tick = 0; tick < 60; ++tick) world->step();

    if (!tw::restore_from_bytes(*loaded, *tw::save_to_bytes(*world))) return 1;
    std::cout << loaded->actor(hero)->properties.get("coins", 0) << " coins\n";
    for (int tick = 0; tick < 60; ++tick) world->step(), loaded->step();

    auto replay = tw::Replay::from_bytes(*replayed, *recorder.to_bytes());
    while (replay && !replay->finished()) replay->step();
    const bool equal = state_hash(*loaded) == state_hash(*world) && state_hash(*replayed) == state_hash(*world);
    std::cout << (equal ? "all three are equal\n" : "they differ\n");
}
