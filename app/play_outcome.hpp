#pragma once

#include <vector>

#include <tilewalk/view/view.hpp>

#include "output.hpp"

namespace tw::app {

/// Says where the hero ended up. As JSON, the keys of `more` follow.
void print_outcome(const World& world, ActorId hero, bool json, const nlohmann::ordered_json& more);

/// `actors` and `things`: where each actor is, and the state of each placeable that has one.
[[nodiscard]] nlohmann::ordered_json census_of(const World& world);

[[nodiscard]] Result<> save_frame(View& view, const World& world, const std::filesystem::path& file);

/// Writes the whole of the hero's map with its trail, to a file of the current folder that did not exist before.
[[nodiscard]] Result<> save_walk(const World& world, const std::vector<Place>& trail);

}  // namespace tw::app
