#pragma once

#include <limits>
#include <map>
#include <string>

#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>

namespace tw {

/// How something gets about. Movers that are equal share their route-finding data.
struct Mover {
    /// A terrain cost that keeps the mover out.
    static constexpr double cannot_enter = std::numeric_limits<double>::infinity();
    /// The widest and the tallest body, in map pixels.
    static constexpr double largest_body = 4096;

    /// What `World::keep_warp_for` knows it by.
    std::string name;
    /// The width and height of the box around its feet, in map pixels. Zero gives 3/4 by 1/2 of a cell, or half of
    /// that on staggered and hexagonal maps, whose cells are not boxes.
    MapPoint body;
    /// 4 or 8. Hexagons always have 6.
    int directions = 8;
    /// Its own costs, by the `terrain` name of a tile. They hold on solid tiles too: `{{"water", 2}}` is a swimmer.
    std::map<std::string, double> terrain;

    /// What is wrong with it, if anything.
    [[nodiscard]] Result<> check() const;
    bool operator==(const Mover&) const = default;  ///< Compares every member.
};

}  // namespace tw
