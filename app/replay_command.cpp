#include "replay_command.hpp"

#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/player/window.hpp>
#include <tilewalk/save/replay.hpp>

#include "open_world.hpp"
#include "play_outcome.hpp"
#include "play_pictures.hpp"

namespace tw::app {
namespace {

ActorId actor_to_watch(const World& world) {
    const ActorId hero = world.find_actor(world.hero_def().name);
    return hero || world.actors().empty() ? hero : world.actors().front();
}

}  // namespace

Result<Answer> run_replay(const ReplayOptions& options) {
    if (const Result<> sound = check_png_name(options.screenshot); !sound) return fail(sound.error());
    const std::filesystem::path file = path_from_utf8(options.file);
    Result<World> world = with_origin(options.map, file).and_then([](const MapFlags& map) { return open_world(map); });
    if (!world) return fail(world.error());
    Result<Replay> replay = Replay::from_file(*world, file);
    if (!replay) return fail(replay.error());

    PlayerOptions watching{.ask_at_exit = false, .watch_only = true};
    Player* shown = nullptr;
    watching.advance = [&](double seconds) {
        if (replay->finished()) shown->act(Action::quit);
        return replay->advance(seconds);
    };
    Player player(*world, actor_to_watch(*world), watching);
    shown = &player;
    Result<> done;
    if (options.watch) {
        done = Window::open("Tilewalk: " + printable(to_utf8(file.filename())), watching.size)
                   .and_then([&](Window window) { return window.run(player); });
    }
    while (done && !replay->finished()) replay->step();
    if (done && !options.screenshot.empty())
        done = save_frame(player.view(), *world, path_from_utf8(options.screenshot));
    if (!done) return fail(done.error());

    const std::optional<Divergence>& divergence = replay->divergence();
    if (divergence)
        print_message(std::format("the replay diverges at tick {}: {}", divergence->tick, divergence->cause.message()));
    print_outcome(*world, actor_to_watch(*world), options.json,
                  {{"diverged_at", divergence ? nlohmann::ordered_json(divergence->tick) : nullptr}});
    return divergence ? Answer::no : Answer::yes;
}

}  // namespace tw::app
