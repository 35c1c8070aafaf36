#pragma once

#include <map>
#include <memory>
#include <set>

#include <tilewalk/player/player.hpp>
#include <tilewalk/sdl/compat.hpp>

namespace tw {

/// Turns SDL's events from the keyboard, the mouse and gamepads into a player's input.
class Devices {
public:
    /// `density` is the number of drawn pixels for each of the window's.
    void handle(const SDL_Event& event, double density, Player& player);

private:
    struct CloseGamepad {
        void operator()(SDL_GameController* gamepad) const { SDL_GameControllerClose(gamepad); }
    };

    static void handle_mouse(const SDL_Event& event, double density, Player& player);
    void handle_gamepad(const SDL_Event& event, Player& player);
    [[nodiscard]] Held held() const;

    std::set<SDL_Keycode> keys_;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, CloseGamepad>> gamepads_;
};

}  // namespace tw
