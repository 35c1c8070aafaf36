#pragma once

#include <string>

#include "map_flags.hpp"
#include "output.hpp"

namespace tw::app {

struct InfoOptions {
    MapFlags map;
    std::string cell;
    bool json = false;
};

/// Says what a map, a world or a tileset holds.
[[nodiscard]] Result<Answer> run_info(const InfoOptions& options);

}  // namespace tw::app
