#pragma once

#include "sightings.hpp"

namespace tw {

/// The topmost of a frame's actors and placeables that has a pixel at a point of the camera's map.
[[nodiscard]] Picked sighting_at(const World& world, const Sightings& sightings, WorldPoint point, ActorId see_through);
/// The smallest shape with a name or a class that holds a point of a map.
[[nodiscard]] Picked marker_at(const World& world, MapId map, WorldPoint point);

}  // namespace tw
