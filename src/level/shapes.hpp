#pragma once

#include <optional>
#include <vector>

#include <tilewalk/collide/shape.hpp>
#include <tilewalk/level/rules.hpp>
#include <tilewalk/map/map.hpp>
#include <tilewalk/map/placement.hpp>

#include "traits.hpp"

namespace tw {

/// The shape in map space of an outline as drawn. A point has none.
[[nodiscard]] std::optional<Shape> shape_of(const Projection& projection, const std::vector<WorldPoint>& outline,
                                            ObjectShape kind);

/// Where a tile object's picture lies if it shows tile `id`, going by the sizes that the files declare.
[[nodiscard]] Placement place_as_declared(const Projection& projection, const Object& object, const Tileset& tileset,
                                          int id);

/// The collision shapes of a tile whose picture lies at `placement`.
[[nodiscard]] std::vector<Shape> collision_shapes(const Projection& projection, const Tileset& tileset,
                                                  const Tile& tile, const Placement& placement, const Rules& rules);

/// What is solid of a tile object: its tile's collision shapes or, if it has none and is said to be solid, its picture.
[[nodiscard]] std::vector<Shape> tile_object_shapes(const Projection& projection, const Tileset& tileset,
                                                    const Tile* tile, const Placement& placement, Solidity said,
                                                    const Rules& rules);

}  // namespace tw
