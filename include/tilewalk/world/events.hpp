#pragma once

#include <optional>
#include <span>
#include <string>

#include <tilewalk/base/format.hpp>
#include <tilewalk/world/ids.hpp>

namespace tw {

enum class EventType {
    arrived,        ///< `actor` is where it was sent.
    arrived_near,   ///< `actor` could not get there, and is as near as it can be.
    no_route,       ///< `actor` has no way to go. `message` may name a broken warp that is perhaps the cause.
    blocked,        ///< `actor` is held up, or `thing` cannot change state because someone is in its way.
    entered,        ///< The feet of `actor` entered the trigger `thing`.
    left,           ///< They left it.
    warped,         ///< `actor` took a warp or crossed into a neighbouring map.
    warp_failed,    ///< `actor` stays, because the warp leads nowhere; `message` says why.
    used,           ///< `actor` used `thing`.
    state_changed,  ///< `thing` is in a new state.
    displaced,      ///< `actor` was inside something solid, and has been moved to the nearest free spot.
};

[[nodiscard]] const char* to_string(EventType type);

/// Something that happened. By the time it is read, its ids may name things that are gone.
struct Event {
    EventType type{};
    ActorId actor;
    PlaceableId thing;
    std::string message;
};

/// What `World::advance` did. Loop over it for the events, which last until the world next advances.
/// The world may be changed while they are read.
struct Elapsed {
    std::span<const Event> events;
    int ticks = 0;
    std::optional<Error> error;  ///< Set, with nothing done, if the time was negative or not a number.

    [[nodiscard]] auto begin() const { return events.begin(); }
    [[nodiscard]] auto end() const { return events.end(); }
};

}  // namespace tw

/// Lets `std::format` take an event's type, as its name.
template <>
struct std::formatter<tw::EventType> : std::formatter<std::string_view> {
    /// Takes the specifications of a text.
    auto format(tw::EventType type, auto& context) const {
        return std::formatter<std::string_view>::format(to_string(type), context);
    }
};
