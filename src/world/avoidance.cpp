#include <cmath>
#include <optional>

#include "simulation.hpp"

namespace tw {
namespace {

/// Another actor, as seen along a walker's way. All lengths are in subpixels.
struct Sighting {
    double ahead;
    std::uint32_t index;
    double to_the_right;
    double room_needed;  // Sideways, between their centres.
    bool oncoming;

    [[nodiscard]] bool in_the_way() const { return std::abs(to_the_right) < room_needed; }
    [[nodiscard]] auto rank() const { return std::tuple(!in_the_way(), ahead, index); }
};

}  // namespace

void look_ahead(Simulation& sim, std::uint32_t index, Walker& walker, Position way, std::int64_t pace) {
    const Stage& stage = *walker.fit->stage;
    const Box& own = sim.presences[index].box;
    // Far enough to step a whole body aside before meeting someone who walks as fast and does not.
    const std::int64_t foresight = std::max(own.width, own.height) * 5 / 2 + std::min(8 * pace, 4 * stage.half_cell);
    const std::int64_t margin = stage.half_cell / 2;
    const double way_length = std::sqrt(dot(way, way));
    const Position right = turned_right(way);

    std::optional<Sighting> first;
    const Box view = own.united(own.moved(scaled(way, static_cast<double>(foresight), way_length))).grown(margin);
    stage.crowd.for_each(sim.presences, view, [&](std::uint32_t other, const Presence& presence) {
        if (other == index || presence.crowding == Crowding::ignore) return;
        const Position apart = presence.box.centre() - own.centre();
        const Position both{own.width + presence.box.width, own.height + presence.box.height};
        const double length_needed = dot(both, {std::abs(way.x), std::abs(way.y)}) / (2 * way_length);
        const double speed_along = dot(presence.velocity, way) / way_length;
        const Sighting seen{dot(apart, way) / way_length, other, dot(apart, right) / way_length,
                            dot(both, {std::abs(right.x), std::abs(right.y)}) / (2 * way_length), speed_along < 0};
        const bool keeping_pace = speed_along >= 0.9 * static_cast<double>(pace);
        const bool no_concern = seen.ahead <= -length_needed ||
                                (keeping_pace && (seen.ahead >= length_needed || seen.ahead < 0)) ||
                                std::abs(seen.to_the_right) >= seen.room_needed + static_cast<double>(margin);
        if (!no_concern && (!first || seen.rank() < first->rank())) first = seen;
    });
    walker.dodging = first.has_value();
    walker.shift = 0;
    if (!first || !first->in_the_way()) return;

    // Two who meet head on see each other on the same side, so they part without having to agree on it.
    const auto to_right = static_cast<std::int64_t>(std::ceil(first->to_the_right + first->room_needed));
    const auto to_left = static_cast<std::int64_t>(std::floor(first->to_the_right - first->room_needed));
    const auto [shorter, longer] =
        first->to_the_right <= 0 ? std::pair(to_right, to_left) : std::pair(to_left, to_right);
    const auto has_room = [&](std::int64_t shift) {
        const Position feet = walker.actor.at.position;
        return stage.landscape().clear_way(walker.fit->body, feet, feet + with_length(right, shift), sim.obstacles);
    };
    walker.shift = first->oncoming || has_room(shorter) || !has_room(longer) ? shorter : longer;
}

}  // namespace tw
