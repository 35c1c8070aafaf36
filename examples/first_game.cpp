#include <print>

#include <SDL.h>

#include <tilewalk/sdl/renderer.hpp>
#include <tilewalk/view/view.hpp>

// NOLINTNEXTLINE(bugprone-exception-escape): if it cannot print, it may as well end.
int main(int, char**) {
    auto world = tw::World::load("demo/island.tmx");
    if (!world) return std::println(stderr, "{}", world.error()), 1;  // File, line and cause.
    const tw::ActorId hero = *world->spawn_hero();
    tw::View view({.size = {1280, 720}, .zoom = 3});
    view.camera().follow(hero);

    SDL_Window* window = SDL_CreateWindow("My game", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, 0);
    SDL_Renderer* sdl = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    tw::SdlRenderer renderer(sdl);
    for (double last = 0, now = 0; renderer.draw(view.frame(*world)); last = now) {
        SDL_RenderPresent(sdl);
        for (SDL_Event in; SDL_PollEvent(&in) != 0;) {
            if (in.type == SDL_QUIT) return 0;
            if (in.type == SDL_MOUSEBUTTONUP)
                world->order(hero, view.pick_order(*world, hero, {1.0 * in.button.x, 1.0 * in.button.y}));
        }
        now = SDL_GetTicks() / 1000.0;
        for (const tw::Event& event : world->advance(now - last)) {
            if (event.actor == hero) std::println(stderr, "{} at {}", event.type, world->actor(hero)->cell);
        }
    }
}
