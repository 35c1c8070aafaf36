#pragma once

#include <vector>

#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/map/map.hpp>

namespace tw {

/// Draws the markers that Tiled's editor shows for shape objects.
class Markers {
public:
    /// How far a marker's lines may reach beyond its box, in screen pixels.
    static constexpr double screen_margin = 6;

    explicit Markers(const Projection& projection) : projection_(projection) {}

    [[nodiscard]] WorldRect box(const Object& object);
    void draw(Canvas& canvas, const Object& object, WorldPoint offset, Color color);

private:
    void trace(const Object& object);
    void draw_dot(Canvas& canvas, ScreenPoint centre, double radius, Color color);

    const Projection& projection_;
    std::vector<WorldPoint> outline_;
    std::vector<ScreenPoint> on_screen_;
};

}  // namespace tw
