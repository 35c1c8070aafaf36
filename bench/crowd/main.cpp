#include <numeric>
#include <print>

#include <tilewalk/save/save.hpp>

#include "report.hpp"
#include "scene.hpp"

namespace tw::bench {
namespace {

constexpr int timed_ticks = 600;

struct Town {
    World world;
    std::vector<ActorId> people;
};

Town populate(const CrowdScene& scene, int route_cells_per_tick) {
    Town town{World::from(scene.map(), {.route_cells_per_tick = route_cells_per_tick}).value(), {}};
    for (const Cell start : scene.starts) {
        town.people.push_back(town.world
                                  .spawn({.at = town.world.spot({{}, start}),
                                          .mover = {.body = CrowdScene::body},
                                          .speed = CrowdScene::speed})
                                  .value());
    }
    town.world.navigator().grid({}, {.body = CrowdScene::body}).value();
    town.world.navigator().prepare();
    return town;
}

void send_off(Town& town, const CrowdScene& scene) {
    for (std::size_t i = 0; i < town.people.size(); ++i) town.world.walk_to(town.people[i], Place{{}, scene.goals[i]});
}

/// The milliseconds of each tick of a run.
using Ticks = std::vector<double>;

Ticks time_ticks(World& world) {
    Ticks ticks(timed_ticks);
    for (double& tick : ticks) tick = time_ms([&] { world.step(); });
    return ticks;
}

double mean(const Ticks& ticks) {
    return std::accumulate(ticks.begin(), ticks.end(), 0.0) / static_cast<double>(ticks.size());
}

/// The world is deterministic, so the lesser of two runs of a tick leaves out the machine's own interruptions.
Ticks lesser_of(Ticks ticks, const Ticks& again) {
    std::ranges::transform(ticks, again, ticks.begin(), std::ranges::min);
    return ticks;
}

void report_slowest(std::string_view name, const Ticks& ticks) {
    report("crowd", std::format("{}: mean tick / slowest tick", name), mean(ticks), std::ranges::max(ticks), "ms");
}

struct Walking {
    double planning_ms;
    Ticks ticks;
    std::vector<std::vector<Cell>> routes;
};

/// Plans every route in one tick, so that all walk in the ticks that are timed.
Walking all_walking(const CrowdScene& scene, bool keep_routes) {
    Town town = populate(scene, std::numeric_limits<int>::max());
    send_off(town, scene);
    Walking result{time_ms([&] { town.world.step(); })};
    for (const ActorId id : keep_routes ? town.people : std::vector<ActorId>{}) {
        const Actor& actor = *town.world.actor(id);
        result.routes.push_back(actor.route.empty() ? std::vector{actor.cell} : actor.route.journey.legs.front().cells);
    }
    result.ticks = time_ticks(town.world);
    return result;
}

/// The time of each tick from the orders to the last arrival, with the default budget for planning.
Ticks whole_walk(const CrowdScene& scene, double& arrived) {
    Town town = populate(scene, WorldOptions{}.route_cells_per_tick);
    send_off(town, scene);
    Ticks ticks;
    arrived = 0;
    for (std::size_t ended = 0; ended < town.people.size() && ticks.size() < 60'000;) {
        Elapsed elapsed;
        ticks.push_back(time_ms([&] { elapsed = town.world.step(); }));
        ended += elapsed.events.size();
        arrived += static_cast<double>(std::ranges::count(elapsed.events, EventType::arrived, &Event::type));
    }
    return ticks;
}

void report_whole_walk(const CrowdScene& scene) {
    double arrived = 0;
    report_slowest("whole walk, with planning", lesser_of(whole_walk(scene, arrived), whole_walk(scene, arrived)));
    report("crowd", "whole walk: sent / arrived", static_cast<double>(scene.starts.size()), arrived, "actors");
}

void report_idle(const CrowdScene& scene, double walking_ms) {
    Town town = populate(scene, 1);
    for (const Cell cell : scene.goals) {
        town.world.place(
            {.object = {.position = town.world.level().map().projection.centre(cell), .width = 16, .height = 16},
             .trigger = true});
    }
    report("crowd", "10,000 idle actors and 10,000 triggers / 10,000 walking", mean(time_ticks(town.world)), walking_ms,
           "ms a tick");
}

void report_saving(const CrowdScene& scene, double planning_ms) {
    Town town = populate(scene, std::numeric_limits<int>::max());
    send_off(town, scene);
    town.world.step();
    std::string save;
    const double saving_ms = time_ms([&] { save = save_to_bytes(town.world).value(); });
    const double restoring_ms = time_ms([&] { restore_from_bytes(town.world, save).value(); });
    report("crowd", std::format("saving them in {} kB / planning their routes", save.size() / 1000), saving_ms,
           planning_ms, "ms");
    report("crowd", "restoring them / planning their routes", restoring_ms, planning_ms, "ms");
}

double ns_each(const CrowdScene& scene) {
    const Ticks ticks = lesser_of(all_walking(scene, false).ticks, all_walking(scene, false).ticks);
    return mean(ticks) * 1e6 / static_cast<double>(scene.starts.size());
}

void run() {
    const CrowdScene scene(10'000);
    const Walking walking = all_walking(scene, true);
    const double box2d_ms = box2d_step_ms(scene, walking.routes, timed_ticks);
    report("crowd", "10,000 walking / Box2D", mean(walking.ticks), box2d_ms, "ms a tick");
    report("crowd", "planning their routes / 600 steps of Box2D", walking.planning_ms, box2d_ms * timed_ticks, "ms");
    report_slowest("10,000 walking", lesser_of(walking.ticks, all_walking(scene, false).ticks));
    report_idle(scene, mean(walking.ticks));
    report("crowd", "each of 1,000 / each of 100,000", ns_each(CrowdScene(1000)), ns_each(CrowdScene(100'000)),
           "ns a tick");
    report_whole_walk(scene);
    report_saving(scene, walking.planning_ms);
}

}  // namespace
}  // namespace tw::bench

int main() try { tw::bench::run(); } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
