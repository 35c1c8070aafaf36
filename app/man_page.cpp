#include <format>
#include <ranges>

#include <tilewalk/base/text.hpp>
#include <tilewalk/player/input.hpp>

#include "usage.hpp"

namespace tw::app {
namespace {

constexpr std::string_view man_template = R"(.TH TILEWALK 1 "" "tilewalk {0}" "User Commands"
.nh
.ad l
.SH NAME
tilewalk \- turn a Tiled map into a world you can walk in
.SH SYNOPSIS
.nf
{1}.fi
.SH DESCRIPTION
.B tilewalk
plays, draws, checks and serves the maps that the Tiled editor saves, as XML or JSON, and finds the cheapest routes on them.
What is solid, what a step costs and where a door leads come from the map's own layers, objects and properties.
With no map,
.B play
and
.B serve
use a built-in demo.
.PP
Results go to standard output, and messages to standard error.
.SH OPTIONS
{2}.SH COMMANDS
{3}.SH KEYS
In a window:
.PD 0
{4}.PD
.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
The answer is no: there is no route, faults were found, the hero fell short of its goal, or a replay diverged.
.TP
.B 2
Bad input or usage.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Unless it is empty,
.B check
prints no colours.
.TP
.B TILEWALK_TOKEN
The join token, for when it should not appear on a command line.
.SH FILES
.TP
.I tilewalk.json
A game's own rules, in its map's folder or any above it.
.TP
.I ~/.config/tilewalk/player.key
The secret that keeps a player's names on servers. It is under
.B XDG_CONFIG_HOME
if that is set.
.TP
.I PREFIX/share/tilewalk/
The demo's maps, example rules, and a Tiled project that declares the classes and properties.
.SH EXAMPLES
Walk to the demo's exit with no window, and keep a picture of the end:
.IP
.EX
tilewalk play \-\-headless \-\-walk\-to exit \-\-screenshot end.png
.EE
.PP
Draw the cheapest route from one map to a cell of another:
.IP
.EX
tilewalk path island.tmx \-\-from start \-\-to cave:20,5 \-\-picture route.png
.EE
.PP
Ask why a cell is solid, or what it costs:
.IP
.EX
tilewalk info island.tmx \-\-cell 23,30
.EE
.PP
Look for faults in every map of this folder:
.IP
.EX
tilewalk check .
.EE
.SH SEE ALSO
.BR tiled (1),
.BR tmxrasterizer (1)
.PP
The manual begins at
.IR PREFIX/share/doc/tilewalk/README.md .
)";

/// Text that roff prints as it is. A hyphen stays the one that can be pasted into a shell.
std::string roff(std::string_view text) {
    std::string result = "\\&";
    for (const char letter : text) result += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
    return result;
}

std::string roff_bold(std::string_view text) { return "\\fB" + roff(text) + "\\fR"; }
std::string roff_italic(std::string_view text) { return "\\fI" + roff(text) + "\\fR"; }

std::string man_synopsis(const Usage& command) {
    std::string line = roff_bold("tilewalk " + command.name);
    if (command.flags.size() > 1) line += " [" + roff_italic("OPTIONS") + ']';
    for (const Parameter& operand : command.operands) {
        const std::string name = roff_italic(operand.value) + (operand.repeats ? "..." : "");
        line += operand.required ? ' ' + name : " [" + name + ']';
    }
    return line + '\n';
}

std::string man_entry(const Parameter& parameter) {
    const auto names = parameter.names | std::views::transform(roff_bold) | std::ranges::to<std::vector>();
    std::string text = std::format(".TP\n{}", joined(names, ", "));
    if (!parameter.value.empty()) text += (names.empty() ? "" : " ") + roff_italic(parameter.value);
    text += '\n' + roff(parameter.help) + ".\n";
    if (parameter.choices.size() > 2)
        text += roff(std::format("The choices are {}.\n", joined(parameter.choices, ", ")));
    if (!parameter.variable.empty()) text += "The default is in " + roff_bold(parameter.variable) + ".\n";
    return text;
}

std::string man_section(const Usage& command) {
    std::string text = std::format(".SS {}\n{}.\n", roff(command.name), roff(command.summary));
    if (!command.footer.empty()) text += roff(command.footer) + '\n';
    for (const Parameter& operand : command.operands) text += man_entry(operand);
    for (const Parameter& flag : command.flags) {
        if (flag.names.back() != "--help") text += man_entry(flag);
    }
    return text;
}

}  // namespace

std::string man_page(const Usage& program) {
    std::string synopsis;
    std::string commands;
    for (const Usage& command : program.commands) {
        synopsis += man_synopsis(command);
        commands += man_section(command);
    }
    std::string options;
    for (const Parameter& flag : program.flags) options += man_entry(flag);
    std::string keys;
    for (const auto& [key, meaning] : key_help())
        keys += std::format(".TP 16\n{}\n{}\n", roff_bold(key), roff(meaning));
    return std::format(man_template, TILEWALK_VERSION, synopsis, options, commands, keys);
}

}  // namespace tw::app
