/// Frames at 1920x1080 while scrolling, beside the usual loop on the same SDL renderer. It needs a display that large.
/// Usage: bench_draw SHARED [RENDERER [CASE]], such as `opengl mana`.

#include <functional>
#include <print>
#include <stdexcept>

#include "race.hpp"
#include "report.hpp"

namespace tw::bench {
namespace {

constexpr int laps = 5;
constexpr int lap_frames = 320;
constexpr int few_frames = 24;

void report_scrolling(Race& race) {
    race.report("usual loop", race.ours().mean(), race.usual().mean());
    race.report("slowest frame / 3 x mean", race.ours().slowest(), 3 * race.ours().mean());
    race.report("allocations / none", static_cast<double>(race.allocations()), 0, "calls");
    race.compare_pictures();
}

void scroll(const Display& display, std::string name, const std::filesystem::path& file, double zoom) {
    if (!std::filesystem::exists(file))
        return std::println(stderr, "There is no {}, so it is left out.", file.string());
    DrawScene scene(std::move(name), World::load(file).value(), zoom);
    Race race(display, scene);
    for (int lap = 0; lap < laps; ++lap) race.run_lap(lap_frames);
    report_scrolling(race);
}

/// The least that any way of drawing could take: one opaque picture over the whole screen.
double time_one_copy(const Display& display) {
    Canvas canvas;
    const auto picture = std::make_shared<const Image>(screen, white);
    SdlRenderer back_end(display.renderer);
    FrameTimes times;
    for (int frame = 0; frame < laps * few_frames; ++frame) {
        canvas.begin({screen});
        canvas.draw(canvas.texture(picture, {.opaque = true}),
                    {{}, {screen.width, 0}, {0, screen.height}, picture->bounds()});
        canvas.set_covered();
        times.note(frame % few_frames, time_ms([&] {
                       require(back_end.draw(canvas.list()));
                       SDL_RenderPresent(display.renderer);
                   }));
    }
    return times.mean();
}

/// The two take turns, so that the machine treats them alike.
void small_and_large(const Display& display) {
    DrawScene small_scene("256x256", generated_world(256), 1);
    DrawScene large_scene("4096x4096", generated_world(4096), 1);
    Race small(display, small_scene);
    Race large(display, large_scene);
    for (int lap = 0; lap < laps; ++lap) {
        small.run_lap(lap_frames);
        large.run_lap(lap_frames);
    }
    report_scrolling(small);
    report_scrolling(large);
    large.report("frame / that of 256x256", large.ours().mean(), small.ours().mean());
    large.report("frame / one copy of the screen", large.ours().mean(), time_one_copy(display));
}

void zoomed_out(const Display& display) {
    DrawScene scene("all of 4096x4096", generated_world(4096), 1);
    Race race(display, scene);
    static_cast<void>(race.time_ours());
    race.camera().zoom_to_fit();
    const double first = race.time_ours();
    double later = 0;
    for (int frame = 0; frame < few_frames; ++frame) later += race.time_ours() / few_frames;
    const double usual = race.time_usual();
    race.report("first frame / usual loop", first, usual);
    race.report("usual loop", later, usual);
}

void crowd(const Display& display) {
    DrawScene scene("10,000 actors", generated_world(256), 1);
    scene.add_crowd(10'000);
    Race race(display, scene);
    for (int lap = 0; lap < laps; ++lap) race.run_lap(few_frames);
    race.report("usual loop", race.ours().mean(), race.usual().mean());
}

/// Runs the cases of a name, or all if it is empty.
void run(const std::filesystem::path& shared, const std::string& driver, std::string_view wanted) {
    const Display display(driver);
    const std::filesystem::path corpus = shared / "corpus/tiled";
    const std::vector<std::pair<std::string_view, std::function<void()>>> cases{
        {"demo", [&] { scroll(display, "demo island x3", TILEWALK_DEMO "/island.tmx", 3); }},
        {"island", [&] { scroll(display, "Tiled's island x3", corpus / "tiled-examples/rpg/island.tmx", 3); }},
        {"mana", [&] { scroll(display, "Mana World 009-1", corpus / "themanaworld/maps/009-1.tmx", 1); }},
        {"large", [&] { small_and_large(display); }},
        {"far", [&] { zoomed_out(display); }},
        {"crowd", [&] { crowd(display); }}};
    bool any = false;
    for (const auto& [name, run_case] : cases) {
        if (!wanted.empty() && wanted != name) continue;
        run_case();
        any = true;
    }
    if (!any) throw std::runtime_error("the cases are demo, island, mana, large, far and crowd");
}

}  // namespace
}  // namespace tw::bench

int main(int count, char** arguments) try {
    const auto argument = [&](int index) { return std::string(index < count ? arguments[index] : ""); };
    for (const std::string& driver :
         count > 2 ? std::vector{argument(2)} : std::vector<std::string>{"software", "opengl"})
        tw::bench::run(argument(1), driver, argument(3));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
