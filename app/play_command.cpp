#include "play_command.hpp"

#include <algorithm>
#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/base/draft_file.hpp>
#include <tilewalk/base/text.hpp>
#include <tilewalk/player/window.hpp>
#include <tilewalk/save/replay.hpp>
#include <tilewalk/save/save.hpp>

#include "commentary.hpp"
#include "demo.hpp"
#include "open_world.hpp"
#include "play_outcome.hpp"
#include "play_pictures.hpp"
#include "play_world.hpp"

namespace tw::app {
namespace {

Result<> show_overlays(Player& player, const std::vector<std::string>& names) {
    std::vector<std::string_view> known(overlay_count);
    for (int i = 0; i < overlay_count; ++i) known[i] = to_string(static_cast<Overlay>(i));
    for (const std::string& name : names) {
        const auto found = std::ranges::find_if(known, [&](std::string_view each) { return same_name(each, name); });
        if (found == known.end())
            return fail(std::format("--overlay {}: the overlays are {}", name, joined(known, ", ")));
        player.overlays().show(static_cast<Overlay>(found - known.begin()), true);
    }
    return {};
}

/// Runs for `ticks` or else until the hero stops, and returns the places that it went through.
std::vector<Place> run_off_screen(Player& player, std::optional<std::int64_t> ticks) {
    const World& world = player.world();
    std::vector<Place> trail{world.actor(player.hero())->place()};
    const std::int64_t first_tick = world.tick();
    while (ticks ? world.tick() - first_tick < *ticks : !world.actor(player.hero())->idle()) {
        player.advance(1.0 / world.ticks_per_second());
        const Actor& hero = *world.actor(player.hero());
        if (hero.place() != trail.back()) trail.push_back(hero.place());
    }
    return trail;
}

Result<> play_without_display(Player& player, const PlayOptions& options, const Error& reason) {
    const bool to_exit = options.walk_to.empty() && player.world().level().find_object("exit") != nullptr;
    print_message(reason.cause +
                  (to_exit ? ", so the hero walks to the exit off screen" : ", so this runs off screen"));
    if (const Result<> sent = to_exit ? send_hero(player, "exit") : Result<>{}; !sent) return sent;
    const std::vector<Place> trail = run_off_screen(player, options.ticks);
    return options.screenshot.empty() ? save_walk(player.world(), trail) : Result<>{};
}

/// The file of `--record`, which is written now and then, so that a crash leaves most of what led up to it.
class Recording {
public:
    Recording(World& world, std::filesystem::path file) : file_(std::move(file)) {
        if (!file_.empty()) recorder_.emplace(world);
    }
    void advance(double seconds) {
        constexpr double seconds_between_writes = 10;
        seconds_unwritten_ += seconds;
        if (seconds_unwritten_ < seconds_between_writes) return;
        seconds_unwritten_ = 0;
        if (const Result<> written = write(); !written) print_message(written.error().message());
    }
    [[nodiscard]] Result<> write() const { return recorder_ ? recorder_->to_file(file_) : Result<>{}; }

private:
    std::filesystem::path file_;
    std::optional<Recorder> recorder_;
    double seconds_unwritten_ = 0;
};

/// A file that cannot be written is better found out before the walk than after it.
Result<> check_outputs(const PlayOptions& options) {
    for (const std::filesystem::path& file : {path_from_utf8(options.save), path_from_utf8(options.record)}) {
        if (file.empty()) continue;
        // In `play --record island.tmx`, it was the recording's name that was left out.
        if (MapLoader().load_any(file)) return fail("this is one of Tiled's files, so it is not overwritten", file);
        if (Result<> open = DraftFile().open(file); !open) return open;
    }
    return check_png_name(options.screenshot);
}

PlayerOptions player_options(const PlayOptions& options, const PlayedWorld& played, bool in_window) {
    std::filesystem::path own_save = played.world.levels().opened_file().stem();
    own_save += ".save";
    return {.size = {options.size.first, options.size.second},
            .zoom = options.zoom,
            .ask_at_exit = in_window,
            .on_message = options.quiet ? nullptr : print_message,
            .save_file = options.save.empty() ? own_save : path_from_utf8(options.save),
            .load_file = path_from_utf8(options.load),
            .reload = in_window && !played.map.file.empty(),
            .map_options = [map = played.map, hero = options.hero] { return map_options(map, hero); }};
}

}  // namespace

Result<Answer> run_play(const PlayOptions& options) {
    Result<PlayedWorld> played = check_outputs(options).and_then([&] { return load_played_world(options); });
    if (!played) return fail(played.error());
    World& world = played->world;
    const Size size{options.size.first, options.size.second};
    Result<Window> window =
        options.headless ? fail(Error{})
                         : Window::open("Tilewalk: " + printable(to_utf8(world.level().map().file.filename())), size);

    Commentary commentary(world, options.quiet);
    Recording recording(world, path_from_utf8(options.record));
    PlayerOptions playing = player_options(options, *played, window.has_value());
    playing.on_event = [&](Player& player, const Event& event) {
        commentary.note(player, event);
        if (!played->map.file.empty() || event.actor != player.hero()) return;
        if (const std::string line = react_in_demo(world, event); !line.empty()) player.say(line);
    };
    playing.advance = [&](double seconds) {
        if (window) recording.advance(seconds);
        return world.advance(seconds);
    };
    Player player(world, played->hero, std::move(playing));
    if (played->map.file.empty()) add_demo_reflections(player.view());
    player.take_over();
    if (const Result<> shown = show_overlays(player, options.overlays); !shown) return fail(shown.error());
    Result<> done = options.walk_to.empty() ? Result<>{} : send_hero(player, options.walk_to);
    if (!done) return fail(done.error());
    if (window) {
        done = window->run(player, options.ticks ? std::optional(world.tick() + *options.ticks) : std::nullopt);
    } else if (!options.headless) {
        done = play_without_display(player, options, window.error());
    } else {
        run_off_screen(player, options.ticks);
    }
    // Each is tried whatever became of the others, so that one fault loses nothing else.
    for (const Result<>& each :
         {done, options.save.empty() ? Result<>{} : save_to_file(world, path_from_utf8(options.save)),
          recording.write(),
          options.screenshot.empty() ? Result<>{}
                                     : save_frame(player.view(), world, path_from_utf8(options.screenshot))}) {
        if (!each) return fail(each.error());
    }
    print_outcome(world, player.hero(), options.json, nlohmann::ordered_json::object());
    return !window && commentary.fell_short() ? Answer::no : Answer::yes;
}

}  // namespace tw::app
