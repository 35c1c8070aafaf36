#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <tilewalk/world/orders.hpp>

namespace tw {

/// How an actor treats other actors.
enum class Crowding : std::uint8_t {
    ignore,  ///< It passes through them, and they take no notice of it.
    avoid,   ///< On a route it steps round them, but squeezes through where there is no room.
    block,   ///< It steps round them too, and is solid to all that do not ignore it.
};

/// What `World::spawn` makes an actor from. It fails if a number is out of range.
struct ActorDef {
    Location at;                       ///< Of its feet. If it does not fit there, it is moved to the nearest free spot.
    std::string name;                  ///< What `World::find_actor` knows it by. It need not be unique.
    std::shared_ptr<const Kind> look;  ///< A character. Without one, a view draws the built-in hero.
    Mover mover;                       ///< Its body, and the ground that it can cross.
    std::optional<double> speed;       ///< In map pixels a second, up to a million; five cells a second if absent.
    double run_factor = 1.75;          ///< Multiplies its speed while it runs; from 0 to 100.
    /// How many pixels, up to 256, it may miss a corner by; a quarter of a cell if absent.
    std::optional<double> nudge;
    Direction facing = Direction::south;  ///< Until it first moves.
    Crowding crowding = Crowding::avoid;  ///< It cannot be changed later.
    Order order;                          ///< Its first; `Idle` by default.
    Properties properties;                ///< The program's own data.
};

/// The route that an actor is on.
struct Itinerary {
    Journey journey;       ///< It has no legs if there is no route to follow.
    std::size_t leg = 0;   ///< The index of the leg that the actor is on.
    std::size_t next = 0;  ///< The cell of that leg that the actor is heading for.

    /// Whether there is nothing left to walk. If so, `leg` and `next` mean nothing.
    [[nodiscard]] bool empty() const { return leg >= journey.legs.size(); }
};

/// Something that moves. Its position is that of its feet.
struct Actor {
    Location at;                           ///< Where its feet are after the last tick.
    Position previous_feet;                ///< Before the last tick that moved it.
    std::int64_t moved_at = -1;            ///< That tick.
    Cell cell;                             ///< The one that holds its feet.
    Direction facing = Direction::south;   ///< The way that it last moved or was turned, as drawn.
    Gait gait = Gait::stand;               ///< How it is moving, which chooses its picture.
    Crowding crowding = Crowding::avoid;   ///< As it was spawned.
    bool running = false;                  ///< What `World::set_running` last said, even while it stands.
    std::int64_t animation_began = 0;      ///< The tick at which its gait or its own state began.
    Itinerary route;                       ///< Empty until one has been found, which may take some ticks.
    Order order;                           ///< It becomes `Idle` when it is done, or has failed.
    std::optional<std::size_t> own_state;  ///< A state of `look` that the program chose.
    std::shared_ptr<const Kind> look;      ///< Null for the built-in hero.
    std::string name;                      ///< As it was spawned.
    Properties properties;                 ///< The program's own data.

    /// Its map and its cell.
    [[nodiscard]] Place place() const { return {at.map, cell}; }
    /// Whether it has no order. One that is held up or waits for a route is not idle.
    [[nodiscard]] bool idle() const { return std::holds_alternative<Idle>(order); }
};

}  // namespace tw
