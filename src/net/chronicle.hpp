#pragma once

#include "facts.hpp"
#include "tracks.hpp"

namespace tw::net {

/// All that the server has to tell of its world, as of the last beat.
struct Chronicle {
    Chronicle(const World& world, int ticks_per_beat)
        : regions(world), tracks(world, regions, ticks_per_beat), facts(world, regions) {}
    Chronicle(const Chronicle&) = delete;
    Chronicle& operator=(const Chronicle&) = delete;

    void look() {
        tracks.look(++beat);
        facts.look(beat);
    }

    Beat beat = 0;
    Regions regions;
    Tracks tracks;
    Facts facts;
};

}  // namespace tw::net
