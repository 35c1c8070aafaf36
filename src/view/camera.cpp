#include <algorithm>
#include <cmath>

#include <tilewalk/view/camera.hpp>

namespace tw {
namespace {

bool is_finite(WorldPoint point) { return std::isfinite(point.x + point.y); }

}  // namespace

Camera::Camera(Size size, double zoom) {
    resize(size);
    set_zoom(zoom);
}

void Camera::follow(ActorId actor) {
    if (actor == target_) return;
    pan({});
    target_ = actor;
}

void Camera::follow(ActorId actor, const Following& style) {
    follow(actor);
    const double sum = style.lag + style.look_ahead + style.screen_anchor.x + style.screen_anchor.y;
    if (std::isfinite(sum) && is_finite(style.target_anchor + style.dead_zone)) style_ = style;
}

void Camera::look_at(MapId map, WorldPoint centre) {
    if (!is_finite(centre)) return;
    if (map != map_) map_bounds_ = {};
    target_ = {};
    follower_.reset();
    velocity_ = {};
    glide_.reset();
    map_ = map;
    centre_ = centre;
    settle();
}

void Camera::pan(WorldPoint by) { look_at(map_, within_bounds(centre_ - half_view()) + half_view() + by); }

void Camera::scroll(WorldPoint velocity) {
    if (!is_finite(velocity)) return;
    pan({});
    velocity_ = velocity;
}

void Camera::glide_to(WorldPoint centre, double seconds) {
    if (!is_finite(centre) || !std::isfinite(seconds)) return;
    pan({});
    glide_ = {centre_, centre, seconds};
}

void Camera::shake(double distance, double seconds) {
    if (std::isfinite(distance + seconds)) shake_ = {distance, seconds};
}

void Camera::set_zoom(double zoom) {
    if (!std::isnan(zoom)) viewport_.zoom = std::clamp(zoom, least_zoom, greatest_zoom);
    fitting_ = false;
    settle();
}

void Camera::zoom_about(ScreenPoint pointer, double zoom) {
    const WorldPoint offset{pointer.x - viewport_.size.width / 2.0, pointer.y - viewport_.size.height / 2.0};
    const WorldPoint fixed = centre_ + offset * (1 / viewport_.zoom);
    set_zoom(zoom);
    if (target_ || !is_finite(fixed)) return;
    centre_ = fixed - offset * (1 / viewport_.zoom);
    settle();
}

void Camera::zoom_to_fit() {
    fitting_ = true;
    settle();
}

void Camera::resize(Size size) {
    viewport_.size = {std::max(1, size.width), std::max(1, size.height)};
    settle();
}

void Camera::set_bounds(std::optional<WorldRect> bounds) {
    if (bounds && !is_finite({bounds->right(), bounds->bottom()})) return;
    own_bounds_ = bounds;
    settle();
}

void Camera::advance(double seconds) {
    if (seconds > 0 && std::isfinite(seconds)) extra_seconds_ += seconds;
}

void Camera::forget() {
    clock_.reset();
    measured_.reset();
}

}  // namespace tw
