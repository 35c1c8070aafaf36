#pragma once

#include <compare>
#include <cstdint>

namespace tw {

/// Names one thing in a world. It is never reused, so an id that has outlived its thing is caught.
/// The default id names nothing, and is false.
template <class Thing>
struct Id {
    std::uint32_t index = 0;       ///< A slot, which a later thing may have too.
    std::uint32_t generation = 0;  ///< Tells apart those that have had the slot; 0 for nothing.

    /// Whether it was ever given out. Its thing may be gone.
    explicit operator bool() const { return generation != 0; }
    /// By index and then generation, which is not the order of making.
    friend auto operator<=>(Id, Id) = default;
};

struct Actor;
struct Placeable;
using ActorId = Id<Actor>;          ///< Of an actor, in one world.
using PlaceableId = Id<Placeable>;  ///< Of a placeable, in one world.

}  // namespace tw
