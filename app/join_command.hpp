#pragma once

#include <optional>
#include <string>

#include <tilewalk/net/client.hpp>

#include "map_flags.hpp"
#include "output.hpp"

namespace tw::app {

struct JoinOptions {
    std::string address;
    MapFlags map;  ///< With no file, the one that the server names.
    std::string name;
    std::string key_file;  ///< If empty, the user's own.
    std::string token;
    std::string walk_to;
    std::string use;
    std::string screenshot;
    std::pair<int, int> size{1280, 720};
    std::optional<double> zoom;
    std::optional<std::int64_t> ticks;
    double timeout_seconds = net::ClientOptions().timeout_seconds;
    bool headless = false;
    bool json = false;
};

/// Plays on a server, in a window or off screen.
[[nodiscard]] Result<Answer> run_join(const JoinOptions& options);

}  // namespace tw::app
