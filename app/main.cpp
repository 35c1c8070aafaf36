#include <functional>

#include <CLI/CLI.hpp>

#include "info_command.hpp"
#include "output.hpp"
#include "render_command.hpp"

namespace tw::app {
namespace {

constexpr int bad_input_status = 2;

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

void add_info(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, "info", "Say what a map, world or tileset holds", run_info);
    command.add_option("MAP", options.file, "A file that Tiled saved, as XML or JSON")->required();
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

int run(int argc, char** argv) {
    CLI::App app("Turns a Tiled map into a world you can walk in.", "tilewalk");
    app.set_version_flag("-v,--version", "tilewalk " TILEWALK_VERSION);
    app.require_subcommand(1);
    Command chosen;
    add_info(app, chosen);
    add_render(app, chosen);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        print_message(std::string(error.what()) + " (see --help)");
        return bad_input_status;
    }
    const Result<Answer> answer = chosen();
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
