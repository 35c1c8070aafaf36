#pragma once

#include "sightings.hpp"

namespace tw {

/// The topmost of a frame's actors and placeables that has a pixel at a point of the camera's map.
[[nodiscard]] Picked sighting_at(const World& world, const Sightings& sightings, WorldPoint point, ActorId see_through);
/// The smallest shape with a name or a class that holds a point of a map.
[[nodiscard]] PlaceableId marker_at(const World& world, MapId map, WorldPoint point);
/// What a click on a thing, or on none, in a cell asks of a mover.
[[nodiscard]] Order order_for(const World& world, const Mover& mover, PlaceableId id, Place place);

}  // namespace tw
