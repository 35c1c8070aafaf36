#include "race.hpp"

#include <format>
#include <numeric>
#include <stdexcept>

#include "report.hpp"
#include "support/allocations.hpp"

namespace tw::bench {

Display::Display(const std::string& driver) : name(driver) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver.c_str());
    SDL_SetHint("SDL_RENDER_BATCHING", "1");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    window = sdl::create_window("Tilewalk benchmark", screen.width, screen.height);
    renderer = sdl::create_renderer(window, false);
    if (renderer == nullptr || sdl::name_of(renderer) != driver)
        throw std::runtime_error("SDL has no " + driver + " renderer here: " + SDL_GetError());
}

void FrameTimes::note(std::size_t frame, double time) {
    least_.resize(std::max(least_.size(), frame + 1), HUGE_VAL);
    least_[frame] = std::min(least_[frame], time);
}

double FrameTimes::mean() const {
    return std::ranges::fold_left(least_, 0.0, std::plus()) / static_cast<double>(least_.size());
}

Race::Race(const Display& display, DrawScene& scene)
    : display_(display),
      scene_(scene),
      view_({screen, scene.zoom}),
      back_end_(display.renderer),
      usual_(display.renderer, scene.world) {}

void Race::advance() {
    scene_.advance();
    camera().look_at({}, scene_.centre);
}

double Race::time_ours() {
    advance();
    return time_ms([&] {
        const std::size_t before = test::allocations();
        require(back_end_.draw(view_.frame(scene_.world)));
        allocations_ += test::allocations() - before;
        SDL_RenderPresent(display_.renderer);
    });
}

double Race::time_usual() {
    advance();
    camera().update(scene_.world);
    return time_ms([&] {
        usual_.draw(camera().viewport());
        SDL_RenderPresent(display_.renderer);
    });
}

void Race::run_lap(int frames) {
    // Each way has two untimed frames first: the jump back to the start is no scrolling.
    scene_.restart();
    for (int frame = -2; frame < frames; ++frame) {
        const std::size_t counted = allocations_;
        const double time = time_ours();
        if (frame < 0 || laps_ == 0) allocations_ = counted;
        if (frame >= 0) our_times_.note(frame, time);
    }
    // The usual loop, whose frames cost much the same, draws only a few, spread along the course.
    constexpr int usual_frames = 8;
    scene_.restart();
    for (int frame = -2; frame < usual_frames; ++frame) {
        const double time = time_usual();
        if (frame < 0) continue;
        usual_times_.note(frame, time);
        for (int skipped = 1; skipped < frames / usual_frames; ++skipped) advance();
    }
    ++laps_;
}

Image Race::shown() const {
    Image image(screen);
    sdl::read_pixels(display_.renderer, {0, 0, screen.width, screen.height}, image.pixels().data());
    return image;
}

void Race::compare_pictures() {
    require(back_end_.draw(view_.frame(scene_.world)));
    const Image ours = shown();
    usual_.draw(camera().viewport());
    const Image usual = shown();
    const auto differ = std::inner_product(ours.pixels().begin(), ours.pixels().end(), usual.pixels().begin(), 0,
                                           std::plus(), [](Color a, Color b) { return std::abs(a.g - b.g) > 8; });
    if (differ > screen.area() / 100)
        throw std::runtime_error(std::format("{}: {} pixels differ", scene_.name, differ));
}

void Race::report(std::string_view what, double ours, double baseline, std::string_view unit) const {
    bench::report("draw", std::format("{}, {}: {}", display_.name, scene_.name, what), ours, baseline, unit);
}

}  // namespace tw::bench
