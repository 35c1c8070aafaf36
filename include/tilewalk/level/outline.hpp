#pragma once

#include <optional>

#include <tilewalk/level/level.hpp>

namespace tw {

/// Where an object lies in map space.
struct Outline {
    std::optional<Shape> area;  ///< Its shape, or that of its picture. A point has none.
    Position feet;              ///< The middle of a shape; a picture's bottom centre, before its tileset's offset.
};

/// The object's tile, if any, is one of the map's. Its layer's offset is not added: see `with_layer_offset`.
[[nodiscard]] Outline outline_of(const Map& map, const Object& object);
/// The same for a tile object that shows a state of a kind.
[[nodiscard]] Outline outline_of(const Projection& projection, const Kind& kind, const Object& object,
                                 std::size_t state);

/// The ground that an object takes up: its shape, all that is solid of its kind in any state, or else the foot of its
/// picture. `kind` may be null.
[[nodiscard]] Box base_of(const Level& level, const Object& object, const Kind* kind, const Outline& outline);

}  // namespace tw
