#pragma once

#include <span>

#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/view/camera.hpp>

namespace tw {

/// An actor, a placeable, or neither.
struct Picked {
    ActorId actor;      ///< False unless it is an actor.
    PlaceableId thing;  ///< False unless it is a placeable.

    /// Whether both name the same.
    friend bool operator==(Picked, Picked) = default;
};

/// An actor or a placeable on or near the screen. Its places are in the coordinates of the camera's map.
struct Sighting {
    Picked whose;     ///< One of its two ids is set.
    Figure figure;    ///< That of a text object has no image.
    WorldPoint feet;  ///< Where it stands, as drawn in this frame.
};

/// What a program's own layers and hooks draw with. It lasts only for the call that it is given to.
struct Drawing {
    Canvas& canvas;                       ///< It holds all of the frame that lies further back.
    const World& world;                   ///< The one that is being drawn.
    const Camera& camera;                 ///< Already moved for this frame.
    std::span<const Sighting> sightings;  ///< In no particular order.

    /// That of the camera's map.
    [[nodiscard]] const Level& level() const { return world.level(camera.map()); }
    /// The world's clock as the view shows it: between the last two ticks.
    [[nodiscard]] std::int64_t milliseconds_since(std::int64_t tick = 0) const {
        const double ticks = static_cast<double>(world.tick() - tick) + world.tick_fraction();
        return static_cast<std::int64_t>(ticks * 1000 / world.ticks_per_second());
    }
};

}  // namespace tw
