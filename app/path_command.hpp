#pragma once

#include <string>

#include "map_flags.hpp"
#include "output.hpp"

namespace tw::app {

struct PathOptions {
    MapFlags map;
    std::string from;
    std::string to;
    std::string picture;
    std::string scenario;
    bool cells = false;
    bool json = false;
};

/// Prints the cheapest route between two places, or the answers to a scenario.
[[nodiscard]] Result<Answer> run_path(const PathOptions& options);

}  // namespace tw::app
