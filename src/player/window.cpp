#include <cmath>
#include <string_view>

#include <tilewalk/base/stopwatch.hpp>
#include <tilewalk/player/window.hpp>
#include <tilewalk/sdl/renderer.hpp>

#include "devices.hpp"

namespace tw {
namespace {

/// Where the display does not pace the frames, they are kept from using a whole core.
constexpr double shortest_frame_seconds = 0.004;

/// With no display SDL falls back on a driver that shows nothing. That will do only if the user asked for it.
bool shows_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
           SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
}

auto sdl_failure(const std::string& what) { return fail(what + " (" + SDL_GetError() + ")"); }

}  // namespace

struct Window::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        devices = {};
        back_end.reset();
        if (renderer != nullptr) SDL_DestroyRenderer(renderer);
        if (window != nullptr) SDL_DestroyWindow(window);
        SDL_QuitSubSystem(subsystems);
        if (SDL_WasInit(0) == 0) SDL_Quit();
    }

    bool start(Uint32 subsystem) {
        if (!sdl::succeeded(SDL_InitSubSystem(subsystem))) return false;
        subsystems |= subsystem;
        return true;
    }

    Uint32 subsystems = 0;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    std::optional<SdlRenderer> back_end;
    Devices devices;
    double density = 1;
    const Player* shown = nullptr;
};

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

Result<Window> Window::open(const std::string& title, Size size) {
    auto state = std::make_unique<State>();
    if (!state->start(SDL_INIT_VIDEO)) return sdl_failure("there is no display");
    if (shows_nothing()) return fail("there is no display");
    state->start(SDL_INIT_GAMECONTROLLER);
    state->window = sdl::create_window(title.c_str(), size.width, size.height);
    if (state->window == nullptr) return sdl_failure("no window can be opened");
    state->renderer = sdl::create_renderer(state->window, true);
    if (state->renderer == nullptr) return sdl_failure("the window cannot be drawn in");
    state->back_end.emplace(state->renderer);
    return Window(std::move(state));
}

Result<> Window::run_frame(Player& player, double seconds) {
    State& state = *state_;
    if (std::exchange(state.shown, &player) != &player) player.view().forget_uploads();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) state.devices.handle(event, state.density, player);
    player.advance(seconds);

    Size outer;
    Size drawn;
    SDL_GetWindowSize(state.window, &outer.width, &outer.height);
    SDL_GetRendererOutputSize(state.renderer, &drawn.width, &drawn.height);
    Camera& camera = player.view().camera();
    camera.resize(drawn);
    if (const double density = std::max(1.0, static_cast<double>(drawn.width) / std::max(1, outer.width));
        std::abs(density - state.density) > 0.05) {
        camera.set_zoom(camera.viewport().zoom * density / std::exchange(state.density, density));
    }
    return state.back_end->draw(player.frame()).transform([&] { SDL_RenderPresent(state.renderer); });
}

Result<> Window::run(Player& player, std::optional<std::int64_t> last_tick) {
    state_->shown = nullptr;
    if (Result<> shown = run_frame(player, 0); !shown) return shown;
    if (player.view().error()) return fail(*player.view().error());
    const auto seconds_left = [&] {
        const World& world = player.world();
        return last_tick ? static_cast<double>(*last_tick - world.tick()) / world.ticks_per_second() : INFINITY;
    };
    for (Stopwatch watch; !player.finished() && seconds_left() > 0;) {
        const double seconds = std::min(watch.lap(shortest_frame_seconds), seconds_left());
        if (Result<> shown = run_frame(player, seconds); !shown) return shown;
    }
    return {};
}

Result<> play(Player& player, const std::string& title) {
    Result<Window> window = Window::open(title, player.view().camera().viewport().size);
    return window ? window->run(player) : fail(window.error());
}

}  // namespace tw
