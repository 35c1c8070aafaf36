#include <functional>

#include <CLI/CLI.hpp>

#include "info_command.hpp"
#include "output.hpp"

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

int run(int argc, char** argv) {
    CLI::App app("Turns a Tiled map into a world you can walk in.", "tilewalk");
    app.set_version_flag("-v,--version", "tilewalk " TILEWALK_VERSION);
    app.require_subcommand(1);
    Command chosen;
    add_info(app, chosen);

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
