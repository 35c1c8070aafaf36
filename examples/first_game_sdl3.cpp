#include <print>

#include <SDL3/SDL.h>

#include <tilewalk/sdl/renderer.hpp>
#include <tilewalk/view/view.hpp>

// NOLINTNEXTLINE(bugprone-exception-escape): if it cannot print, it may as well end.
int main() {
    auto world = tw::World::load("demo/island.tmx");
    if (!world) return std::println(stderr, "{}", world.error()), 1;  // File, line and cause.
    const tw::ActorId hero = *world->spawn_hero();
    tw::View view({.size = {1280, 720}, .zoom = 3});
    view.camera().follow(hero);

    SDL_Renderer* sdl = SDL_CreateRenderer(SDL_CreateWindow("My game", 1280, 720, 0), nullptr);
    SDL_SetRenderVSync(sdl, 1);
    tw::SdlRenderer renderer(sdl);
    for (double last = 0, now = 0; renderer.draw(view.frame(*world)); last = now) {
        SDL_RenderPresent(sdl);
        for (SDL_Event in; SDL_PollEvent(&in);) {
            if (in.type == SDL_EVENT_QUIT) return 0;
            if (in.type == SDL_EVENT_MOUSE_BUTTON_UP)
                world->order(hero, view.pick_order(*world, hero, {in.button.x, in.button.y}));
        }
        now = static_cast<double>(SDL_GetTicks()) / 1000;
        for (const tw::Event& event : world->advance(now - last)) {
            if (event.actor == hero) std::println(stderr, "{} at {}", event.type, world->actor(hero)->cell);
        }
    }
}
