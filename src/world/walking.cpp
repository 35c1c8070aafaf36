#include <cmath>

#include "simulation.hpp"

namespace tw {
namespace {

constexpr int ticks_between_looks = 4;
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
        while (!route_.empty() && !walker_.warping) {
            if (!walker_.stride.begun && !begin_stride()) break;
            if (left_ == 0 && walker_.stride.left > 0) break;
            if (!std::exchange(looked_, true)) look();
            if (walker_.dodging) {
                dodge();
            } else {
                stride_on();
            }
        }
        return left_;
    }

private:
    [[nodiscard]] const Leg& leg() const { return route_.journey.legs[route_.leg]; }
    [[nodiscard]] Position feet() const { return walker_.actor.at.position; }
    [[nodiscard]] Position spot(std::size_t index) const {
        return walker_.fit->body.spot(stage_.cells(), leg().cells[index]);
    }
    [[nodiscard]] bool clear_to(Position to) const {
        return stage_.landscape().clear_way(walker_.fit->body, feet(), to, sim_.obstacles);
    }
    /// The direction of the route's own line, which the actor may have left.
    [[nodiscard]] Position way() const {
        return route_.next == 0 ? Position{} : spot(route_.next) - spot(route_.next - 1);
    }

    /// Aims at the next cell. Returns false if the leg has none, after dealing with its end.
    bool begin_stride() {
        if (route_.next >= leg().cells.size()) {
            end_leg();
            return false;
        }
        const Position to = route_.next == 0 && !walker_.bends.empty() ? walker_.bends.front() : spot(route_.next);
        const std::int64_t distance = length(to - feet());
        const bool clear = !walker_.dodging && clear_to(to);
        walker_.stride = {to, to - feet(), distance, distance, clear ? sim_.edits : 0, true};
        const Position heading = route_.next == 0 ? to - feet() : way();
        if (heading != Position{}) walker_.actor.facing = direction_of(stage_.cells().as_drawn(heading));
        return true;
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

    void look() {
        const bool due = (sim_.tick + id_.index) % ticks_between_looks == 0;
        if (!due || walker_.actor.crowding == Crowding::ignore) return;
        const bool was_dodging = std::exchange(walker_.dodging, false);
        const bool settling = route_.next + 1 == leg().cells.size();
        if (route_.next > 0 && !settling && !walker_.squeezing) look_ahead(sim_, id_.index, walker_, way(), pace_);
        if (was_dodging && !walker_.dodging) begin_stride();
    }

    void reach_waypoint() {
        if (route_.next == 0 && !walker_.bends.empty()) {
            walker_.bends.erase(walker_.bends.begin());
        } else {
            ++route_.next;
        }
        walker_.stride.begun = walker_.squeezing = false;
        walker_.stalled_ticks = 0;
        if (route_.next > 4) walker_.failed_plans = 0;
    }

    void stride_on() {
        Stride& stride = walker_.stride;
        const std::int64_t distance = std::min(left_, stride.left);
        left_ -= distance;
        stride.left -= distance;
        const Position target = stride.left == 0 ? stride.to
                                                 : stride.to - scaled(stride.span, static_cast<double>(stride.left),
                                                                      static_cast<double>(stride.length));
        const bool blockers = stage_.crowd.has_blockers() && walker_.actor.crowding != Crowding::ignore;
        if (stride.clear_at == sim_.edits && !blockers && stays_clear(target)) {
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
        const Box there = walker_.fit->body.box_at(walker_.stride.to);
        return route_.next + 1 < leg().cells.size() &&
               touches(there.grown(stage_.half_cell), sim_.presences[id_.index].box) && clear_to(spot(route_.next + 1));
    }

    /// Rounding moves a slanted line by under a subpixel, which matters only where a body just grazes something.
    [[nodiscard]] bool stays_clear(Position target) const {
        const Position span = walker_.stride.span;
        const bool exact = span.x == 0 || span.y == 0 || std::abs(span.x) == std::abs(span.y);
        return exact || stage_.landscape().fits(walker_.fit->body, target);
    }

    /// Walks beside the route's line, and moves further out if need be.
    void dodge() {
        const Position along = way();
        const std::int64_t distance = std::exchange(left_, 0);
        const std::int64_t aside = std::clamp(walker_.shift, -distance * 3 / 4, distance * 3 / 4);
        const auto forward = static_cast<std::int64_t>(std::sqrt(dot({distance, aside}, {distance, -aside})));
        const Position before = feet();
        walker_.shift -= aside;
        push(sim_, id_, walker_, with_length(along, forward) + with_length(turned_right(along), aside));

        const bool passed = dot(spot(route_.next) - feet(), along) <= 0;
        const bool held_up = length(feet() - before) <= distance / 4;
        const bool strayed =
            length(spot(route_.next) - feet()) > 4 * walker_.fit->body.span() * stage_.half_cell + length(along);
        if (passed && !strayed && clear_to(spot(route_.next + 1))) {
            reach_waypoint();
            walker_.dodging = route_.next + 1 < leg().cells.size();
        } else if (passed || strayed || held_up) {
            // There is no way round here: go back to the line, and keep to it as far as the next cell.
            walker_.dodging = walker_.stride.begun = false;
            walker_.squeezing = passed || strayed || !stage_.crowd.has_blockers();
            if (held_up) note_stall(false);
        }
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
    bool looked_ = false;
};

}  // namespace

std::int64_t walk(Simulation& sim, ActorId id, Walker& walker, std::int64_t distance) {
    return Walk(sim, id, walker, distance).run();
}

void set_route(Simulation& sim, Walker& walker, Journey journey, std::vector<Position> bends) {
    walker.actor.route = {std::move(journey)};
    walker.planned_at = sim.edits;
    begin_leg(sim, walker);
    walker.bends = std::move(bends);
}

void begin_leg(Simulation& sim, Walker& walker) {
    Itinerary& route = walker.actor.route;
    const std::vector<Cell>& cells = route.journey.legs[route.leg].cells;
    route.next = 0;
    walker.stride = {};
    walker.dodging = walker.squeezing = false;
    walker.stalled_ticks = walker.retreat_ticks = 0;
    walker.bends.clear();
    if (cells.size() < 2) return;

    // An actor that is already past the middle of its first cell does not turn back to it.
    const Landscape& landscape = walker.fit->stage->landscape();
    const Position feet = walker.actor.at.position;
    const Position first = walker.fit->body.spot(landscape.cells(), cells[0]);
    const Position second = walker.fit->body.spot(landscape.cells(), cells[1]);
    if (dot(feet - first, second - first) >= 0 && landscape.clear_way(walker.fit->body, feet, second, sim.obstacles))
        route.next = 1;
}

}  // namespace tw
