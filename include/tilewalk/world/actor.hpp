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

struct ActorDef {
    Location at;  ///< Of its feet. If it does not fit there, it is moved to the nearest free spot.
    std::string name;
    std::shared_ptr<const Kind> look;  ///< A character. Without one, a view draws the built-in hero.
    Mover mover;
    std::optional<double> speed;  ///< In map pixels a second; five cells a second if absent.
    double run_factor = 1.75;
    std::optional<double> nudge;  ///< How many pixels it may miss a corner by; a quarter of a cell if absent.
    Direction facing = Direction::south;
    Crowding crowding = Crowding::avoid;
    Order order;
    Properties properties;
};

/// The route that an actor is on.
struct Itinerary {
    Journey journey;  ///< It has no legs if there is no route to follow.
    std::size_t leg = 0;
    std::size_t next = 0;  ///< The cell of that leg that the actor is heading for.

    [[nodiscard]] bool empty() const { return leg >= journey.legs.size(); }
};

/// Something that moves. Its position is that of its feet.
struct Actor {
    Location at;
    Position previous_feet;      ///< Before the last tick that moved it.
    std::int64_t moved_at = -1;  ///< That tick.
    Cell cell;
    Direction facing = Direction::south;
    Gait gait = Gait::stand;
    Crowding crowding = Crowding::avoid;
    bool running = false;
    std::int64_t animation_began = 0;  ///< The tick at which its gait or its own state began.
    Itinerary route;
    Order order;
    std::optional<std::size_t> own_state;  ///< A state of `look` that the program chose.
    std::shared_ptr<const Kind> look;
    std::string name;
    Properties properties;  ///< The program's own data.

    [[nodiscard]] Place place() const { return {at.map, cell}; }
    [[nodiscard]] bool idle() const { return std::holds_alternative<Idle>(order); }
};

}  // namespace tw
