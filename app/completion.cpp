#include <format>

#include <tilewalk/base/text.hpp>

#include "usage.hpp"

namespace tw::app {
namespace {

/// Puts a backslash before each of the `special` characters.
std::string backslashed(std::string_view text, std::string_view special) {
    std::string result;
    for (const char letter : text) {
        if (special.contains(letter)) result += '\\';
        result += letter;
    }
    return result;
}

/// As one word of any of the three shells.
std::string shell_word(std::string_view text) { return '"' + backslashed(text, "\"$\\") + '"'; }

std::string bash_value(const Parameter& parameter) {
    if (parameter.takes_file()) return "compopt -o default";
    if (parameter.choices.empty()) return ":";
    return std::format(R"(words="{}"{})", joined(parameter.choices, " "),
                       parameter.list ? " head=${word%\"${word##*,}\"}" : "");
}

std::string bash_case(std::string_view name, const Usage& usage, std::string_view operand) {
    std::string text = std::format("    {})\n        case $before:$word in\n", name);
    std::vector<std::string> names;
    for (const Parameter& flag : usage.flags) {
        names.insert(names.end(), flag.names.begin(), flag.names.end());
        if (flag.value.empty()) continue;
        text += std::format("        {}:*) {} ;;\n", joined(flag.names, ":* | "), bash_value(flag));
    }
    return text + std::format("        *:-*) words=\"{}\" ;;\n        *) {} ;;\n        esac\n        ;;\n",
                              joined(names, " "), operand);
}

std::string zsh_value(const Parameter& parameter) {
    const std::string label = backslashed(parameter.value, ":");
    if (parameter.takes_file()) return label + ":_files";
    if (parameter.choices.empty()) return label + ": ";
    const auto choices = joined(parameter.choices, " ");
    return parameter.list ? std::format("{}:_sequence compadd - {}", label, choices)
                          : std::format("{}:({})", label, choices);
}

/// The words that tell `_arguments` of the flags and operands, each on a line that continues the one before.
std::string zsh_specifications(const Usage& usage) {
    std::string text;
    const auto add = [&](const std::string& specification) { text += " \\\n        " + shell_word(specification); };
    for (const Parameter& flag : usage.flags) {
        const std::string help = '[' + backslashed(flag.help, "[]") + ']';
        for (const std::string& name : flag.names) {
            const char* joint = name.starts_with("--") ? "=" : "+";
            add((flag.repeats ? "*" : "") + name + (flag.value.empty() ? help : joint + help + ':' + zsh_value(flag)));
        }
    }
    for (const Parameter& operand : usage.operands) add((operand.repeats ? "*:" : ":") + zsh_value(operand));
    return text;
}

std::string fish_line(std::string_view condition, const Parameter& parameter) {
    std::string line = std::format("complete -c tilewalk -n {}", shell_word(condition));
    for (const std::string& name : parameter.names) {
        line += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    if (!parameter.names.empty() && !parameter.value.empty()) line += parameter.takes_file() ? " -r" : " -x";
    if (parameter.takes_file()) line += " -F";
    if (!parameter.choices.empty()) {
        const auto choices = joined(parameter.choices, " ");
        line += parameter.list ? std::format(" -a '(__fish_append , {})'", choices) : std::format(" -a '{}'", choices);
    }
    return line + " -d " + shell_word(parameter.help) + '\n';
}

}  // namespace

std::string bash_completion(const Usage& program) {
    std::string cases;
    std::vector<std::string_view> names;
    for (const Usage& command : program.commands) {
        names.push_back(command.name);
        cases += bash_case(command.name, command, command.operands.empty() ? ":" : bash_value(command.operands.back()));
    }
    cases += bash_case("''", program, std::format(R"(words="{}")", joined(names, " ")));
    return R"(_tilewalk() {
    local word=$2 before=$3 command='' words='' head=''
    ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}
    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}
    case $command in
)" + cases +
           R"(    esac
    COMPREPLY=()
    local choice
    for choice in $words; do
        [[ $head$choice != "$word"* ]] || COMPREPLY+=("$head$choice")
    done
}
complete -F _tilewalk tilewalk
)";
}

std::string zsh_completion(const Usage& program) {
    std::string summaries;
    std::string cases;
    for (const Usage& command : program.commands) {
        summaries += "    " + shell_word(command.name + ':' + command.summary) + '\n';
        cases += std::format("argument:{})\n    _arguments -S{}\n    ;;\n", command.name, zsh_specifications(command));
    }
    return std::format(R"(#compdef tilewalk
local curcontext=$curcontext state state_descr line
local -A opt_args
local -a subcommands=(
{})
_arguments -C{} ":command:->command" "*::argument:->argument" && return
case $state:$words[1] in
command:*)
    _describe command subcommands
    ;;
{}esac
)",
                       summaries, zsh_specifications(program), cases);
}

std::string fish_completion(const Usage& program) {
    std::string text = R"(function __tilewalk_runs
    set -l words (commandline -opc)
    test "$words[2]" = "$argv"
end

complete -c tilewalk -f
)";
    for (const Parameter& flag : program.flags) text += fish_line("__tilewalk_runs", flag);
    for (const Usage& command : program.commands) {
        text += '\n' + fish_line("__tilewalk_runs", {.choices = {command.name}, .help = command.summary});
        for (const auto* parameters : {&command.operands, &command.flags}) {
            for (const Parameter& parameter : *parameters)
                text += fish_line("__tilewalk_runs " + command.name, parameter);
        }
    }
    return text;
}

}  // namespace tw::app
