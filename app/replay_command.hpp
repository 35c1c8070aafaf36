#pragma once

#include <string>

#include "map_flags.hpp"
#include "output.hpp"

namespace tw::app {

struct ReplayOptions {
    std::string file;
    MapFlags map;  ///< With no file, the game that the recording names.
    std::string screenshot;
    bool watch = false;
    bool json = false;
};

/// Plays a recording, and answers whether it came out the same.
[[nodiscard]] Result<Answer> run_replay(const ReplayOptions& options);

}  // namespace tw::app
