#include "devices.hpp"

#include <cmath>

namespace tw {
namespace {

/// The share of a stick's travel that is ignored, because few sticks rest at zero.
constexpr double dead_zone = 0.3;

std::optional<Action> action_of_key(SDL_Keycode key) {
    switch (key) {
        case SDLK_SPACE: return Action::use;
        case SDLK_c: return Action::switch_camera;
        case SDLK_s: return Action::switch_scroll;
        case SDLK_h: return Action::show_help;
        case SDLK_y:
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return Action::yes;
        case SDLK_n: return Action::no;
        case SDLK_F5: return Action::save;
        case SDLK_F9: return Action::load;
        case SDLK_ESCAPE: return Action::escape;
        case SDLK_q: return Action::quit;
        default: return std::nullopt;
    }
}

std::optional<Overlay> overlay_of_key(SDL_Keycode key) {
    switch (key) {
        case SDLK_F1: return Overlay::grid;
        case SDLK_F2: return Overlay::costs;
        case SDLK_F3: return Overlay::reasons;
        case SDLK_F4: return Overlay::shapes;
        case SDLK_F6: return Overlay::bodies;
        case SDLK_F7: return Overlay::routes;
        case SDLK_F8: return Overlay::triggers;
        case SDLK_F10: return Overlay::regions;
        case SDLK_F12: return Overlay::frame_time;
        default: return std::nullopt;
    }
}

std::optional<Action> action_of_button(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: return Action::use;
        case SDL_CONTROLLER_BUTTON_B: return Action::no;
        case SDL_CONTROLLER_BUTTON_Y: return Action::switch_camera;
        case SDL_CONTROLLER_BUTTON_START: return Action::show_help;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Action::zoom_out;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Action::zoom_in;
        default: return std::nullopt;
    }
}

WorldPoint direction_of_gamepad(SDL_GameController* gamepad) {
    const auto button = [&](SDL_GameControllerButton which) {
        return static_cast<double>(SDL_GameControllerGetButton(gamepad, which));
    };
    const auto axis = [&](SDL_GameControllerAxis which) {
        return SDL_GameControllerGetAxis(gamepad, which) / double{SDL_JOYSTICK_AXIS_MAX};
    };
    WorldPoint stick{axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)};
    if (std::hypot(stick.x, stick.y) > dead_zone) {
        // Nearly straight counts as straight, or a doorway's nudge would never apply.
        if (std::abs(stick.x) < dead_zone * std::abs(stick.y)) stick.x = 0;
        if (std::abs(stick.y) < dead_zone * std::abs(stick.x)) stick.y = 0;
        return stick;
    }
    return {button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - button(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
            button(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - button(SDL_CONTROLLER_BUTTON_DPAD_UP)};
}

}  // namespace

Held Devices::held() const {
    const auto key = [&](SDL_Keycode code) { return static_cast<double>(keys_.count(code)); };
    Held held{{key(SDLK_RIGHT) - key(SDLK_LEFT), key(SDLK_DOWN) - key(SDLK_UP)},
              key(SDLK_r) + key(SDLK_LSHIFT) + key(SDLK_RSHIFT) > 0};
    for (const auto& [id, gamepad] : gamepads_) {
        if (held.direction == WorldPoint{}) held.direction = direction_of_gamepad(gamepad.get());
        held.run = held.run || SDL_GameControllerGetButton(gamepad.get(), SDL_CONTROLLER_BUTTON_B) != 0;
    }
    return held;
}

void Devices::handle_mouse(const SDL_Event& event, double density, Player& player) {
    if (event.type == SDL_MOUSEMOTION)
        player.point_at(ScreenPoint{event.motion.x + 0.5, event.motion.y + 0.5} * density);
    if (sdl::is_mouse_leaving(event)) player.point_at(std::nullopt);
    if (event.type == SDL_MOUSEWHEEL && sdl::wheel_clicks_of(event) != 0)
        player.act(sdl::wheel_clicks_of(event) > 0 ? Action::zoom_in : Action::zoom_out);
    if (event.type != SDL_MOUSEBUTTONDOWN) return;
    player.point_at(ScreenPoint{event.button.x + 0.5, event.button.y + 0.5} * density);
    if (event.button.button == SDL_BUTTON_LEFT) player.act(Action::inspect);
    if (event.button.button == SDL_BUTTON_RIGHT) player.act(Action::walk_there);
}

void Devices::handle_gamepad(const SDL_Event& event, Player& player) {
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) gamepads_.erase(sdl::gamepad_of(event));
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController* gamepad = SDL_GameControllerOpen(sdl::gamepad_of(event));
        if (gamepad != nullptr)
            gamepads_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(gamepad))].reset(gamepad);
    }
    if (event.type != SDL_CONTROLLERBUTTONDOWN) return;
    if (const auto action = action_of_button(sdl::gamepad_button_of(event))) player.act(*action);
}

void Devices::handle(const SDL_Event& event, double density, Player& player) {
    if (event.type == SDL_QUIT) player.act(Action::quit);
    if (event.type == SDL_KEYUP) keys_.erase(sdl::key_of(event));
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
        keys_.insert(sdl::key_of(event));
        if (const auto action = action_of_key(sdl::key_of(event))) player.act(*action);
        if (const auto overlay = overlay_of_key(sdl::key_of(event))) player.overlays().toggle(*overlay);
    }
    handle_mouse(event, density, player);
    handle_gamepad(event, player);
    player.hold(held());
}

}  // namespace tw
