#pragma once

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// Which part of the world a screen shows.
struct Viewport {
    Size size;           ///< In screen pixels.
    WorldPoint origin;   ///< The world point at the screen's top left corner.
    double zoom = 1;     ///< Screen pixels a world pixel.
    double stretch = 1;  ///< A further zoom in y alone, for a picture whose tiles must come out square.

    /// @{ Each undoes the other. Neither rounds, nor keeps to the screen.
    [[nodiscard]] ScreenPoint to_screen(WorldPoint point) const {
        return {(point.x - origin.x) * zoom, (point.y - origin.y) * zoom * stretch};
    }
    [[nodiscard]] WorldPoint to_world(ScreenPoint point) const {
        return {origin.x + point.x / zoom, origin.y + point.y / (zoom * stretch)};
    }
    /// @}
    /// The part of the world that fills the screen.
    [[nodiscard]] WorldRect visible() const {
        return {origin.x, origin.y, size.width / zoom, size.height / (zoom * stretch)};
    }
};

}  // namespace tw
