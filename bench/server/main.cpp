#include <ctime>
#include <print>

#include <tilewalk/net/client.hpp>
#include <tilewalk/net/server.hpp>
#include <tilewalk/save/state_hash.hpp>

#include "crowd/scene.hpp"
#include "players.hpp"
#include "report.hpp"

namespace tw::bench {
namespace {

constexpr int other_actors = 5000;
constexpr int second = 60;
constexpr int warm_up_ticks = 5 * second;
constexpr int timed_ticks = 10 * second;

/// Where in the town everyone is.
struct Setting {
    const char* name;
    CellRect area;
    int sight;
};

/// The screen is 1280x720 at zoom 1, and everyone on it is sent all of it.
const Setting spread_out{"spread out", {0, 0, CrowdScene::side, CrowdScene::side}, net::ServerOptions{}.sight};
const Setting one_screen{"on one screen", {472, 488, 80, 45}, 80};

/// The commands of each tick, for a twin with no network to be given.
struct Log : Observer {
    void on_command(const World& /*world*/, const Command& command) override { ticks.back().push_back(command); }
    void after_tick(const World& /*world*/) override { ticks.emplace_back(); }

    std::vector<std::vector<Command>> ticks{1};
};

/// The town, in which each actor walks to and fro between two cells of the area.
class Town {
public:
    Town(const CrowdScene& scene, const CellRect& area)
        : world(World::from(scene.map(), {.route_cells_per_tick = std::numeric_limits<int>::max()}).value()) {
        const Grid& grid = world.navigator().grid({}, {}).value()->grid();
        const std::vector<ReachedCell> region = grid.cells_within(scene.starts.front(), 1e9).value();
        for (const ReachedCell& each : region) {
            if (area.contains(each.cell)) cells_.push_back(each.cell);
        }
        world.navigator().prepare();
        for (int i = 0; i < other_actors; ++i) {
            ActorDef def = someone();
            def.order = Patrol{{any_cell(), world.level().cells().cell_at(def.at.position)}};
            world.spawn(def).value();
        }
    }
    [[nodiscard]] ActorDef someone() { return {.at = world.spot({{}, any_cell()})}; }

    World world;

private:
    [[nodiscard]] Cell any_cell() { return cells_[random_() % cells_.size()]; }

    std::vector<Cell> cells_;
    std::mt19937 random_{3};
};

/// Of this process, in the kernel too. The clients run on the same thread, between the calls that are timed.
template <class Work>
double processor_ms(Work work) {
    const std::clock_t began = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

struct Mean {
    void add(double value) {
        sum += value;
        ++count;
    }
    [[nodiscard]] double value() const { return sum / std::max(1.0, count); }

    double sum = 0;
    double count = 0;
};

struct Served {
    Mean tick_ms;
    double slowest_ms = 0;
    double most_bytes_a_second = 0;
    Mean moving;
    Mean near_error;  ///< In cells, of actors within eight cells of the one whole client's hero.
    Mean far_error;
    std::uint64_t hash = 0;
};

/// Where each actor was a beat ago, which is what a client means to show.
using Snapshot = std::vector<std::pair<ActorId, Position>>;

void compare_with_server(net::Client& client, const Snapshot& snapshot, Served& served) {
    const Position hero = client.world().actor(client.hero())->at.position;
    const auto cells = [](Position apart) { return static_cast<double>(length(apart)) / subpixels / CrowdScene::tile; };
    for (const auto& [id, feet] : snapshot) {
        const Actor* copy = client.world().actor(client.local_id(id));
        if (copy != nullptr && client.local_id(id) != client.hero())
            (cells(feet - hero) <= 8 ? served.near_error : served.far_error).add(cells(copy->at.position - feet));
    }
}

Served serve(const CrowdScene& scene, const Setting& setting, int clients, const std::shared_ptr<Log>& log) {
    Town town(scene, setting.area);
    World& world = town.world;
    world.add_observer(log);
    net::ServerOptions options{.address = "127.0.0.1:0",
                               .make_hero = [&](const std::string&) { return town.someone(); },
                               .sight = setting.sight,
                               .timeout_seconds = 600};
    net::Server server = net::Server::open(world, options).value();
    Players players(LevelSet::from(scene.map()).value(), setting.area);
    net::Client whole =
        net::Client::join(server.address(), {.open_maps = [&](const Origin&) { return LevelSet::from(scene.map()); },
                                             .timeout_seconds = 600,
                                             .while_waiting = [&] { server.advance(1.0 / second); }})
            .value();
    const auto run_tick = [&] {
        if (world.tick() % second == 0)
            whole.world().steer(whole.hero(), offset_of(static_cast<Direction>(world.tick() / second * 2 % 8)));
        whole.advance(1.0 / second);
        players.play(static_cast<std::uint32_t>(world.tick()));
        return processor_ms([&] { server.advance(1.0 / second); });
    };
    for (int i = 1; i < clients; ++i) {
        players.add(server.address());
        run_tick();
    }
    while (!players.all_in()) run_tick();
    for (int tick = 0; tick < warm_up_ticks; ++tick) run_tick();

    Served served;
    std::ignore = players.take_most_bytes();
    Snapshot snapshot;
    for (int tick = 1; tick <= timed_ticks; ++tick) {
        const double ms = run_tick();
        served.tick_ms.add(ms);
        served.slowest_ms = std::max(served.slowest_ms, ms);
        if (tick % second == second - 6) {
            for (const ActorId id : world.actors()) {
                snapshot.emplace_back(id, world.actor(id)->at.position);
                served.moving.add(world.actor(id)->moved_at == world.tick() ? 1 : 0);
            }
        }
        if (tick % second != 0) continue;
        compare_with_server(whole, std::exchange(snapshot, {}), served);
        served.most_bytes_a_second =
            std::max(served.most_bytes_a_second, static_cast<double>(players.take_most_bytes()));
    }
    if (std::ssize(server.heroes()) != clients) throw std::runtime_error("a client was dropped");
    if (served.moving.value() < 0.99) throw std::runtime_error("more than one actor in a hundred stood still");
    served.hash = state_hash(world);
    return served;
}

/// The mean milliseconds of the same ticks in a tight loop, with the same commands.
double bare_tick_ms(const CrowdScene& scene, const Setting& setting, const Log& log, std::uint64_t hash) {
    Town town(scene, setting.area);
    Mean mean;
    const std::size_t ticks = log.ticks.size() - 1;
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        const double ms = processor_ms([&] {
            for (const Command& command : log.ticks[tick]) town.world.apply(command);
            town.world.step();
        });
        if (tick + timed_ticks >= ticks) mean.add(ms);
    }
    if (state_hash(town.world) != hash) throw std::runtime_error("the world with no network came out differently");
    return mean.value();
}

void run(const CrowdScene& scene, const Setting& setting, int clients) {
    const auto log = std::make_shared<Log>();
    const Served served = serve(scene, setting, clients, log);
    const auto row = [&](std::string_view what, double ours, double baseline, std::string_view unit) {
        report("server", std::format("{} clients {}: {}", clients, setting.name, what), ours, baseline, unit);
    };
    row("tick / with no network", served.tick_ms.value(), bare_tick_ms(scene, setting, *log, served.hash), "ms");
    row("slowest tick / a 60th of a second", served.slowest_ms, 1000.0 / second, "ms");
    row("busiest second of any client / 20 kB", served.most_bytes_a_second / 1000, 20, "kB");
    row("error of near actors / of the rest", served.near_error.value(), served.far_error.value(), "cells");
}

}  // namespace
}  // namespace tw::bench

int main() try {
    using namespace tw::bench;
    const CrowdScene scene(1);
    for (const Setting& setting : {spread_out, one_screen}) {
        for (const int clients : {20, 200}) run(scene, setting, clients);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
