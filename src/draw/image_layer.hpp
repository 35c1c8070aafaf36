#pragma once

#include <memory>

#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/map/layer.hpp>

namespace tw {

/// The picture to draw for an image layer: `image`, or copies of it side by side if it is small and repeats.
[[nodiscard]] std::shared_ptr<const Image> image_layer_patch(const ImageLayer& layer,
                                                             std::shared_ptr<const Image> image);

/// Draws the patch once, or across the whole viewport on each axis on which the layer repeats.
void draw_image_layer(Canvas& canvas, const ImageLayer& layer, const std::shared_ptr<const Image>& patch,
                      const Brush& brush);

}  // namespace tw
