#pragma once

#include <string>
#include <vector>

#include "output.hpp"

namespace tw::app {

struct CheckCommandOptions {
    std::vector<std::string> maps_or_folders;
    std::string rules;
    std::string picture;
    int threads = 0;
    bool allow_warnings = false;
    bool json = false;
};

/// Reports a game's faults. The answer is no if it has any.
[[nodiscard]] Result<Answer> run_check(const CheckCommandOptions& options);

}  // namespace tw::app
