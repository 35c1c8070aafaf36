#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <tilewalk/view/camera.hpp>

#include "figures.hpp"
#include "joined_maps.hpp"

namespace tw {
namespace {

/// Keeps a screen within a span, or centres it on a shorter one. All are in screen pixels.
double clamped_start(double start, double length, double low, double span) {
    constexpr double rounding = 1e-6;
    const double first = std::ceil(low - rounding);
    const double last = std::floor(low + span - length + rounding);
    return first > last ? std::floor(low + (span - length) / 2 + 0.5) : std::clamp(start, first, last);
}

WorldPoint on_grid(WorldPoint point, double steps) {
    return {std::floor(point.x * steps + 0.5) / steps, std::floor(point.y * steps + 0.5) / steps};
}

WorldPoint exact_feet(const World& world, const Actor& actor) {
    return world.level(actor.at.map).map().projection.to_world(feet_between_ticks(world, actor));
}

/// `next`, unless that is a step back from `shown` for something that moved by `movement`.
double without_reversing(double shown, double next, double movement) {
    return (next - shown) * movement > 0 ? next : shown;
}

}  // namespace

void Camera::update(const World& world) {
    const double seconds = seconds_passed(world);
    if (!world.levels().contains(map_)) {
        map_ = {};
        placed_ = false;
    }
    if (const Actor* actor = world.actor(target_)) track(world, *actor, seconds);
    measure_map(world);
    drift(seconds);
    placed_ = true;
    settle();
}

double Camera::seconds_passed(const World& world) {
    const double now = (static_cast<double>(world.tick()) + world.tick_fraction()) / world.ticks_per_second();
    return std::max(0.0, now - std::exchange(clock_, now).value_or(now)) + std::exchange(extra_seconds_, 0);
}

void Camera::track(const World& world, const Actor& actor, double seconds) {
    const WorldPoint feet = exact_feet(world, actor);
    const WorldPoint half = half_view();
    const WorldPoint to_centre = style_.target_anchor + WorldPoint{half.x * (1 - 2 * style_.screen_anchor.x),
                                                                   half.y * (1 - 2 * style_.screen_anchor.y)};
    if (actor.at.map != map_) {
        const auto from = world.levels().origin_of(map_);
        const auto to = world.levels().origin_of(map_ = actor.at.map);
        placed_ = placed_ && from && to && follower_;
        if (placed_) follower_->shift(*from - *to);
    }
    // A jump of more than the screen is a cut, and nothing to glide after.
    const WorldPoint jump = follower_ ? feet - follower_->target() : WorldPoint{};
    if (!placed_ || std::abs(jump.x) > 2 * half.x || std::abs(jump.y) > 2 * half.y) follower_.emplace(feet, feet);
    if (!follower_) follower_.emplace(feet, centre_ - to_centre);

    const WorldPoint before = follower_->position();
    follower_->follow(feet, seconds, style_);
    const WorldPoint movement = follower_->position() - before;
    // Rounding the distance from the actor keeps it on one pixel. That may be a pixel out, but never against the move.
    const WorldPoint next = snapped(feet) + snapped(follower_->position() - feet) + snapped(to_centre);
    const WorldPoint pixel = snapped(before + to_centre) - centre_;
    const double slack = 2.5 / std::min(viewport_.zoom, whole_pixels_ ? 1 : viewport_.zoom);
    const bool carries_on = follower_->position() != feet && std::abs(pixel.x) < slack && std::abs(pixel.y) < slack;
    centre_ = carries_on ? WorldPoint{without_reversing(centre_.x, next.x, movement.x),
                                      without_reversing(centre_.y, next.y, movement.y)}
                         : next;
}

void Camera::drift(double seconds) {
    shake_.passed += seconds;
    centre_ += velocity_ * seconds;
    if (!glide_) return;
    glide_->passed += seconds;
    const double share = glide_->passed < glide_->seconds ? glide_->passed / glide_->seconds : 1;
    const WorldPoint end = within_bounds(glide_->to - half_view()) + half_view();
    centre_ = glide_->from + (end - glide_->from) * (share * share * (3 - 2 * share));
    if (share == 1) glide_.reset();
}

void Camera::measure_map(const World& world) {
    if (std::exchange(measured_, map_) != map_) {
        joined_bounds_ = {};
        for (const JoinedMap& joined : maps_joined_to(world.levels(), map_))
            joined_bounds_ = joined_bounds_.united(joined.area);
    }
    const Level& level = world.level(map_);
    projection_ = level.map().projection;
    cells_ = level.landscape().bounds();
    map_bounds_ = extent_of(level).united(joined_bounds_);
}

CellRect Camera::visible_cells() const {
    return projection_.cells_over(viewport_.visible().grown(-0.25 / viewport_.zoom)).intersection(cells_);
}

WorldPoint Camera::feet_of(const World& world, const Actor& actor) const { return snapped(exact_feet(world, actor)); }

WorldPoint Camera::snapped(WorldPoint point) const {
    return on_grid(whole_pixels_ && viewport_.zoom > 1 ? on_grid(point, 1) : point, viewport_.zoom);
}

WorldPoint Camera::half_view() const {
    return WorldPoint{static_cast<double>(viewport_.size.width), static_cast<double>(viewport_.size.height)} *
           (0.5 / viewport_.zoom);
}

// Two waves whose periods share no multiple look random, and are the same at any frame rate.
WorldPoint Camera::shake_offset() const {
    if (shake_.passed >= shake_.seconds) return {};
    const double turn = 2 * std::numbers::pi * shake_.passed;
    return WorldPoint{std::sin(13 * turn), std::sin(7 * std::numbers::sqrt2 * turn)} *
           (shake_.distance * (1 - shake_.passed / shake_.seconds));
}

WorldPoint Camera::within_bounds(WorldPoint origin) const {
    const WorldRect area = bounds();
    if (area.empty()) return origin;
    const double zoom = viewport_.zoom;
    return {clamped_start(origin.x * zoom, viewport_.size.width, area.x * zoom, area.width * zoom) / zoom,
            clamped_start(origin.y * zoom, viewport_.size.height, area.y * zoom, area.height * zoom) / zoom};
}

void Camera::settle() {
    if (const WorldRect area = bounds(); fitting_ && !area.empty()) {
        viewport_.zoom = std::clamp(std::min(viewport_.size.width / area.width, viewport_.size.height / area.height),
                                    least_zoom, greatest_zoom);
    }
    const WorldPoint half = half_view();
    constexpr double beyond_any_map = 0x1p44;
    centre_ = {std::clamp(centre_.x, -beyond_any_map, beyond_any_map),
               std::clamp(centre_.y, -beyond_any_map, beyond_any_map)};
    // Panning into an edge must not store up distance that would have to be undone.
    if (!target_) centre_ = within_bounds(centre_ - half) + half;
    viewport_.origin = within_bounds(within_bounds(snapped(centre_) - snapped(half)) + snapped(shake_offset()));
}

}  // namespace tw
