#pragma once

#include <vector>

#include <tilewalk/nav/regions.hpp>

#include "game.hpp"

namespace tw::checking {

/// An exit, a warp or a usable thing.
struct Goal {
    const LevelObject* object = nullptr;
    bool way_out = false;
    std::vector<Regions::Id> regions;  ///< Those from which the hero gets to it.
    const WarpRecord* warp = nullptr;

    /// `flags` has one for each region.
    [[nodiscard]] bool is_among(const std::vector<bool>& flags) const;
    /// Whether it is a warp to a map that is missing or unreadable.
    [[nodiscard]] bool leads_off_the_game() const {
        return warp != nullptr && (warp->to == nullptr || !warp->to->readable);
    }
};

/// Whether a map has an object that the hero is meant to get to.
[[nodiscard]] bool has_goals(const Level& level);
/// The level's warps come first, in their order.
[[nodiscard]] std::vector<Goal> find_goals(const MapRecord& map, const NavGrid& nav, const Regions& regions);

/// The regions that touch an edge beyond which the map's `.world` file has another map.
[[nodiscard]] std::vector<Regions::Id> regions_at_seams(const MapRecord& map, const NavGrid& nav,
                                                        const Regions& regions);

}  // namespace tw::checking
