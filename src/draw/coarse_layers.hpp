#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "tile_looks.hpp"

namespace tw {

/// Draws tile layers whose cells are only a pixel or so wide: each pixel takes the mean colour of one tile.
class CoarseLayers {
public:
    CoarseLayers(const Projection& projection, TileLooks& looks) : projection_(projection), looks_(looks) {}

    /// `picture` is where the layer's pixels are kept until the list has been drawn.
    void draw(Canvas& canvas, const TileLayer& layer, const Brush& brush, std::shared_ptr<Image>& picture);

private:
    struct Known {
        int gid = 0;
        Color color = transparent;
    };

    Color color_of(TileRef tile);
    void sample_rows(const Viewport& viewport, const TileLayer& layer, Image& picture);
    void sample_pixels(const Viewport& viewport, const TileLayer& layer, Image& picture);

    const Projection& projection_;
    TileLooks& looks_;
    std::unordered_map<int, Color> colors_;  // By gid.
    std::vector<Known> recent_;              // A quicker way into `colors_`.
    std::vector<int> columns_;
};

}  // namespace tw
