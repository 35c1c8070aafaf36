#pragma once

#include <optional>

#include <tilewalk/draw/viewport.hpp>
#include <tilewalk/view/follower.hpp>
#include <tilewalk/world/world.hpp>

namespace tw {

/// Chooses what a view shows. It stays within its bounds, and centres a map that is smaller than the screen.
/// It moves by the world's clock, so it does the same at any frame rate. Values that are not finite are ignored.
class Camera {
public:
    /// @{ The range that every zoom is clamped to.
    static constexpr double least_zoom = 1.0 / 4096;
    static constexpr double greatest_zoom = 256;
    /// @}

    /// A free camera on the first map, for a screen of `size` pixels.
    Camera(Size size, double zoom);

    /// Follows an actor, from map to map. No actor frees the camera.
    void follow(ActorId actor);
    /// The same, in a style that holds until another is given.
    void follow(ActorId actor, const Following& style);
    /// False if the camera is free.
    [[nodiscard]] ActorId target() const { return target_; }

    /// Jumps to a point of a map. This and the next three free the camera, and each ends what the others began.
    void look_at(MapId map, WorldPoint centre);
    /// Jumps by so many world pixels.
    void pan(WorldPoint by);
    /// Keeps moving by this many world pixels a second.
    void scroll(WorldPoint velocity);
    /// Moves to a point of the camera's map, slowly at both ends.
    void glide_to(WorldPoint centre, double seconds);
    /// Whether a glide is still under way.
    [[nodiscard]] bool gliding() const { return glide_.has_value(); }

    /// Trembles by up to `distance` world pixels, and less and less until the time is up. It too keeps to the bounds.
    void shake(double distance, double seconds);

    /// Screen pixels for each world pixel. Values out of range are clamped.
    void set_zoom(double zoom);
    /// Zooms so that what lies under `pointer` stays there. A camera that follows zooms about its actor instead.
    void zoom_about(ScreenPoint pointer, double zoom);
    /// Keeps all of the bounds in view, until the zoom is next set.
    void zoom_to_fit();
    /// Sets the screen's size in pixels, and keeps the same point in the middle.
    void resize(Size size);
    /// @{ Whether it scrolls by whole world pixels, as old consoles did, and not by screen pixels. Off at first.
    void set_whole_pixels(bool whole) { whole_pixels_ = whole; }
    [[nodiscard]] bool whole_pixels() const { return whole_pixels_; }
    /// @}

    /// Keeps the camera within a rectangle, or anywhere if that is empty. With no value, which is the default, it
    /// stays within its map and those that a `.world` file joins to it.
    void set_bounds(std::optional<WorldRect> bounds);
    /// Those that were set or else, as of the last update, the map's.
    [[nodiscard]] WorldRect bounds() const { return own_bounds_.value_or(map_bounds_); }

    /// Catches up with the world. `View::frame` calls it.
    void update(const World& world);
    /// Has the next update move on by this much more time: for a glide or a shake while the world is paused.
    void advance(double seconds);
    /// Has the next update take the world as new. `View::forget` calls it.
    void forget();

    /// The map that it shows, whose coordinates all its points are in.
    [[nodiscard]] MapId map() const { return map_; }
    /// Its origin lies on a whole screen pixel.
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// A rectangle with each of the map's cells that is on the screen; on an orthogonal map, with no others.
    [[nodiscard]] CellRect visible_cells() const;
    /// Where an actor's feet are drawn on its own map: between its last two ticks, and on the pixels that the camera
    /// scrolls by, so that a followed actor does not shiver.
    [[nodiscard]] WorldPoint feet_of(const World& world, const Actor& actor) const;
    /// The nearest point on those pixels.
    [[nodiscard]] WorldPoint snapped(WorldPoint point) const;

private:
    struct Glide {
        WorldPoint from;
        WorldPoint to;
        double seconds = 0;
        double passed = 0;
    };
    struct Shake {
        double distance = 0;
        double seconds = 0;
        double passed = 0;
    };

    [[nodiscard]] double seconds_passed(const World& world);
    void track(const World& world, const Actor& actor, double seconds);
    void drift(double seconds);
    void measure_map(const World& world);
    [[nodiscard]] WorldPoint half_view() const;
    [[nodiscard]] WorldPoint shake_offset() const;
    [[nodiscard]] WorldPoint within_bounds(WorldPoint origin) const;
    void settle();

    Viewport viewport_;
    MapId map_{};
    WorldPoint centre_;
    bool whole_pixels_ = false;
    bool fitting_ = false;

    ActorId target_;
    Following style_;
    std::optional<Follower> follower_;  // Absent until the target has been seen.
    bool placed_ = false;               // Whether `centre_` is somewhere that a damped camera can set out from.
    WorldPoint velocity_;
    std::optional<Glide> glide_;
    Shake shake_;
    std::optional<double> clock_;
    double extra_seconds_ = 0;

    std::optional<WorldRect> own_bounds_;
    WorldRect map_bounds_;
    WorldRect joined_bounds_;
    std::optional<MapId> measured_;  // The map that `joined_bounds_` are for.
    Projection projection_;
    CellRect cells_;
};

}  // namespace tw
