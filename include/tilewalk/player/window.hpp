#pragma once

#include <memory>
#include <string>

#include <tilewalk/player/player.hpp>

namespace tw {

/// A resizable window that passes keys, mouse and gamepads to a player and shows its frames. Open one at a time, on
/// the program's main thread.
class Window {
public:
    /// Fails if there is no display.
    [[nodiscard]] static Result<Window> open(const std::string& title, Size size);
    Window(Window&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    Window& operator=(Window&&) noexcept;  ///< The same.
    ~Window();

    /// Takes the waiting input, advances the player and shows one frame.
    Result<> run_frame(Player& player, double seconds);
    /// Runs frames in real time until the player has finished, or the world has reached `last_tick`.
    /// Fails at once if a picture of the first frame cannot be read.
    Result<> run(Player& player, std::optional<std::int64_t> last_tick = {});

private:
    struct State;
    explicit Window(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// Opens a window of the size of the player's view, and runs the player in it until it has finished.
[[nodiscard]] Result<> play(Player& player, const std::string& title = "Tilewalk");

}  // namespace tw
