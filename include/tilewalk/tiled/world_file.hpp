#pragma once

#include <filesystem>
#include <vector>

#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>
#include <tilewalk/map/properties.hpp>

namespace tw {

/// One map of a `.world` file.
struct PlacedMap {
    std::filesystem::path file;  ///< As the file source can read it. It need not exist.
    PixelRect area;              ///< Where it lies in the world. The size is 0 if the file does not give one.

    /// The corner of `area`: add it to a point of the map to get one of the world.
    [[nodiscard]] WorldPoint origin() const { return {static_cast<double>(area.x), static_cast<double>(area.y)}; }
    bool operator==(const PlacedMap&) const = default;  ///< Compares every member.
};

/// A `.world` file, which lays maps out side by side. Loading it opens none of them.
struct WorldFile {
    std::filesystem::path file;   ///< As the loader was given it.
    std::vector<PlacedMap> maps;  ///< Those that it lists, then those that each pattern matches, by name.
    Properties properties;        ///< The world's own, which its maps do not inherit.
    std::vector<Error> warnings;  ///< What is wrong with the file but did not stop it from loading.
};

}  // namespace tw
