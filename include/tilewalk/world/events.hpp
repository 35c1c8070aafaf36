#pragma once

#include <optional>
#include <span>
#include <string>

#include <tilewalk/base/format.hpp>
#include <tilewalk/world/ids.hpp>

namespace tw {

/// What happened. Each names the members of `Event` that it sets.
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

/// The enumerator's name.
[[nodiscard]] const char* to_string(EventType type);

/// Something that happened. By the time it is read, its ids may name things that are gone.
struct Event {
    EventType type{};     ///< It says which of the others are set.
    ActorId actor;        ///< False if no actor had a part in it.
    PlaceableId thing;    ///< False if no placeable had.
    std::string message;  ///< For people to read; usually empty.
};

/// What `World::advance` did. Loop over it for the events, which last until the world next advances.
/// The world may be changed while they are read.
struct Elapsed {
    std::span<const Event> events;  ///< In order, after those of changes made since the last advance.
    int ticks = 0;                  ///< How many ran, which may be none.
    std::optional<Error> error;     ///< Set, with nothing done, if the time was negative or not a number.

    /// @{ The events, as a range.
    [[nodiscard]] auto begin() const { return events.begin(); }
    [[nodiscard]] auto end() const { return events.end(); }
    /// @}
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
