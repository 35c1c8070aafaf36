#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "stage.hpp"

namespace tw {

/// The straight piece of a route that an actor is on. Progress is counted along it, so that rounding never adds up.
/// It is a few cells long at most, and its numbers are no wider than that needs.
struct Stride {
    using Span = Point<SubpixelSpace, std::int32_t>;

    Position to;
    Span span;
    std::int32_t length = 0;
    std::int32_t left = 0;
    std::uint64_t clear_at = 0;  ///< The value of `Simulation::edits` when a sweep found it clear; 0 if none did.
    bool begun = false;

    [[nodiscard]] Position whole_way() const { return {span.x, span.y}; }
    [[nodiscard]] Position position() const {
        return left == 0 ? to : to - scaled(whole_way(), static_cast<double>(left) / static_cast<double>(length));
    }
};

/// A copy of a few cells of the leg that an actor is on. In a crowd, reading each from the route itself would wait on
/// memory for longer than the rest of the step takes.
class LegWindow {
public:
    LegWindow() = default;
    explicit LegWindow(const Itinerary& route) : size_(route.journey.legs[route.leg].cells.size()), first_(size_) {}

    /// The number of cells in the whole leg.
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Cell at(const Itinerary& route, std::size_t index) {
        if (index < first_ || index >= first_ + cells_.size()) {
            first_ = index == 0 ? 0 : index - 1;
            std::copy_n(&route.journey.legs[route.leg].cells[first_], std::min(cells_.size(), size_ - first_),
                        cells_.begin());
        }
        return cells_[index - first_];
    }

private:
    std::size_t size_ = 0;
    std::size_t first_ = 0;
    std::array<Cell, 14> cells_{};
};

/// An actor, with what only the simulation needs to know. What every tick reads fills the first two cache lines.
struct alignas(64) Walker {
    Stride stride;
    const Fit* fit = nullptr;
    int pace_remainder = 0;
    bool coasting = false;  ///< It is on a route, and its order needs no thought until that ends.
    bool near_trigger = false;
    bool warping = false;
    bool may_dodge = false;
    Actor actor;

    alignas(64) Position waypoint;  ///< The point of the route's own line that it is heading for.
    Position way;                   ///< The piece of that line that ends there.
    std::int64_t lane = 0;          ///< How far to the right of the line it walks, to get round others.
    std::uint64_t planned_at = 0;   ///< The value of `Simulation::edits` that its route was found under.
    int lane_changes = 0;           ///< Since its last waypoint.
    int stalled_ticks = 0;
    int failed_plans = 0;
    int retreat_ticks = 0;  ///< For how much longer it moves by `retreat`, to break up a jam.
    bool wants_route = false;
    bool queued = false;
    LegWindow window;
    std::optional<Cell> failed_warp;
    Position retreat;
    std::vector<Position> bends;  ///< Points to go by before the route's first cell.
    std::int64_t wakes_at = 0;
    WalkTo errand;  ///< Where its order has it going now.
    std::vector<PlaceableId> inside;

    /// Whether it has nothing to do until its route is found.
    [[nodiscard]] bool waiting() const { return wants_route && actor.route.empty(); }
    [[nodiscard]] const Pace& pace() const { return actor.running ? fit->run_pace : fit->walk_pace; }
};

}  // namespace tw
