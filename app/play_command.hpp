#pragma once

#include <optional>
#include <string>
#include <vector>

#include "map_flags.hpp"
#include "output.hpp"

namespace tw::app {

struct PlayOptions {
    MapFlags map;  ///< With no file, the demo.
    std::string from;
    std::string walk_to;
    std::string hero;
    std::string screenshot;
    std::string record;
    std::string save;
    std::string load;
    std::vector<std::string> overlays;
    std::pair<int, int> size{1280, 720};
    std::optional<double> zoom;
    std::optional<std::int64_t> ticks;
    int crowd = 0;
    bool headless = false;
    bool quiet = false;
    bool json = false;
};

/// Walks a map in a window, or off screen.
[[nodiscard]] Result<Answer> run_play(const PlayOptions& options);

}  // namespace tw::app
