#include <cmath>
#include <optional>

#include "simulation.hpp"

namespace tw {
namespace {

/// Another actor, as seen from the line of a walker's route. All lengths are in subpixels.
struct Sighting {
    double ahead;
    std::uint32_t index;
    double to_the_right;
    double room_needed;  // Sideways, between their centres.
    bool oncoming;

    [[nodiscard]] bool in_the_way(double lane) const { return std::abs(to_the_right - lane) < room_needed; }
    /// Whether it would be met on going back from a lane to the line.
    [[nodiscard]] bool holds_off(double lane) const {
        return to_the_right + room_needed > std::min(0.0, lane) && to_the_right - room_needed < std::max(0.0, lane);
    }
};

std::int64_t lane_round(Simulation& sim, const Walker& walker, const Sighting& other) {
    const Position feet = walker.actor.at.position;
    const Position right = turned_right(walker.way);
    const double now = dot(feet - walker.waypoint, right) / std::sqrt(dot(right, right));
    const auto to_right = static_cast<std::int64_t>(std::ceil(other.to_the_right + other.room_needed));
    const auto to_left = static_cast<std::int64_t>(std::floor(other.to_the_right - other.room_needed));
    // Two who meet head on see each other on the same side, so they part without having to agree on it.
    const auto [nearer, farther] =
        other.to_the_right <= now ? std::pair(to_right, to_left) : std::pair(to_left, to_right);
    const auto has_room = [&](std::int64_t lane) {
        const Position there = feet + with_length(right, lane - static_cast<std::int64_t>(now));
        return walker.fit->stage->landscape().clear_way(walker.fit->body, feet, there, sim.obstacles);
    };
    const std::int64_t widest = 2 * static_cast<std::int64_t>(other.room_needed);
    return std::clamp(other.oncoming || has_room(nearer) || !has_room(farther) ? nearer : farther, -widest, widest);
}

}  // namespace

void look_ahead(Simulation& sim, std::uint32_t index, Walker& walker, std::int64_t pace) {
    // Between two neighbours it could otherwise swerve from one to the other for ever.
    constexpr int most_lane_changes = 3;
    if (!walker.may_dodge || walker.lane_changes >= most_lane_changes) return;
    const Stage& stage = *walker.fit->stage;
    const Box& own = sim.presences[index].box;
    const Position way = walker.way;
    const Position right = turned_right(way);
    const double unit = 1 / std::sqrt(dot(way, way));
    const auto lane = static_cast<double>(walker.lane);
    // Far enough to step a whole body aside before meeting someone who walks as fast and does not.
    const std::int64_t foresight =
        2 * std::max(own.width, own.height) + std::min(2 * ticks_between_looks * pace, 4 * stage.half_cell);

    std::optional<Sighting> first;
    bool held_off = false;
    const Box view = own.united(own.moved(scaled(way, static_cast<double>(foresight) * unit)))
                         .grown(walker.lane == 0 ? 1 : stage.half_cell / 2);
    stage.crowd.for_each(sim.presences, view, [&](std::uint32_t other, const Presence& presence) {
        if (other == index || presence.crowding == Crowding::ignore) return;
        const Position both{own.width + presence.box.width, own.height + presence.box.height};
        const double ahead = dot(presence.box.centre() - own.centre(), way) * unit;
        const double length_needed = dot(both, {std::abs(way.x), std::abs(way.y)}) * unit / 2;
        const double speed_along = dot(presence.velocity, way) * unit;
        const bool keeping_pace = speed_along >= 0.6 * static_cast<double>(pace);
        if (ahead <= -length_needed || (keeping_pace && (ahead >= length_needed || ahead < 0))) return;

        const Sighting seen{ahead, other, dot(presence.box.centre() - walker.waypoint, right) * unit,
                            dot(both, {std::abs(right.x), std::abs(right.y)}) * unit / 2, speed_along < 0};
        held_off = held_off || seen.holds_off(lane);
        if (seen.in_the_way(lane) && (!first || std::tie(ahead, other) < std::tie(first->ahead, first->index)))
            first = seen;
    });
    const std::int64_t chosen = first ? lane_round(sim, walker, *first) : held_off ? walker.lane : 0;
    if (std::exchange(walker.lane, chosen) == chosen) return;
    walker.stride.begun = false;
    ++walker.lane_changes;
}

}  // namespace tw
