#pragma once

#include <vector>

#include <tilewalk/view/view.hpp>

namespace tw::app {

[[nodiscard]] Result<> save_frame(View& view, const World& world, const std::filesystem::path& file);

/// Writes the hero's part of its map, with its trail, to a file of the current folder that did not exist before.
[[nodiscard]] Result<> save_walk(const World& world, const std::vector<Place>& trail);

}  // namespace tw::app
