#include "join_command.hpp"

#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/base/stopwatch.hpp>
#include <tilewalk/base/text.hpp>
#include <tilewalk/net/client.hpp>
#include <tilewalk/player/window.hpp>

#include "commentary.hpp"
#include "demo.hpp"
#include "interruption.hpp"
#include "play_outcome.hpp"
#include "play_pictures.hpp"
#include "play_world.hpp"
#include "player_key.hpp"

namespace tw::app {
namespace {

bool is_here(const std::filesystem::path& file) {
    std::error_code unreadable;
    return std::filesystem::exists(file, unreadable);
}

Result<LevelSet> open_copy_of(const Origin& servers, MapFlags flags) {
    if (!flags.file.empty()) return open_levels(flags);
    if (flags.rules.empty() && is_here(servers.rules)) flags.rules = to_utf8(servers.rules);
    if (flags.cost_image.empty()) flags.cost_image = to_utf8(servers.cost_image);
    if (is_here(servers.map)) {
        flags.file = to_utf8(servers.map);
        return open_levels(flags);
    }
    Result<LevelSetOptions> maps = level_options(flags);
    if (!maps) return fail(maps.error());
    WorldOptions demo{.maps = std::move(*maps)};
    const std::filesystem::path file = set_up_demo(demo);
    if (servers.map.filename() == file.filename()) return LevelSet::open(file, demo.maps);
    return fail(std::format("the server runs \"{}\": give your copy of it as MAP", to_utf8(servers.map)));
}

Result<net::Client> connect(const JoinOptions& options) {
    const Result<std::string> key = options.name.empty() ? std::string() : player_key(path_from_utf8(options.key_file));
    if (!key) return fail(key.error());
    const auto open_maps = [&](const Origin& servers) { return open_copy_of(servers, options.map); };
    return net::Client::join(options.address, {options.name, *key, options.token, open_maps, options.timeout_seconds});
}

Result<> give_first_order(Player& player, const JoinOptions& options) {
    if (!options.walk_to.empty()) return send_hero(player, options.walk_to);
    if (options.use.empty()) return {};
    World& world = player.world();
    const PlaceableId thing = world.find_placeable(options.use, world.actor(player.hero())->at.map);
    return thing ? world.use(player.hero(), thing)
                 : fail(std::format("the hero's map has no \"{}\" to use", options.use));
}

/// Runs in real time, until the player has finished or `done` says so.
template <class Done>
void run_unseen(Player& player, Done done) {
    constexpr double frame_seconds = 0.005;
    for (Stopwatch watch; !player.finished() && !done();) player.advance(watch.lap(frame_seconds));
}

}  // namespace

Result<Answer> run_join(const JoinOptions& options) {
    if (const Result<> sound = check_png_name(options.screenshot); !sound) return fail(sound.error());
    const Size size{options.size.first, options.size.second};
    Result<Window> window =
        options.headless
            ? fail(Error{})
            : Window::open("Tilewalk: " + printable(options.name.empty() ? options.address
                                                                         : options.name + " at " + options.address),
                           size);
    if (!window && !options.headless) return fail(window.error().cause + ": --headless joins without a window");
    Result<net::Client> client = connect(options);
    if (!client) return fail(client.error());
    World& world = client->world();
    print_message("joined " + options.address);

    const DeferredInterruption interruption(DeferredInterruption::Then::exit_normally);
    Commentary commentary(world);
    std::optional<Error> ended;
    std::optional<Player> player;
    PlayerOptions playing{.size = size, .zoom = options.zoom, .ask_at_exit = false, .on_message = print_message};
    playing.on_event = [&](Player& its_player, const Event& event) { commentary.note(its_player, event); };
    playing.advance = [&](double seconds) {
        Elapsed elapsed = client->advance(seconds);
        for (const std::string& line : client->messages()) player->say(printable(line));
        ended = elapsed.error;
        if (ended || DeferredInterruption::requested()) player->act(Action::quit);
        return elapsed;
    };
    player.emplace(world, client->hero(), std::move(playing));
    if (options.map.file.empty() && !is_here(world.levels().opened_file())) add_demo_reflections(player->view());

    // The first update tells which doors are open. Only a window cannot wait long for it.
    const int most_ticks = (window ? 1 : 10) * world.ticks_per_second();
    run_unseen(*player, [&] { return client->settled() || world.tick() > most_ticks; });
    Result<> done = give_first_order(*player, options);
    if (done && window) {
        done = window->run(*player, options.ticks);
    } else if (done) {
        run_unseen(*player, [&] { return options.ticks ? world.tick() >= *options.ticks : client->settled(); });
    }
    if (done && ended) done = fail(*ended);
    if (done && !options.screenshot.empty())
        done = save_frame(player->view(), world, path_from_utf8(options.screenshot));
    if (!done) return fail(done.error());
    print_outcome(world, client->hero(), options.json, census_of(world));
    return !window && commentary.fell_short() ? Answer::no : Answer::yes;
}

}  // namespace tw::app
