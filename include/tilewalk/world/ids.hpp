#pragma once

#include <compare>
#include <cstdint>

namespace tw {

/// Names one thing in a world. It is never reused, so an id that has outlived its thing is caught.
/// The default id names nothing, and is false.
template <class Thing>
struct Id {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    friend auto operator<=>(Id, Id) = default;
};

struct Actor;
struct Placeable;
using ActorId = Id<Actor>;
using PlaceableId = Id<Placeable>;

}  // namespace tw
