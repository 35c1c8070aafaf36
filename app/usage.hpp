#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace tw::app {

/// A flag or an operand.
struct Parameter {
    std::vector<std::string> names;    ///< Such as `-s` and `--scale`. An operand has none.
    std::string value;                 ///< What the help calls its value, such as `FILE`. Empty for a switch.
    std::vector<std::string> choices;  ///< The only values that it takes, if they are few.
    std::string help;
    std::string variable;  ///< The environment variable that stands in for it.
    bool required = false;
    bool repeats = false;
    bool list = false;  ///< It takes several values with commas between them.

    [[nodiscard]] bool takes_file() const {
        constexpr std::array<std::string_view, 6> files{"FILE", "MAP", "MAP_OR_FOLDER", "OUT", "OUT.png", "TILESET"};
        return std::ranges::contains(files, value);
    }
};

/// The program or one of its subcommands, as main.cpp declares it.
struct Usage {
    std::string name;
    std::string summary;
    std::string footer;
    std::vector<Parameter> operands;
    std::vector<Parameter> flags;
    std::vector<Usage> commands;
};

/// In roff.
[[nodiscard]] std::string man_page(const Usage& program);

[[nodiscard]] std::string bash_completion(const Usage& program);
[[nodiscard]] std::string zsh_completion(const Usage& program);
[[nodiscard]] std::string fish_completion(const Usage& program);

}  // namespace tw::app
