#pragma once

#include <tilewalk/draw/viewport.hpp>
#include <tilewalk/world/world.hpp>

namespace tw {

/// Chooses what a view shows. It never leaves the map, and centres a map that is smaller than the screen.
class Camera {
public:
    static constexpr double least_zoom = 1.0 / 256;
    static constexpr double greatest_zoom = 256;

    Camera(Size size, double zoom);

    /// Keeps an actor in the middle, from map to map.
    void follow(ActorId actor) { target_ = actor; }
    /// False if the camera is free.
    [[nodiscard]] ActorId target() const { return target_; }
    /// These two free the camera.
    void look_at(MapId map, WorldPoint centre);
    void pan(WorldPoint by);

    /// Screen pixels for each world pixel. Values out of range are clamped.
    void set_zoom(double zoom);
    /// Zooms so that what lies under `pointer` stays there. A camera that follows keeps its actor in the middle
    /// instead.
    void zoom_about(ScreenPoint pointer, double zoom);
    void resize(Size size);
    /// Scroll by whole world pixels, as old consoles did, and not by screen pixels.
    void set_whole_pixels(bool whole) { whole_pixels_ = whole; }
    [[nodiscard]] bool whole_pixels() const { return whole_pixels_; }

    /// Catches up with the world. `View::frame` calls it.
    void update(const World& world);
    [[nodiscard]] MapId map() const { return map_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// Where an actor's feet are drawn: between its last two ticks, and on the pixels that the camera scrolls by, so
    /// that a followed actor does not shiver.
    [[nodiscard]] WorldPoint feet_of(const World& world, const Actor& actor) const;

private:
    [[nodiscard]] WorldPoint snapped(WorldPoint point) const;
    [[nodiscard]] WorldPoint half_view() const;
    void settle();

    Viewport viewport_;
    MapId map_{};
    WorldPoint centre_;
    WorldRect bounds_;
    ActorId target_;
    bool whole_pixels_ = false;
};

}  // namespace tw
