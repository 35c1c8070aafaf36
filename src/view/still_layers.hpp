#pragma once

#include <span>
#include <vector>

#include "pile.hpp"

namespace tw {

/// A cell that an actor stands in, on a map whose rows interlock. Its fringe tiles must not cover that actor.
struct Footing {
    std::uint32_t map_order = 0;
    int row = 0;
    int column = 0;
    double depth = 0;

    friend auto operator<=>(const Footing&, const Footing&) = default;
};

/// Draws what the maps themselves show, apart from the world's actors and placeables.
class StillLayers {
public:
    /// Which passes such layers have.
    struct Span {
        Pass first = Pass::last;
        Pass end = Pass::first;      ///< After the last.
        Pass parallax = Pass::last;  ///< The first of a layer that scrolls at a speed of its own.
    };

    explicit StillLayers(const Scenery& scenery) : scenery_(scenery) {}

    [[nodiscard]] Span span(const PaintOptions& paint) const;
    /// Draws the layers of some passes: all that shows in a part of the canvas's viewport, and perhaps more.
    /// `footings` must be sorted.
    void draw(Pile& pile, const Viewport& part, Passes passes, PaintOptions paint,
              std::span<const Footing> footings = {});

private:
    void draw_fringe(Pile& pile, ShownMap& map, const Layer& layer, const PaintOptions& paint,
                     std::span<const Footing> footings);

    const Scenery& scenery_;
    std::vector<Cell> cells_;
};

/// Whether a view draws an object, if its layer is shown.
[[nodiscard]] inline bool has_picture(const Object& object) {
    return object.visible &&
           (object.shape == ObjectShape::text || (object.shape == ObjectShape::tile && !object.tile.empty()));
}

}  // namespace tw
