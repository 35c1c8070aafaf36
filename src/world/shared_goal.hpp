#pragma once

#include <deque>
#include <optional>

#include <tilewalk/nav/nav_grid.hpp>
#include <tilewalk/path/flow_field.hpp>
#include <tilewalk/world/orders.hpp>

namespace tw {

/// Many actors who want routes to one goal, and the flow field that they are waiting to read them from.
struct SharedGoal {
    WalkTo errand;
    const NavGrid* nav;  ///< It lasts until the next edit, and so does this.
    FlowField field;
    std::deque<ActorId> waiting;

    /// The field's route from where some feet are; nothing if it has none.
    [[nodiscard]] std::optional<Journey> journey_from(Position feet) const;
};

/// How many must share a goal before one field is less work than a route each.
[[nodiscard]] std::size_t worth_a_field(const NavGrid& nav);

}  // namespace tw
