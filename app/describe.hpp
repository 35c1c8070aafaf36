// Reads back what main.cpp declares. It is a header so that CLI11, which is slow to compile, is compiled once.
#pragma once

#include <CLI/CLI.hpp>

#include "usage.hpp"

namespace tw::app {

inline Parameter describe(const CLI::Option& option) {
    Parameter parameter{.help = option.get_description(),
                        .variable = option.get_envname(),
                        .required = option.get_required(),
                        .repeats = option.get_expected_max() > 1 && option.get_delimiter() == 0,
                        .list = option.get_delimiter() == ','};
    for (const std::string& name : option.get_snames()) parameter.names.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) parameter.names.push_back("--" + name);
    if (option.get_items_expected_max() == 0) return parameter;

    // CLI11 writes a type as NAME, or as NAME:{CHOICE,CHOICE}.
    const std::string type = option.get_type_name();
    const std::size_t brace = type.find(":{");
    parameter.value = option.get_positional() ? option.get_name() : type.substr(0, brace);
    if (brace != std::string::npos) {
        parameter.choices = CLI::detail::split(type.substr(brace + 2, type.size() - brace - 3), ',');
    } else if (type.contains('|')) {
        parameter.choices = CLI::detail::split(type, '|');
    }
    return parameter;
}

inline Usage describe(const CLI::App& app) {
    Usage usage{.name = app.get_name(), .summary = app.get_description(), .footer = app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        (option->get_positional() ? usage.operands : usage.flags).push_back(describe(*option));
    }
    for (const CLI::App* command : app.get_subcommands({})) {
        if (!command->get_group().empty()) usage.commands.push_back(describe(*command));
    }
    return usage;
}

}  // namespace tw::app
