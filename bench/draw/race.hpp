#pragma once

#include <string>
#include <string_view>

#include <tilewalk/sdl/renderer.hpp>
#include <tilewalk/view/view.hpp>

#include "scenes.hpp"
#include "usual_loop.hpp"

namespace tw::bench {

/// A window with one of SDL's renderers, which does not wait for the display.
struct Display {
    explicit Display(const std::string& driver);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display() { SDL_Quit(); }

    std::string name;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
};

/// The times of some frames in milliseconds, each with its presenting.
struct Lap {
    double ours = HUGE_VAL;  ///< The mean.
    double slowest = HUGE_VAL;
    double usual = HUGE_VAL;  ///< The mean.
};

/// Both ways of drawing one scene.
class Race {
public:
    /// Goes round the scene's loop once without drawing, so that the view's lists have grown to what they need.
    Race(const Display& display, DrawScene& scene);

    [[nodiscard]] Camera& camera() { return view_.camera(); }
    /// Scrolls on with our way, then with the usual loop. The first lap only warms up.
    void run_lap(int frames);
    /// The best of each figure, and the allocations that our frames made, over the other laps.
    [[nodiscard]] const Lap& best() const { return best_; }
    [[nodiscard]] std::size_t allocations() const { return allocations_; }

    /// These move on by a frame, and time the drawing of it.
    double time_ours();
    double time_usual();

    /// Fails unless the two show nearly the same. They differ in placeables, and in what covers an actor.
    void compare_pictures();
    void report(std::string_view what, double ours, double baseline, std::string_view unit = "ms") const;

private:
    void advance();
    [[nodiscard]] Image shown() const;

    const Display& display_;
    DrawScene& scene_;
    View view_;
    SdlRenderer back_end_;
    UsualLoop usual_;
    bool warm_ = false;
    Lap best_;
    std::size_t allocations_ = 0;
};

}  // namespace tw::bench
