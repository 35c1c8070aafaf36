#pragma once

#include <optional>
#include <string>

#include <tilewalk/net/server.hpp>

#include "map_flags.hpp"
#include "output.hpp"

namespace tw::app {

struct ServeOptions {
    MapFlags map;  ///< With no file, the demo.
    std::string hero;
    net::ServerOptions server;
    std::string save;  ///< If empty, a file of the current folder that is named after the map.
    bool no_save = false;
    double save_every = 60;
    std::optional<std::int64_t> ticks;
    int crowd = 0;
    bool json = false;
};

/// Runs a world for clients until it is interrupted.
[[nodiscard]] Result<Answer> run_serve(const ServeOptions& options);

}  // namespace tw::app
