#pragma once

#include <memory>
#include <vector>

#include <tilewalk/nav/journey.hpp>
#include <tilewalk/nav/nav_grid.hpp>

namespace tw {

/// Finds the cheapest routes through a game's maps. It reads a map when a route might cross it, and follows edits to
/// the levels. An answer depends only on the question and on what the levels hold. Use it from one thread at a time.
class Navigator {
public:
    /// Takes over the maps. It makes no grid until one is needed.
    explicit Navigator(LevelSet levels) : levels_(std::move(levels)) {}

    /// @{ The maps. Edits to them count from the next question on.
    [[nodiscard]] LevelSet& levels() { return levels_; }
    [[nodiscard]] const LevelSet& levels() const { return levels_; }
    /// @}

    /// Fails if the mover is unsound or a cell is outside its map. Having no route is an answer, not a failure.
    [[nodiscard]] Result<Journey> find(Place from, const Target& to, const Mover& mover = {},
                                       const JourneyOptions& options = {});
    /// Fails, naming the map's bounds, if a cell lies outside them.
    [[nodiscard]] Result<> check(const Target& target) const;
    /// The same for a leg from elsewhere, whose exit must also be of a sensible length.
    [[nodiscard]] Result<> check_leg(const Leg& leg) const;

    /// The grid of a map for a mover, up to date. It lasts until the level is next edited.
    [[nodiscard]] Result<const NavGrid*> grid(MapId map, const Mover& mover);
    /// Where a warp puts a mover, or why it cannot: a missing map or object, a wall, or a cell outside the map.
    [[nodiscard]] Result<Place> landing(MapId map, const Warp& warp, const Mover& mover);

    /// Spends about `work` microseconds on the indexes that make long routes fast, and returns whether all are done.
    /// It never changes an answer.
    bool prepare(std::int64_t work = Grid::unlimited);

private:
    void catch_up(MapId map);

    LevelSet levels_;
    std::vector<std::vector<std::unique_ptr<NavGrid>>> grids_;  // By map.
};

}  // namespace tw
