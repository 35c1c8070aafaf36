#include <algorithm>
#include <cmath>

#include <tilewalk/view/follower.hpp>

namespace tw {
namespace {

constexpr double steps_a_second = 480;
constexpr double most_steps = 480;

/// The exact course of something that is drawn towards a goal, while the goal moves in a straight line.
WorldPoint trailed(WorldPoint position, WorldPoint goal_before, WorldPoint goal, double seconds, double lag) {
    if (!(lag > 0)) return goal;
    const double lags = seconds / lag;
    const double kept_of_move = lags > 0 ? -std::expm1(-lags) / lags : 1;
    return goal + (position - goal_before) * std::exp(-lags) - (goal - goal_before) * kept_of_move;
}

double dragged(double middle, double by, double width) {
    const double reach = width > 0 ? width / 2 : 0;
    return std::clamp(middle, by - reach, by + reach);
}

}  // namespace

void Follower::follow(WorldPoint target, double seconds, const Following& style) {
    const int steps = static_cast<int>(std::clamp(std::ceil(seconds * steps_a_second), 1.0, most_steps));
    const WorldPoint stride = (target - target_) * (1.0 / steps);
    for (int left = steps - 1; left >= 0; --left) step(target - stride * left, seconds / steps, style);
}

void Follower::step(WorldPoint target, double seconds, const Following& style) {
    trail_ = trailed(trail_, target_, target, seconds, style.look_ahead);
    const WorldPoint ahead = target + (target - trail_);
    const WorldPoint focus{dragged(focus_.x, ahead.x, style.dead_zone.x),
                           dragged(focus_.y, ahead.y, style.dead_zone.y)};
    position_ = trailed(position_, focus_, focus, seconds, style.lag);
    focus_ = focus;
    target_ = target;
}

void Follower::shift(WorldPoint by) {
    for (WorldPoint* point : {&target_, &trail_, &focus_, &position_}) *point += by;
}

}  // namespace tw
