#include "rules.hpp"

#include <print>

#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/view/view.hpp>

int play(const char* map) {
    auto world = tw::World::load(map);
    if (!world) return std::println("{}", world.error().message()), 1;
    const tw::ActorId hero = *world->spawn({.at = world->start()});
    tw::View view({.size = {160, 90}});
    view.camera().follow(hero);

    world->walk_to(hero, "exit");
    for (int tick = 0; tick < 1200; ++tick) {
        for (const tw::Event& event : world->step()) {
            if (event.actor == hero) std::println("{}", tw::to_string(event.type));
        }
    }
    tw::Rasterizer rasterizer;
    const tw::Image& picture = rasterizer.draw(view.frame(*world));
    std::println("{}x{}", picture.size().width, picture.size().height);
    return 0;
}
