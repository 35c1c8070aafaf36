#pragma once

#include <deque>
#include <optional>
#include <unordered_map>

#include <tilewalk/nav/navigator.hpp>
#include <tilewalk/path/flow_field.hpp>
#include <tilewalk/world/orders.hpp>

namespace tw {

/// Many actors on one map who want routes to one goal, and the flow field that they are waiting to read them from.
/// The field leads to the goal and to each warp, weighed by the rest of the journey from where that warp lands.
/// It lasts until the next edit.
class SharedGoal {
public:
    /// Nothing if no field can serve: the goal is a warp, or the way may cross the map's edge.
    [[nodiscard]] static std::optional<SharedGoal> open(Navigator& navigator, MapId map, const Mover& mover,
                                                        const WalkTo& errand);

    [[nodiscard]] MapId map() const { return map_; }
    [[nodiscard]] const Mover& mover() const { return nav_->mover(); }
    [[nodiscard]] const WalkTo& errand() const { return errand_; }
    /// The cells of work so far. Spending as many at once on a fresh one brings it to the same point.
    [[nodiscard]] std::int64_t spent() const { return spent_; }

    /// Works on the field, counting `cells` down, and returns whether it is ready.
    bool advance(Navigator& navigator, std::int64_t& cells);
    /// The field's route from where some feet are; nothing if it has none.
    [[nodiscard]] std::optional<Journey> journey_from(Position feet) const;

    std::deque<ActorId> waiting;

private:
    struct WayOut {
        Approach approach;
        double cost = 0;  // From its cell to the goal.
    };

    SharedGoal(MapId map, const NavGrid& nav, WalkTo errand) : map_(map), nav_(&nav), errand_(std::move(errand)) {}
    [[nodiscard]] std::int64_t look_beyond(Navigator& navigator, const Warp& warp);
    void open_field();

    MapId map_;
    const NavGrid* nav_;
    WalkTo errand_;
    std::int64_t spent_ = 0;
    std::size_t warps_tried_ = 0;
    std::unordered_map<const Warp*, Journey> beyond_;
    std::unordered_map<Cell, WayOut, CellHash> ways_out_;
    std::optional<FlowField> field_;
};

/// How many must share a goal before one field is less work than a route each.
[[nodiscard]] std::size_t worth_a_field(const NavGrid& nav, const JourneyOptions& options);

}  // namespace tw
