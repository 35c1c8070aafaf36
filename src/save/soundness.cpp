#include "soundness.hpp"

#include <algorithm>
#include <cmath>

#include <tilewalk/base/limits.hpp>

namespace tw::wire {
namespace {

constexpr int most_tries = 1 << 20;
constexpr std::int64_t widest_lane = std::int64_t{1} << 23;
constexpr int longest_stride_in_cells = 8;

bool within(std::int64_t value, std::int64_t least, std::int64_t most) { return value >= least && value <= most; }

bool sound_order(const Order& order) {
    if (const auto* steer = std::get_if<Steer>(&order)) {
        const WorldPoint way = steer->direction;
        return std::isfinite(way.x) && std::isfinite(way.y) && way != WorldPoint{};
    }
    if (const auto* patrol = std::get_if<Patrol>(&order)) return patrol->next < patrol->stops.size();
    const auto* wander = std::get_if<Wander>(&order);
    return wander == nullptr || within(wander->radius, 0, limits::cell_coordinate);
}

bool sound_stride(const Walker& walker, const Box& near) {
    const Stride& stride = walker.stride;
    if (!stride.begun) return true;
    return near.contains(stride.to) && near.contains(stride.to - stride.whole_way()) &&
           near.contains(walker.waypoint) && near.contains(walker.waypoint - walker.way) &&
           (walker.way != Position{} || !walker.may_dodge) && stride.length == length(stride.whole_way()) &&
           within(stride.left, 0, stride.length);
}

}  // namespace

bool sound_walker(const Simulation& sim, const Walker& walker) {
    const Actor& actor = walker.actor;
    return Box{}.grown(std::int64_t{1} << 50).contains(actor.at.position) && sound_count(actor.moved_at) &&
           sound_count(actor.animation_began) && sound_count(walker.wakes_at) && sound_order(actor.order) &&
           within(walker.pace_remainder, 0, sim.options.ticks_per_second - 1) &&
           within(walker.failed_plans, 0, most_tries);
}

bool sound_route(const Simulation& sim, const Walker& walker) {
    const Itinerary& route = walker.actor.route;
    const std::vector<Leg>& legs = route.journey.legs;
    if (route.empty() ||
        !std::ranges::all_of(legs, [&](const Leg& leg) { return sim.navigator.check_leg(leg).has_value(); }))
        return false;
    const Leg& leg = legs[route.leg];
    const bool counts_fit = route.next <= leg.cells.size() && within(walker.lane, -widest_lane, widest_lane) &&
                            within(walker.lane_changes, 0, most_tries) && within(walker.stalled_ticks, 0, most_tries) &&
                            within(walker.retreat_ticks, 0, sim.options.ticks_per_second + 1);
    if (leg.map != walker.actor.at.map || !counts_fit) return false;
    // One that is backing off may go far, and plans again when it has.
    if (walker.retreat_ticks > 0) return !walker.coasting && Box{}.grown(2 * subpixels).contains(walker.retreat);

    const CellGeometry& cells = walker.fit->stage->cells();
    const Position feet = walker.actor.at.position;
    const std::int64_t reach =
        (longest_stride_in_cells + walker.fit->body.span()) * std::max(cells.size().x, cells.size().y);
    const Box near = Box{feet.x, feet.y, 0, 0}.grown(reach + 2 * std::abs(walker.lane));
    const Cell next = leg.cells[std::min(route.next, leg.cells.size() - 1)];
    return (near.grown(reach).contains(cells.centre(next)) || route.next == leg.cells.size()) &&
           std::ranges::all_of(walker.bends, [&](Position bend) { return near.contains(bend); }) &&
           sound_stride(walker, near);
}

}  // namespace tw::wire
