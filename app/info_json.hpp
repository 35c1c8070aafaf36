#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include <tilewalk/map/map.hpp>
#include <tilewalk/tiled/world_file.hpp>

namespace tw::app {

/// What `tilewalk info --json` prints.
[[nodiscard]] nlohmann::ordered_json info_json(const Map& map);
[[nodiscard]] nlohmann::ordered_json info_json(const WorldFile& world);
[[nodiscard]] nlohmann::ordered_json info_json(const Tileset& tileset);

/// A property's value as one line of JSON.
[[nodiscard]] std::string json_text(const PropertyValue& value);

}  // namespace tw::app
