#include "avoidance.hpp"

#include <cmath>

#include <hwy/cache_control.h>

#include "simulation.hpp"

namespace tw {
namespace {

/// Walkers take turns to look, so that every tick has the same work. Among blocking ones they look twice as often.
constexpr std::int64_t ticks_between_looks = 8;
/// Between two neighbours a walker could otherwise swerve from one to the other for ever.
constexpr int most_lane_changes = 3;

}  // namespace

std::int64_t Lookout::lane_round(Simulation& sim, const Walker& walker, const Sighting& other) {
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

void Lookout::begin_look(const Simulation& sim, std::uint32_t index) {
    const Walker& walker = sim.walkers[index];
    if (!walker.may_dodge || !walker.stride.begun || walker.lane_changes >= most_lane_changes) return;
    if (!walker.coasting && (walker.actor.route.empty() || walker.retreat_ticks > 0)) return;
    const Stage& stage = *walker.fit->stage;
    if ((sim.tick + index) % ticks_between_looks != 0 && !stage.crowd.has_blockers()) return;

    const Box& own = sim.presences[index].box;
    const double unit = 1 / std::sqrt(dot(walker.way, walker.way));
    const std::int64_t pace = walker.pace().whole;
    // Far enough to step a whole body aside before meeting someone who walks as fast and does not.
    const std::int64_t foresight =
        2 * std::max(own.width, own.height) + std::min(2 * ticks_between_looks * pace, 4 * stage.half_cell);
    const Box view = own.united(own.moved(scaled(walker.way, static_cast<double>(foresight) * unit)))
                         .grown(walker.lane == 0 ? 1 : stage.half_cell / 2);
    const auto number = static_cast<std::uint32_t>(looks_.size());
    looks_.push_back({view, index, own, walker.way, walker.waypoint, unit, static_cast<double>(walker.lane),
                      static_cast<double>(pace)});
    stage.crowd.for_each_bucket(view, [&](std::uint32_t link) { leads_.push_back({number, link}); });
}

void Lookout::see(Look& look, std::uint32_t other, const Presence& presence) {
    if (presence.crowding == Crowding::ignore) return;
    const Position way = look.way;
    const Position both{look.own.width + presence.box.width, look.own.height + presence.box.height};
    const double ahead = dot(presence.box.centre() - look.own.centre(), way) * look.unit;
    const double length_needed = dot(both, {std::abs(way.x), std::abs(way.y)}) * look.unit / 2;
    const double speed_along = dot(presence.velocity, way) * look.unit;
    const bool keeping_pace = speed_along >= 0.6 * look.pace;
    if (ahead <= -length_needed || (keeping_pace && (ahead >= length_needed || ahead < 0))) return;

    const double to_the_right = dot(presence.box.centre() - look.waypoint, turned_right(way)) * look.unit;
    const double room = dot(both, {std::abs(way.y), std::abs(way.x)}) * look.unit / 2;
    look.held_off |= to_the_right + room > std::min(0.0, look.lane) && to_the_right - room < std::max(0.0, look.lane);
    const bool in_the_way = std::abs(to_the_right - look.lane) < room;
    if (in_the_way && (!look.first || std::tie(ahead, other) < std::tie(look.first->ahead, look.first->index)))
        look.first = {ahead, other, to_the_right, room, speed_along < 0};
}

/// Each round takes one step along every bucket's list, with no branch that waits for memory.
void Lookout::follow_leads(const std::vector<Presence>& everyone) {
    std::size_t count = 0;
    const auto keep = [&](Lead lead) {
        hwy::Prefetch(&everyone[std::max(lead.link, 1U) - 1]);
        leads_[count] = lead;
        count += lead.link != Presence::nobody ? 1 : 0;
    };
    for (const Lead lead : leads_) keep(lead);
    in_view_.resize(count);
    while (count > 0) {
        std::size_t seen = 0;
        for (const Lead lead : std::span(leads_).first(std::exchange(count, 0))) {
            const Presence& presence = everyone[lead.link - 1];
            const Look& look = looks_[lead.look];
            const Box& box = presence.box;
            const std::int64_t gap = std::max({box.x - look.view.right(), look.view.x - box.right(),
                                               box.y - look.view.bottom(), look.view.y - box.bottom()});
            in_view_[seen] = lead;
            seen += static_cast<int>(gap < 0) & static_cast<int>(lead.link - 1 != look.index);
            keep({lead.look, presence.next});
        }
        for (const Lead lead : std::span(in_view_).first(seen))
            see(looks_[lead.look], lead.link - 1, everyone[lead.link - 1]);
    }
}

void Lookout::look_ahead(Simulation& sim, std::uint32_t first, std::uint32_t last, std::uint64_t turns) {
    sim.busy.for_each(first, last, turns, [&](std::uint32_t index) {
        const Walker& walker = sim.walkers[index];
        for (const std::uint32_t* row : walker.fit->stage->crowd.rows_round(walker.actor.cell)) hwy::Prefetch(row);
        due_.push_back(index);
    });
    looks_.clear();
    leads_.clear();
    for (const std::uint32_t index : due_) begin_look(sim, index);
    due_.clear();
    follow_leads(sim.presences);

    for (const Look& look : looks_) {
        Walker& walker = sim.walkers[look.index];
        const std::int64_t lane = look.first ? lane_round(sim, walker, *look.first) : look.held_off ? walker.lane : 0;
        if (std::exchange(walker.lane, lane) == lane) continue;
        walker.stride.begun = false;
        ++walker.lane_changes;
    }
}

std::uint64_t Lookout::whose_turn(const Simulation& sim) {
    const auto blocked = [](const auto& stage) { return stage && stage->crowd.has_blockers(); };
    const std::uint64_t turns =
        std::ranges::any_of(sim.stages, blocked) ? 0x1111'1111'1111'1111U : 0x0101'0101'0101'0101U;
    return std::rotr(turns, static_cast<int>(sim.tick % ticks_between_looks));
}

}  // namespace tw
