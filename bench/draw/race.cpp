#include "race.hpp"

#include <numbers>
#include <numeric>
#include <print>
#include <stdexcept>
#include <utility>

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

Race::Race(const Display& display, DrawScene& scene)
    : display_(display),
      scene_(scene),
      view_({screen, scene.zoom}),
      back_end_(display.renderer),
      usual_(display.renderer, scene.world) {
    for (const double start = scene_.angle; scene_.angle < start + 2 * std::numbers::pi;) {
        advance();
        static_cast<void>(view_.frame(scene_.world));
    }
    view_.forget_uploads();
}

void Race::advance() {
    scene_.advance();
    camera().look_at({}, scene_.centre);
}

double Race::time_ours() {
    advance();
    return time_ms([&] {
        const std::size_t before = test::allocations();
        const DrawList* l;
        double a = time_ms([&] { l = &view_.frame(scene_.world); });
        auto n1 = test::allocations() - before;
        double b = time_ms([&] { require(back_end_.draw(*l)); });
        allocations_ += test::allocations() - before;
        double c = time_ms([&] { SDL_RenderFlush(display_.renderer); });
        double d = time_ms([&] { SDL_RenderPresent(display_.renderer); });
        long px = 0;
        for (auto& u : l->uploads) px += u.changed.width * u.changed.height;
        if (warm_ && getenv("PH"))
            std::println(stderr, "PH {} {:.3f} {:.3f} {:.3f} {:.3f} {} {} {} {} {}", scene_.name.substr(0, 3), a, b, c,
                         d, l->quads.size(), l->uploads.size(), px, n1, test::allocations() - before);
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
    // The usual loop, whose frames all cost the same, draws fewer of them.
    const int usual_frames = frames / 10;
    // Each way has an untimed frame first, to undo what the other did to the caches.
    Lap lap{0, 0, 0};
    const std::size_t counted = allocations_;
    static_cast<void>(time_ours());
    allocations_ = counted;
    for (int frame = 0; frame < frames; ++frame) {
        const double time = time_ours();
        lap.ours += time / frames;
        lap.slowest = std::max(lap.slowest, time);
    }
    static_cast<void>(time_usual());
    for (int frame = 0; frame < usual_frames; ++frame) lap.usual += time_usual() / usual_frames;

    if (!std::exchange(warm_, true)) {
        allocations_ = 0;
        return;
    }
    best_ = {std::min(best_.ours, lap.ours), std::min(best_.slowest, lap.slowest), std::min(best_.usual, lap.usual)};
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
