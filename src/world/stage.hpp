#pragma once

#include <map>
#include <optional>
#include <vector>

#include <tilewalk/collide/box_index.hpp>

#include "crowd.hpp"

namespace tw {

inline constexpr double default_cells_a_second = 5;

/// The parts of an actor's definition that decide how it moves.
struct Build {
    Mover mover;
    std::optional<double> speed;
    double run_factor = 1;
    std::optional<double> nudge;
    bool operator==(const Build&) const = default;
};

/// Subpixels a tick.
struct Pace {
    std::int64_t whole;
    int fraction;  ///< Out of the ticks in a second.
};

struct Stage;

/// A build measured against one map. Actors that are alike share one.
struct Fit {
    Stage* stage;
    Pace walk_pace;
    Pace run_pace;
    Body body;
    std::int64_t nudge;
    Build build;
};

/// A map that has started.
struct Stage {
    Stage(MapId map, Level& its_level, int its_ticks_per_second);
    [[nodiscard]] const Fit& fit_for(const Build& build);
    [[nodiscard]] const Landscape& landscape() const { return level.landscape(); }
    [[nodiscard]] const CellGeometry& cells() const { return level.cells(); }

    MapId id;
    Level& level;
    int ticks_per_second;
    std::int64_t half_cell;  ///< Half the shorter side of a cell.
    Crowd crowd;
    BoxIndex placeables;
    BoxIndex triggers;
    std::multimap<std::optional<double>, Fit> fits;  ///< By speed, which is what most often differs.
    std::int64_t next_footprint_key;
    std::vector<char> claimed;                  ///< Which of the level's objects have become placeables.
    std::map<std::size_t, ActorId> characters;  ///< The actors that the rules made, by the index of their object.
    std::map<std::int64_t, std::vector<Shape>> set_aside;  ///< The footprints of objects handed to the factory.
};

}  // namespace tw
