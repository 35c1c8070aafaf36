#pragma once

#include <filesystem>
#include <span>

#include <tilewalk/nav/journey.hpp>
#include <tilewalk/path/grid.hpp>

namespace tw::app {

/// Writes the maps that a journey crosses, side by side, with its legs on them. With no legs, it is the first map.
[[nodiscard]] Result<> save_route_picture(const LevelSet& levels, const Journey& journey,
                                          const std::filesystem::path& file);
/// Writes a grid's costs as shades of grey, with a route on them.
[[nodiscard]] Result<> save_route_picture(const Grid& grid, std::span<const Cell> route,
                                          const std::filesystem::path& file);

}  // namespace tw::app
