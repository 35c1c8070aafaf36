#pragma once

#include <optional>
#include <string>

#include <tilewalk/level/level_set.hpp>

namespace tw::app {

/// The flags of every command that applies rules to a map.
struct MapFlags {
    std::string file;
    std::string rules;
    std::string cost_image;
    std::optional<int> directions;
};

/// The options that the flags ask for. Their `rules` are always set.
[[nodiscard]] Result<LevelSetOptions> level_options(const MapFlags& flags);
[[nodiscard]] Result<LevelSet> open_levels(const MapFlags& flags);

/// Writes the warnings of each map that has been read, from the one with index `first` on, to standard error.
void print_warnings(const LevelSet& levels, std::size_t first = 0);

}  // namespace tw::app
