#pragma once

#include <filesystem>
#include <vector>

#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>
#include <tilewalk/map/properties.hpp>

namespace tw {

/// One map of a `.world` file.
struct PlacedMap {
    std::filesystem::path file;
    PixelRect area;  ///< Where it lies in the world. The size is 0 if the file does not give one.

    [[nodiscard]] WorldPoint origin() const { return {static_cast<double>(area.x), static_cast<double>(area.y)}; }
    bool operator==(const PlacedMap&) const = default;
};

/// A `.world` file, which lays maps out side by side. Loading it opens none of them.
struct WorldFile {
    std::filesystem::path file;
    std::vector<PlacedMap> maps;  ///< Those that it lists, then those that each pattern matches, by name.
    Properties properties;
    std::vector<Error> warnings;
};

}  // namespace tw
