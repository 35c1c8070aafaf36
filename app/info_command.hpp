#pragma once

#include <string>

#include "output.hpp"

namespace tw::app {

struct InfoOptions {
    std::string file;
    bool json = false;
};

/// Says what a map, a world or a tileset holds.
[[nodiscard]] Result<Answer> run_info(const InfoOptions& options);

}  // namespace tw::app
