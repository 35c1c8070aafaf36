#pragma once

#include <span>
#include <vector>

#include <tilewalk/raster/rasterizer.hpp>

#include "still_layers.hpp"

namespace tw {

/// Draws the maps' layers into images, exactly as a back end would draw them on the screen.
class Baker {
public:
    explicit Baker(const Scenery& scenery) : layers_(scenery) {}

    void set_style(Color background, const PaintOptions& paint);
    [[nodiscard]] std::int64_t now() const { return paint_.milliseconds; }
    /// Draws the layers before a pass on some patches into an image, with a pixel for each square of `shrink` pixels a
    /// side on the screen. Returns false if those squares are not each of one colour.
    [[nodiscard]] bool bake(const PatchGrid& grid, PatchRect patches, Pass before, Image& image, Pixel corner,
                            int shrink);
    /// The animated tiles of the last bake, from the corner of its patches.
    [[nodiscard]] std::span<const Animated> animated() const { return animated_; }
    void forget() { pile_.canvas().release_textures(); }

private:
    StillLayers layers_;
    Pile pile_;
    Rasterizer rasterizer_;
    Color background_;
    PaintOptions paint_;
    std::vector<Animated> animated_;
};

}  // namespace tw
