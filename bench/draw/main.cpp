/// Frames at 1920x1080 while scrolling, beside the usual loop on the same SDL renderer. It needs a display that large.
/// After the shared folder, further arguments name the only renderers to try.

#include <numbers>
#include <numeric>
#include <stdexcept>

#include <tilewalk/sdl/renderer.hpp>
#include <tilewalk/view/view.hpp>

#include "report.hpp"
#include "scenes.hpp"
#include "support/allocations.hpp"
#include "usual_loop.hpp"

namespace tw::bench {
namespace {

constexpr int laps = 3;

double mean(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// A window with one of SDL's renderers, which does not wait for the display.
struct Display {
    explicit Display(const std::string& driver) : name(driver) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver.c_str());
        SDL_SetHint("SDL_RENDER_BATCHING", "1");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_Init(SDL_INIT_VIDEO);
        window = sdl::create_window("Tilewalk benchmark", screen.width, screen.height);
        renderer = sdl::create_renderer(window, false);
        if (renderer == nullptr || sdl::name_of(renderer) != driver)
            throw std::runtime_error("SDL has no " + driver + " renderer here: " + SDL_GetError());
    }
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display() { SDL_Quit(); }

    std::string name;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
};

/// Both ways of drawing one scene.
class Race {
public:
    Race(const Display& display, DrawScene& scene)
        : display_(display),
          scene_(scene),
          view_({screen, scene.zoom}),
          back_end_(display.renderer),
          usual_(display.renderer, scene.world) {}

    [[nodiscard]] Camera& camera() { return view_.camera(); }
    [[nodiscard]] std::size_t allocations() const { return allocations_; }

    void advance() {
        scene_.advance();
        camera().look_at({}, scene_.centre);
    }
    /// Goes round the loop once without drawing, so that the view's lists have grown to what they need.
    void warm_up() {
        for (const double start = scene_.angle; scene_.angle < start + 2 * std::numbers::pi; advance())
            static_cast<void>(view_.frame(scene_.world));
        view_.forget_uploads();
    }
    double time_ours() {
        return time_frame([&] {
            const std::size_t before = test::allocations();
            require(back_end_.draw(view_.frame(scene_.world)));
            allocations_ += test::allocations() - before;
        });
    }
    double time_usual() {
        return time_frame([&] { usual_.draw(camera().viewport()); });
    }

    /// Fails unless the two show nearly the same. They differ in placeables, and in what covers an actor.
    void compare_pictures() {
        Image ours(screen);
        Image usual(screen);
        require(back_end_.draw(view_.frame(scene_.world)));
        sdl::read_pixels(display_.renderer, {0, 0, screen.width, screen.height}, ours.pixels().data());
        usual_.draw(camera().viewport());
        sdl::read_pixels(display_.renderer, {0, 0, screen.width, screen.height}, usual.pixels().data());
        const auto differ = std::inner_product(ours.pixels().begin(), ours.pixels().end(), usual.pixels().begin(), 0,
                                               std::plus(), [](Color a, Color b) { return std::abs(a.g - b.g) > 8; });
        if (differ > screen.area() / 100)
            throw std::runtime_error(fmt::format("{}: {} pixels differ", scene_.name, differ));
    }

    void report_ms(std::string_view what, double ours, double baseline) const {
        report("draw", fmt::format("{}, {}: {}", display_.name, scene_.name, what), ours, baseline, "ms");
    }

private:
    template <class Draw>
    double time_frame(Draw draw) {
        return time_ms([&] {
            draw();
            SDL_RenderPresent(display_.renderer);
        });
    }

    const Display& display_;
    DrawScene& scene_;
    View view_;
    SdlRenderer back_end_;
    UsualLoop usual_;
    std::size_t allocations_ = 0;
};

struct Lap {
    double ours = 0;
    double slowest = 0;
    double usual = 0;
};

/// The usual loop, whose frames all cost the same, draws fewer of them.
Lap run_lap(Race& race, int frames) {
    std::vector<double> ours;
    std::vector<double> usual;
    for (int frame = 0; frame < frames; ++frame) {
        race.advance();
        ours.push_back(race.time_ours());
    }
    for (int frame = 0; frame < frames / 10; ++frame) {
        race.advance();
        static_cast<void>(race.time_ours());
        usual.push_back(race.time_usual());
    }
    return {mean(ours), std::ranges::max(ours), mean(usual)};
}

/// The best of each figure over a few laps, after one to warm up.
Lap run_laps(Race& race, int frames, std::size_t& allocations) {
    race.warm_up();
    Lap best = run_lap(race, frames);
    allocations = race.allocations();
    best.slowest = HUGE_VAL;
    for (int i = 0; i < laps; ++i) {
        const Lap lap = run_lap(race, frames);
        best = {std::min(best.ours, lap.ours), std::min(best.slowest, lap.slowest), std::min(best.usual, lap.usual)};
    }
    allocations = race.allocations() - allocations;
    return best;
}

/// Returns the mean time of a frame.
double scroll(const Display& display, DrawScene& scene) {
    Race race(display, scene);
    std::size_t allocations = 0;
    const Lap lap = run_laps(race, 60, allocations);
    race.compare_pictures();
    race.report_ms("usual loop", lap.ours, lap.usual);
    race.report_ms("slowest frame / 3 x mean", lap.slowest, 3 * lap.ours);
    report("draw", fmt::format("{}, {}: allocations / none", display.name, scene.name),
           static_cast<double>(allocations), 0, "calls");
    return lap.ours;
}

void zoomed_out(const Display& display, DrawScene& scene) {
    Race race(display, scene);
    static_cast<void>(race.time_ours());
    race.camera().zoom_to_fit();
    const double first = race.time_ours();
    std::vector<double> later;
    for (int frame = 0; frame < 30; ++frame) {
        race.advance();
        later.push_back(race.time_ours());
    }
    const double usual = race.time_usual();
    race.report_ms("all of it, first frame / usual loop", first, usual);
    race.report_ms("all of it / usual loop", mean(later), usual);
}

/// The least that any way of drawing could take: one opaque picture over the whole screen.
void one_copy(const Display& display, double ours) {
    Canvas canvas;
    const auto picture = std::make_shared<const Image>(screen, white);
    SdlRenderer back_end(display.renderer);
    std::vector<double> times;
    for (int frame = 0; frame < 30; ++frame) {
        canvas.begin({screen});
        canvas.draw(canvas.texture(picture, true), {{}, {screen.width, 0}, {0, screen.height}, picture->bounds()});
        canvas.set_covered();
        times.push_back(time_ms([&] {
            require(back_end.draw(canvas.list()));
            SDL_RenderPresent(display.renderer);
        }));
    }
    report("draw", display.name + ", 4096x4096: frame / one copy of the screen", ours, median(times), "ms");
}

void crowd(const Display& display) {
    DrawScene scene("10,000 actors", generated_world(256), 1);
    scene.add_crowd(10'000);
    for (int tick = 0; tick < 60; ++tick) scene.advance();
    Race race(display, scene);
    std::size_t allocations = 0;
    const Lap lap = run_laps(race, 20, allocations);
    race.report_ms("usual loop", lap.ours, lap.usual);
}

void run(const std::filesystem::path& shared, const std::vector<std::string>& drivers) {
    std::vector<DrawScene> real;
    real.emplace_back("demo island x3", World::load(TILEWALK_DEMO "/island.tmx").value(), 3);
    if (const std::filesystem::path corpus = shared / "corpus/tiled"; std::filesystem::exists(corpus)) {
        real.emplace_back("Tiled's island x3", World::load(corpus / "tiled-examples/rpg/island.tmx").value(), 3);
        real.emplace_back("Mana World 009-1", World::load(corpus / "themanaworld/maps/009-1.tmx").value(), 1);
    } else {
        fmt::print(stderr, "There is no {}, so its maps are left out.\n", corpus.string());
    }
    DrawScene small("256x256", generated_world(256), 1);
    DrawScene large("4096x4096", generated_world(4096), 1);

    for (const std::string& driver : drivers) {
        const Display display(driver);
        for (DrawScene& scene : real) scroll(display, scene);
        const double small_frame = scroll(display, small);
        const double large_frame = scroll(display, large);
        report("draw", driver + ", 4096x4096: frame / that of 256x256", large_frame, small_frame, "ms");
        one_copy(display, large_frame);
        zoomed_out(display, large);
        crowd(display);
    }
}

}  // namespace
}  // namespace tw::bench

int main(int count, char** arguments) try {
    std::vector<std::string> drivers(arguments + std::min(count, 2), arguments + count);
    if (drivers.empty()) drivers = {"software", "opengl"};
    tw::bench::run(count > 1 ? arguments[1] : "", drivers);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
