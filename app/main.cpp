#include <format>
#include <functional>
#include <print>

#include <CLI/CLI.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/view/overlays.hpp>

#include "check_command.hpp"
#include "describe.hpp"
#include "info_command.hpp"
#include "join_command.hpp"
#include "output.hpp"
#include "path_command.hpp"
#include "play_command.hpp"
#include "render_command.hpp"
#include "replay_command.hpp"
#include "serve_command.hpp"

namespace tw::app {
namespace {

using Command = std::function<Result<Answer>()>;

/// Adds a subcommand whose flags fill the returned options. If the user names it, `chosen` becomes a call of `run`.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& app, Command& chosen, const char* name, const char* summary,
                                           Result<Answer> (*run)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand(name, summary);
    command.add_flag("--json", options->json, "Print the result as one JSON object");
    command.callback([&chosen, options, run] { chosen = [options, run] { return run(*options); }; });
    return {command, *options};
}

constexpr const char* place_help =
    "A PLACE is X,Y in cells, or an object's name or class, with OTHER_MAP: in front for another map.";

void add_rules_file(CLI::App& command, std::string& file) {
    command.add_option("--rules", file, "Use these rules, and not the nearest tilewalk.json")->type_name("FILE");
}

void add_rule_flags(CLI::App& command, MapFlags& flags) {
    add_rules_file(command, flags.rules);
    command.add_option("--cost-image", flags.cost_image, "Costs as a picture: darker is dearer, and black is solid")
        ->type_name("FILE");
}

void add_directions(CLI::App& command, MapFlags& flags) {
    command.add_option("--directions", flags.directions, "How many ways a route may go from a cell (default 8)")
        ->check(CLI::IsMember({4, 8}).description(""))
        ->type_name("4|8");
}

void add_world_flags(CLI::App& command, auto& options) {
    command.add_option("--hero", options.hero, "The hero's look: tiles with states such as walk_south")
        ->type_name("TILESET");
    add_directions(command, options.map);
    add_rule_flags(command, options.map);
    command.add_option("--crowd", options.crowd, "Add this many wanderers")
        ->check(CLI::Range(0, 1'000'000).description(""))
        ->type_name("N");
}

void add_window_flags(CLI::App& command, auto& options) {
    command.add_option("--size", options.size, "Of the window or the screenshot (default 1280x720)")
        ->delimiter('x')
        ->check(CLI::Range(16, 16384).description(""))
        ->type_name("WxH");
    command.add_option("--zoom", options.zoom, "Screen pixels for each of the map's")
        ->check(CLI::Range(1.0 / 64, 64.0).description(""));
    command.add_option("--screenshot", options.screenshot, "Write the last frame")->type_name("OUT.png");
}

void add_ticks(CLI::App& command, std::optional<std::int64_t>& ticks) {
    command.add_option("--ticks", ticks, "Stop after this many ticks, of which a second has 60")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
        ->type_name("N");
}

/// Checks nothing, but lists the names in the help and the completions.
CLI::Validator overlay_names() {
    std::vector<std::string_view> names(overlay_count);
    for (int i = 0; i < overlay_count; ++i) names[i] = to_string(static_cast<Overlay>(i));
    return CLI::Validator().description(std::format("{{{}}}", joined(names, ",")));
}

void add_play(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, "play", "Walk a map in a window; H shows the keys", run_play);
    command.footer(place_help);
    command.add_option("MAP", options.map.file, "A map or a .world file; without one, the demo");
    command.add_option("--from", options.from, "Begin here")->type_name("PLACE");
    command.add_option("--walk-to", options.walk_to, "Set off for here")->type_name("PLACE");
    add_world_flags(command, options);
    add_window_flags(command, options);
    command.add_option("--overlay", options.overlays, "Begin with these shown, such as shapes,regions")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(overlay_names())
        ->type_name("NAMES");
    command.add_flag("--headless", options.headless, "Open no window, and run until the hero stops");
    add_ticks(command, options.ticks);
    command.add_flag("--quiet", options.quiet, "Print no messages but warnings and errors");
    command.add_option("--record", options.record, "Record the walk, for the replay command")->type_name("FILE");
    command.add_option("--save", options.save, "Save here at the end, and on F5")->type_name("FILE");
    command.add_option("--load", options.load, "Carry on from a save, which knows its MAP")->type_name("FILE");
}

void add_replay(CLI::App& app, Command& chosen) {
    auto [command, options] =
        add_command(app, chosen, "replay", "Play a recording, and check it at each tick", run_replay);
    command.add_option("FILE", options.file, "Made by play --record")->required();
    command.add_option("MAP", options.map.file, "The game's first map, if it has moved");
    add_rule_flags(command, options.map);
    command.add_flag("--watch", options.watch, "Show it in a window, in real time");
    command.add_option("--screenshot", options.screenshot, "Write the last frame")->type_name("OUT.png");
}

void add_token(CLI::App& command, std::string& token, const char* help) {
    command.add_option("--token", token, help)->envname("TILEWALK_TOKEN")->type_name("TEXT");
}

void add_timeout(CLI::App& command, double& seconds, const char* help) {
    command.add_option("--timeout", seconds, help)
        ->check(CLI::Range(2.0, 3600.0).description(""))
        ->type_name("SECONDS");
}

void add_serve(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, "serve", "Run a world for players who join it", run_serve);
    command.add_option("MAP", options.map.file, "A map or a .world file; without one, the demo");
    command.add_option("--listen", options.server.address, "Where to listen (default 127.0.0.1:7373)")
        ->type_name("HOST:PORT");
    add_token(command, options.server.token, "What players must know to join; needed unless on loopback");
    CLI::Option* save =
        command.add_option("--save", options.save, "Resume from and save in this file (default MAP-server.save)")
            ->type_name("FILE");
    command.add_option("--save-every", options.save_every, "Between saves (default 60)")
        ->check(CLI::Range(0.0, 1e9).description(""))
        ->type_name("SECONDS");
    command.add_flag("--no-save", options.no_save, "Begin afresh, and write nothing")->excludes(save);
    command.add_option("--max-clients", options.server.most_clients, "Players at once (default 256)")
        ->check(CLI::Range(1, 4000).description(""))
        ->type_name("N");
    command.add_option("--sight", options.server.sight, "How far each way a player sees others (default 40)")
        ->check(CLI::Range(1, 256).description(""))
        ->type_name("CELLS");
    add_timeout(command, options.server.timeout_seconds, "Drop a player who is silent for so long (default 10)");
    add_world_flags(command, options);
    add_ticks(command, options.ticks);
}

void add_join(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, "join", "Play on a server", run_join);
    command.footer(place_help);
    command.add_option("ADDRESS", options.address, "HOST, HOST:PORT or :PORT")->required();
    command.add_option("MAP", options.map.file, "Your copy of the server's map; without one, the file that it names");
    command.add_option("--name", options.name, "Have the server keep your hero under this name");
    command.add_option("--key-file", options.key_file, "The secret that makes the name yours")->type_name("FILE");
    add_token(command, options.token, "The server's join token");
    add_timeout(command, options.timeout_seconds, "Give up on a server that is silent for so long (default 10)");
    CLI::Option* walk = command.add_option("--walk-to", options.walk_to, "Set off for here")->type_name("PLACE");
    command.add_option("--use", options.use, "Walk up to the object of this name or class, and use it")
        ->type_name("NAME")
        ->excludes(walk);
    add_rule_flags(command, options.map);
    add_window_flags(command, options);
    command.add_flag("--headless", options.headless, "Open no window, and run until the hero stops");
    add_ticks(command, options.ticks);
}

void add_path(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, "path", "Find the cheapest route", run_path);
    command.footer(place_help);
    command.add_option("MAP", options.map.file, "A Tiled map, a cost image or a Moving AI .map")->required();
    CLI::Option* from = command.add_option("--from", options.from, "Where the route begins")->type_name("PLACE");
    CLI::Option* to = command.add_option("--to", options.to, "Where it ends")->type_name("PLACE");
    CLI::Option* picture =
        command.add_option("--picture", options.picture, "Draw the route on the map")->type_name("OUT.png");
    add_directions(command, options.map);
    add_rule_flags(command, options.map);
    CLI::Option* scenario =
        command.add_option("--scenario", options.scenario, "Answer and time every query of a Moving AI scenario");
    scenario->type_name("FILE")->excludes(from, to, picture);
    command.add_flag("--cells", options.cells, "Print the cells of the scenario's routes too")->needs(scenario);
}

void add_info(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, "info", "Say what a map, world or tileset holds", run_info);
    command.add_option("MAP", options.map.file, "A file that Tiled saved, as XML or JSON")->required();
    command.add_option("--cell", options.cell, "Apply the rules, and say why this cell is solid or what it costs")
        ->type_name("X,Y");
    add_rule_flags(command, options.map);
}

void add_check(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, "check", "Find what is broken in a game's levels", run_check);
    command
        .add_option("MAP_OR_FOLDER", options.maps_or_folders, "Checked with all that their warps and worlds lead to")
        ->required();
    add_rules_file(command, options.rules);
    command.add_option("--picture", options.picture, "Draw the reachable ground and the faults")->type_name("OUT.png");
    command.add_flag("--allow-warnings", options.allow_warnings, "Exit with 0 unless there is an error");
    command.add_option("--threads", options.threads, "Check this many maps at once (default: one for each core)")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
}

void add_render(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, "render", "Draw a map or a world as Tiled does", run_render);
    const auto at_least = [](int least) { return CLI::Range(least, std::numeric_limits<int>::max()).description(""); };
    command.add_option("MAP", options.input, "A map or a .world file")->required();
    command.add_option("OUT", options.output, "The PNG file to write")->required();
    command.add_option("-s,--scale", options.scale, "Pixels of the picture for each of the map's (default 1)");
    command.add_option("-t,--tilesize", options.tile_size, "Scale a tile to this width and height; overrides --scale")
        ->check(at_least(1));
    command.add_option("--size", options.fit, "Shrink to fit a square of this side; overrides --scale and --tilesize")
        ->check(at_least(1));
    command.add_flag("-a,--anti-aliasing", options.anti_aliasing, "Soften the edges of turned tiles");
    command.add_flag("--no-smoothing", options.no_smoothing, "Take the nearest pixel when scaling or turning");
    command.add_flag("--shapes", options.shapes, "Draw shape and text objects too");
    command.add_flag("--ignore-visibility", options.ignore_visibility, "Draw hidden layers too");
    for (auto [flag, names, help] :
         {std::tuple("--hide-layer", &options.hidden_layers, "Leave out a layer; may be repeated"),
          {"--show-layer", &options.shown_layers, "Draw only the layers so named"},
          {"--hide-object", &options.hidden_objects, "Leave out an object; may be repeated"},
          {"--show-object", &options.shown_objects, "Draw only the objects so named"}}) {
        command.add_option(flag, *names, help)->type_name("NAME")->allow_extra_args(false);
    }
    command.add_flag("--hide-tile-layers", options.hide_tile_layers, "Leave out all tile layers");
    command.add_flag("--hide-object-layers", options.hide_object_layers, "Leave out all object layers");
    command.add_flag("--hide-image-layers", options.hide_image_layers, "Leave out all image layers");
    command.add_option("--advance-animations", options.advance_animations, "Show animations this many milliseconds in")
        ->check(at_least(0));
    command.add_option("--frames", options.frames, "Write this many pictures: OUT0.png, OUT1.png and so on")
        ->check(at_least(0));
    command.add_option("--frame-duration", options.frame_duration, "Milliseconds between those pictures (default 100)")
        ->check(at_least(0));
}

/// Adds the subcommands that describe the others. The build runs them, and installs what they print.
void add_descriptions(CLI::App& app, Command& chosen) {
    const auto print = [&app, &chosen](std::string (*write)(const Usage&)) {
        chosen = [&app, write] {
            std::print("{}", write(describe(app)));
            return Answer::yes;
        };
    };
    app.add_subcommand("completion", "Print the script that completes this command in a shell")
        ->add_option_function<std::string>(
            "SHELL",
            [print](const std::string& shell) {
                print(shell == "bash" ? bash_completion : shell == "zsh" ? zsh_completion : fish_completion);
            },
            "The shell that will read it")
        ->check(CLI::IsMember({"bash", "zsh", "fish"}))
        ->required();
    app.add_subcommand("man-page")->group("")->callback([print] { print(man_page); });
}

/// CLI11 says no more than that a subcommand is required.
std::string no_command(const CLI::App& app) {
    std::vector<std::string> names;
    for (const Usage& command : describe(app).commands) names.push_back(command.name);
    const std::vector<std::string> words = app.remaining();
    return std::format("{}: the commands are {}", words.empty() ? "name a command" : words.front() + " is no command",
                       joined(names, ", "));
}

int run(int argc, char** argv) {
    CLI::App app("Turns a Tiled map into a world you can walk in.", "tilewalk");
    app.set_version_flag("-v,--version", "tilewalk " TILEWALK_VERSION);
    app.require_subcommand(1);
    Command chosen;
    add_play(app, chosen);
    add_serve(app, chosen);
    add_join(app, chosen);
    add_path(app, chosen);
    add_render(app, chosen);
    add_info(app, chosen);
    add_check(app, chosen);
    add_replay(app, chosen);
    add_descriptions(app, chosen);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        print_message((app.get_subcommands().empty() ? no_command(app) : error.what()) + " (see --help)");
        return bad_input_status;
    }
    const Result<Answer> answer =
        chosen().and_then([](Answer given) { return flush_output().transform([&] { return given; }); });
    if (!answer) print_message(answer.error().message());
    return answer ? static_cast<int>(*answer) : bad_input_status;
}

}  // namespace
}  // namespace tw::app

int main(int argc, char** argv) {
    try {
        return tw::app::run(argc, argv);
    } catch (const std::exception& error) {
        tw::app::print_message(error.what());
        return tw::app::bad_input_status;
    }
}
