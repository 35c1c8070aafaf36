#include <algorithm>
#include <cmath>

#include <tilewalk/view/camera.hpp>

namespace tw {
namespace {

/// Keeps a view of the given length within a span, or centres it on a shorter one.
double clamped_start(double start, double length, double low, double span) {
    return span <= length ? low + (span - length) / 2 : std::clamp(start, low, low + span - length);
}

}  // namespace

Camera::Camera(Size size, double zoom) {
    resize(size);
    set_zoom(zoom);
}

void Camera::look_at(MapId map, WorldPoint centre) {
    if (!std::isfinite(centre.x) || !std::isfinite(centre.y)) return;
    if (map != map_) bounds_ = {};
    target_ = {};
    map_ = map;
    centre_ = centre;
    settle();
}

void Camera::pan(WorldPoint by) { look_at(map_, centre_ + by); }

void Camera::set_zoom(double zoom) {
    if (!std::isnan(zoom)) viewport_.zoom = std::clamp(zoom, least_zoom, greatest_zoom);
    settle();
}

void Camera::zoom_about(ScreenPoint pointer, double zoom) {
    const WorldPoint fixed = viewport_.to_world(pointer);
    set_zoom(zoom);
    if (!target_) look_at(map_, fixed + half_view() - WorldPoint{pointer.x, pointer.y} * (1 / viewport_.zoom));
}

void Camera::resize(Size size) {
    viewport_.size = {std::max(1, size.width), std::max(1, size.height)};
    settle();
}

void Camera::update(const World& world) {
    if (const Actor* actor = world.actor(target_)) {
        map_ = actor->at.map;
        centre_ = feet_of(world, *actor);
    }
    if (!world.levels().contains(map_)) map_ = {};
    const Level& level = world.level(map_);
    bounds_ = level.map().projection.box(level.landscape().bounds());
    settle();
}

WorldPoint Camera::feet_of(const World& world, const Actor& actor) const {
    const MapPoint now = to_map_point(actor.at.position);
    const MapPoint before = actor.moved_at == world.tick() ? to_map_point(actor.previous_feet) : now;
    return snapped(
        world.level(actor.at.map).map().projection.to_world(before + (now - before) * world.tick_fraction()));
}

WorldPoint Camera::snapped(WorldPoint point) const {
    const double steps = whole_pixels_ ? std::min(1.0, viewport_.zoom) : viewport_.zoom;
    return {std::floor(point.x * steps + 0.5) / steps, std::floor(point.y * steps + 0.5) / steps};
}

WorldPoint Camera::half_view() const {
    return WorldPoint{static_cast<double>(viewport_.size.width), static_cast<double>(viewport_.size.height)} *
           (0.5 / viewport_.zoom);
}

void Camera::settle() {
    const WorldPoint half = half_view();
    const auto within_bounds = [&](WorldPoint origin) {
        if (bounds_.empty()) return origin;
        return WorldPoint{clamped_start(origin.x, 2 * half.x, bounds_.x, bounds_.width),
                          clamped_start(origin.y, 2 * half.y, bounds_.y, bounds_.height)};
    };
    viewport_.origin = within_bounds(snapped(centre_) - snapped(half));
    // Panning into an edge must not store up distance that would have to be undone.
    centre_ = within_bounds(centre_ - half) + half;
}

}  // namespace tw
