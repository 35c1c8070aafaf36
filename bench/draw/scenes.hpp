#pragma once

#include <stdexcept>
#include <string>

#include <tilewalk/world/world.hpp>

namespace tw::bench {

inline constexpr Size screen{1920, 1080};

/// Throws if a step failed.
inline void require(const Result<>& done) {
    if (!done) throw std::runtime_error(done.error().message());
}

/// A world with a hero, who is carried along in the middle of a scrolling screen.
struct DrawScene {
    DrawScene(std::string its_name, World its_world, double its_zoom);

    /// Moves on by a sixtieth of a second. The view goes round a loop, at about five screen pixels a frame.
    void advance();
    /// Goes back to the start of the loop, at a time that is a multiple of `period`.
    void restart();
    /// Adds people who walk to and fro, all on the screen wherever it scrolls.
    void add_crowd(int count);

    std::string name;
    World world;
    double zoom;
    ActorId hero;
    WorldPoint centre;  ///< Of the screen.
    WorldPoint radius;  ///< Of the loop.
    double angle = 0;
    std::int64_t period;  ///< The ticks after which the animated tiles repeat, but perhaps for some rare ones.
};

/// A square map of 16 px tiles: ground with animated lakes, then details on 35% of the cells, a fringe on 10% and a
/// layer above on 10%.
[[nodiscard]] World generated_world(int side);

}  // namespace tw::bench
