#pragma once

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// How a camera follows an actor. By default it snaps: the actor's feet keep to the middle of the screen.
struct Following {
    /// In seconds. The camera trails a steady walker by this long, and closes 63% of any gap in this time.
    double lag = 0;
    /// The width and height, in world pixels, of a box in which the actor moves without moving the camera.
    WorldPoint dead_zone;
    /// In seconds. The camera leads a steady walker by this long.
    double look_ahead = 0;
    WorldPoint target_anchor;             ///< The point that is followed, from the actor's feet.
    ScreenPoint screen_anchor{0.5, 0.5};  ///< Where on the screen it is kept, as shares of the width and height.
};

/// Trails a moving point. Its course does not depend on how often it is told of the point.
class Follower {
public:
    /// It sets out from `from`.
    Follower(WorldPoint target, WorldPoint from) : target_(target), trail_(target), focus_(target), position_(from) {}

    /// Takes the target to have moved in a straight line since the last call.
    void follow(WorldPoint target, double seconds, const Following& style);
    /// Moves the origin of its coordinates.
    void shift(WorldPoint by);
    /// Where the point last was.
    [[nodiscard]] WorldPoint target() const { return target_; }
    /// Where the follower has got to.
    [[nodiscard]] WorldPoint position() const { return position_; }

private:
    void step(WorldPoint target, double seconds, const Following& style);

    WorldPoint target_;
    WorldPoint trail_;  // Where the target was, `look_ahead` ago.
    WorldPoint focus_;  // The middle of the dead zone.
    WorldPoint position_;
};

}  // namespace tw
