#include "simulation.hpp"

namespace tw {
namespace {

constexpr int most_failed_plans = 12;

/// One actor's walk along its route for one tick.
class Walk {
public:
    Walk(Simulation& sim, ActorId id, Walker& walker, std::int64_t pace)
        : sim_(sim),
          id_(id),
          walker_(walker),
          route_(walker.actor.route),
          stage_(*walker.fit->stage),
          pace_(pace),
          left_(pace) {}

    /// Returns the distance that is left over because the route ended.
    std::int64_t run() {
        if (walker_.retreat_ticks > 0) return retreat();
        while (!route_.empty() && !walker_.warping && walker_.retreat_ticks == 0) {
            if (route_.next >= walker_.window.size()) {
                end_leg();
                break;
            }
            if (!walker_.stride.begun) begin_stride(sim_, walker_);
            if (left_ == 0 && walker_.stride.left > 0) break;
            stride_on();
        }
        return left_;
    }

private:
    [[nodiscard]] const Leg& leg() const { return route_.journey.legs[route_.leg]; }
    [[nodiscard]] Position feet() const { return walker_.actor.at.position; }
    [[nodiscard]] bool clear_to(Position to) const {
        return stage_.landscape().clear_way(walker_.fit->body, feet(), to, sim_.obstacles);
    }

    void end_leg() {
        const Position exit = leg().exit;
        if (exit == Position{} || walker_.failed_warp) {
            return end_route(sim_, id_, walker_, route_.journey.found() ? EventType::arrived : EventType::arrived_near);
        }
        const Position before = feet();
        walker_.actor.facing = direction_of(stage_.cells().as_drawn(exit));
        push(sim_, id_, walker_, with_length(exit, std::max<std::int64_t>(std::exchange(left_, 0), 1)));
        if (walker_.warping) return;
        // Walking on past the last cell means that its warp has been switched off.
        const bool overshot = walker_.actor.cell != leg().cells.back();
        if (overshot || feet() == before) note_stall(overshot);
    }

    void reach_waypoint() {
        if (route_.next == 0 && !walker_.bends.empty()) {
            walker_.bends.erase(walker_.bends.begin());
        } else {
            ++route_.next;
        }
        walker_.stride.begun = false;
        walker_.stalled_ticks = walker_.lane_changes = 0;
        if (route_.next > 4) walker_.failed_plans = 0;
    }

    void stride_on() {
        Stride& stride = walker_.stride;
        const std::int64_t distance = std::min<std::int64_t>(left_, stride.left);
        left_ -= distance;
        stride.left -= distance;
        const Position target = stride.position();
        const bool blockers = stage_.crowd.has_blockers() && walker_.actor.crowding != Crowding::ignore;
        if (stride.clear_at == sim_.edits && !blockers) {
            glide(sim_, id_, walker_, target - feet());
        } else {
            push(sim_, id_, walker_, target - feet());
        }
        if (walker_.warping) return;
        if (feet() == stride.to) return reach_waypoint();
        if (feet() == target) return;

        const bool headway = length(stride.to - feet()) < stride.left + distance - distance / 4;
        const bool walled_in = walker_.planned_at != sim_.edits && !clear_to(stride.to);
        stride.begun = false;
        left_ = 0;
        if (headway) return;
        if (blockers && !walled_in && can_skip_waypoint()) return reach_waypoint();
        note_stall(walled_in);
    }

    /// Someone may be standing on the next cell, which need not be touched to be passed.
    [[nodiscard]] bool can_skip_waypoint() const {
        const Body& body = walker_.fit->body;
        return route_.next + 1 < leg().cells.size() &&
               touches(body.box_at(walker_.stride.to).grown(stage_.half_cell), body.box_at(feet())) &&
               clear_to(body.spot(stage_.cells(), leg().cells[route_.next + 1]));
    }

    /// Counts a tick without headway. After a few, or `at_once`, it gives up or tries again.
    void note_stall(bool at_once) {
        const int patience = sim_.options.ticks_per_second / 5;
        if (++walker_.stalled_ticks <= patience && !at_once) return;
        const bool stepping = std::holds_alternative<Step>(walker_.actor.order);
        if (stepping || ++walker_.failed_plans > most_failed_plans)
            return end_route(sim_, id_, walker_, EventType::blocked);
        if (at_once) return plan_again();
        // Those in a jam who all tried the same thing would stay in it.
        const WorldPoint way = offset_of(static_cast<Direction>(sim_.random_below(direction_count)));
        walker_.retreat = to_position({way.x, way.y});
        walker_.retreat_ticks = 1 + patience / 2 + sim_.random_below(patience + 1);
    }

    std::int64_t retreat() {
        const Position wish = with_length(walker_.retreat, pace_);
        if (wish != Position{}) walker_.actor.facing = direction_of(stage_.cells().as_drawn(wish));
        push(sim_, id_, walker_, wish);
        if (--walker_.retreat_ticks == 0 && !walker_.warping) plan_again();
        return 0;
    }

    void plan_again() {
        route_ = {};
        request_route(sim_, id_, walker_);
    }

    Simulation& sim_;
    ActorId id_;
    Walker& walker_;
    Itinerary& route_;
    const Stage& stage_;
    std::int64_t pace_;
    std::int64_t left_;
};

}  // namespace

std::int64_t walk(Simulation& sim, ActorId id, Walker& walker, std::int64_t distance) {
    return Walk(sim, id, walker, distance).run();
}

}  // namespace tw
