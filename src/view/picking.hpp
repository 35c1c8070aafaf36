#pragma once

#include <span>

#include "figures.hpp"

namespace tw {

/// An actor or a placeable that the last frame showed.
struct DrawnThing {
    Picked whose;
    std::optional<Figure> figure;  ///< Without one, the placeable's outline stands for its picture.
};

/// `drawn` is in the order of drawing.
[[nodiscard]] Picked thing_at(const World& world, MapId map, std::span<const DrawnThing> drawn, WorldPoint point,
                              ActorId see_through);

}  // namespace tw
