#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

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

/// The milliseconds of each frame of a lap, with its presenting. Every lap draws the same frames, and each frame keeps
/// its least time, which leaves out what else the machine was doing.
class FrameTimes {
public:
    void note(std::size_t frame, double time);
    [[nodiscard]] double mean() const;
    [[nodiscard]] double slowest() const { return std::ranges::max(least_); }

private:
    std::vector<double> least_;
};

/// Both ways of drawing one scene.
class Race {
public:
    Race(const Display& display, DrawScene& scene);

    [[nodiscard]] Camera& camera() { return view_.camera(); }
    /// Scrolls along the scene's course with our way, then again with the usual loop.
    void run_lap(int frames);
    [[nodiscard]] const FrameTimes& ours() const { return our_times_; }
    [[nodiscard]] const FrameTimes& usual() const { return usual_times_; }
    /// The calls of `new` in our frames, after the first lap.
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
    int laps_ = 0;
    FrameTimes our_times_;
    FrameTimes usual_times_;
    std::size_t allocations_ = 0;
};

}  // namespace tw::bench
