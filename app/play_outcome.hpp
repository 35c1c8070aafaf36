#pragma once

#include <tilewalk/world/world.hpp>

#include "output.hpp"

namespace tw::app {

/// Says where the hero ended up. As JSON, the keys of `more` follow.
void print_outcome(const World& world, ActorId hero, bool json, const nlohmann::ordered_json& more);

/// `actors` and `things`: where each actor is, and the state of each placeable that has one.
[[nodiscard]] nlohmann::ordered_json census_of(const World& world);

}  // namespace tw::app
