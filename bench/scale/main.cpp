// Plays through generated games at two sizes, one ten times the other. The baseline is our own smaller game, scaled
// up by how much more there is to do. A second argument picks the scenes whose names contain it.
#include <array>
#include <cstdio>
#include <random>
#include <stdexcept>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tilewalk/check/check.hpp>
#include <tilewalk/save/save.hpp>
#include <tilewalk/view/view.hpp>

#include "games.hpp"
#include "peak_memory.hpp"
#include "report.hpp"

namespace tw::bench {
namespace {

struct Scene {
    std::string name;
    Game game;
    Mover mover;
    int actors_in_1000_cells = 0;
};

enum Stage : std::uint8_t { first_frame, first_route, short_route, edit, save, restore, check, memory, stage_count };
using Figures = std::array<double, stage_count>;

struct Measure {
    const char* name;
    const char* unit;
};
constexpr std::array<Measure, stage_count> measures{{{"load and first frame", "ms"},
                                                     {"first route across", "ms"},
                                                     {"a short route", "us"},
                                                     {"an edit and a short route", "us"},
                                                     {"save", "ms"},
                                                     {"restore", "ms"},
                                                     {"check", "ms"},
                                                     {"peak memory", "MiB"}}};

/// Whether a larger game gives a stage more to do.
bool follows_size(Stage stage, const Scene& scene) {
    const Game& game = scene.game;
    const bool many_maps = game.joints != Joints::none;
    if (stage == first_frame) return !many_maps;
    if (stage == save) return many_maps || game.objects_in_1000 + game.doors_in_1000 + scene.actors_in_1000_cells > 0;
    return stage != short_route && stage != edit;
}

template <class Value>
Value must(Result<Value> result) {
    if (!result) throw std::runtime_error(result.error().message());
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// The mean time of a route of a few cells, with the index built and, if `editing`, a cell's cost changed before it.
double short_route_us(World& world, const Scene& scene, bool editing) {
    constexpr int rounds = 500;
    Navigator& navigator = world.navigator();
    const NavGrid& nav = *must(navigator.grid({}, scene.mover));
    std::mt19937 random(1);
    const auto any_column = [&] { return static_cast<int>(random() % (scene.game.side - road)); };
    std::vector<std::pair<Cell, Cell>> trips;
    while (trips.size() < rounds) {
        const Cell from{any_column(), any_column()};
        const Route route = must(nav.grid().find_route(from, from + Cell{5, 3}));
        if (route.found() && route.cost < 20) trips.emplace_back(from, route.cells.back());
    }
    return 1000.0 / rounds * time_ms([&] {
               for (const auto& [from, to] : trips) {
                   if (editing) must(world.set_cost({{}, to}, 2));
                   if (!must(navigator.find({{}, from}, Place{{}, to}, scene.mover)).found())
                       throw std::runtime_error("a short route was not found");
               }
           });
}

void populate(World& world, const Scene& scene) {
    const int side = scene.game.side;
    std::mt19937 random(2);
    for (int i = 0; i < scene.actors_in_1000_cells * side * side / 1000; ++i) {
        const Cell cell{static_cast<int>(random() % side), static_cast<int>(random() % side)};
        must(world.spawn({.at = world.spot({{}, cell}), .order = Wander{cell}}));
    }
    for (int tick = 0; tick < 60; ++tick) world.step();
}

Figures play(const Scene& scene, const std::filesystem::path& folder) {
    const Game& game = scene.game;
    const double memory_before = peak_memory_mib();
    Figures figures{};
    std::optional<World> world;
    View view({.zoom = 2});
    figures[first_frame] = time_ms([&] {
        world = must(World::load(folder / (map_name({0, 0}) + ".tmx")));
        view.camera().follow(must(world->spawn({.at = world->start(), .mover = scene.mover})));
        (void)view.frame(*world);
    });
    if (view.error()) throw std::runtime_error(view.error()->message());
    figures[first_route] = time_ms([&] {
        const MapId last = must(world->load_map(folder / map_name({game.maps_across - 1, game.maps_across - 1})));
        const Place end{last, {game.side - road / 2, game.side - road / 2}};
        if (!must(world->navigator().find({{}, {road / 2, road / 2}}, end, scene.mover)).found())
            throw std::runtime_error("there is no route across");
    });
    world->navigator().prepare();
    figures[short_route] = short_route_us(*world, scene, false);
    figures[edit] = short_route_us(*world, scene, true);
    populate(*world, scene);
    std::string saved;
    figures[save] = time_ms([&] { saved = must(save_to_bytes(*world)); });
    figures[memory] = peak_memory_mib() - memory_before;
    figures[restore] = time_ms([&] { must(restore_from_bytes(*world, saved)); });
    world.reset();
    figures[check] = time_ms([&] { must(check_game({folder}, {.threads = 1})); });
    return figures;
}

/// Works in a process of its own, so that the peak memory is that of the work alone.
template <class Work>
Figures apart(Work work) {
    void* shared = mmap(nullptr, sizeof(Figures), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child == 0) {
        try {
            *static_cast<Figures*>(shared) = work();
            _exit(0);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "bench_scale: %s\n", error.what());
            _exit(1);
        }
    }
    int status = 1;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) throw std::runtime_error("a scene failed");
    const Figures figures = *static_cast<Figures*>(shared);
    munmap(shared, sizeof(Figures));
    return figures;
}

/// The least of some runs. `size` is the side of the map or, if there are many, of the square that they make.
Figures measure(Scene scene, int size, int runs) {
    (scene.game.joints == Joints::none ? scene.game.side : scene.game.maps_across) = size;
    test::ScratchFolder folder;
    apart([&] {
        write_game(scene.game, folder);
        return Figures{};
    });
    Figures least;
    least.fill(std::numeric_limits<double>::infinity());
    for (int run = 0; run < runs; ++run) {
        const Figures figures = apart([&] { return play(scene, folder.path()); });
        std::ranges::transform(least, figures, least.begin(), [](double a, double b) { return std::min(a, b); });
    }
    return least;
}

void compare(const Scene& scene) {
    const auto [small, large] = scene.game.joints == Joints::none ? std::pair(350, 1107) : std::pair(6, 19);
    const double growth = static_cast<double>(large * large) / (small * small);
    const Figures few = measure(scene, small, 2);
    const Figures many = measure(scene, large, 1);
    for (std::size_t i = 0; i < stage_count; ++i) {
        report("scale", scene.name + ": " + measures[i].name, many[i],
               few[i] * (follows_size(static_cast<Stage>(i), scene) ? growth : 1), measures[i].unit);
    }
}

std::vector<Scene> scenes() {
    return {{"squares"},
            {"hexagons", {.orientation = "hexagonal"}},
            {"staggered", {.orientation = "staggered"}},
            {"infinite", {.infinite = true}},
            {"tile shapes", {.rocks_in_1000 = 50, .trees_in_1000 = 200}},
            {"objects", {.objects_in_1000 = 30}},
            {"actors", {}, {}, 10},
            {"doors", {.doors_in_1000 = 1}},
            {"wide body", {.rocks_in_1000 = 4}, {.body = {100, 100}}},
            {"maps with warps", {.joints = Joints::warps, .side = 60}},
            {"maps in a world", {.joints = Joints::world_file, .side = 60}}};
}

}  // namespace
}  // namespace tw::bench

int main(int argc, char** argv) try {
    for (const tw::bench::Scene& scene : tw::bench::scenes()) {
        if (argc < 3 || scene.name.contains(argv[2])) tw::bench::compare(scene);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench_scale: %s\n", error.what());
    return 1;
}
