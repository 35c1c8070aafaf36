#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <tilewalk/base/color.hpp>
#include <tilewalk/base/geometry.hpp>
#include <tilewalk/image/image.hpp>

namespace tw {

/// Names a texture within one series of draw lists. Ids are small, so a back end can index an array with them.
enum class TextureId : std::uint32_t {};

/// Creates a texture, or replaces its pixels and size.
struct TextureUpload {
    TextureId texture{};
    std::shared_ptr<const Image> image;
};

/// A part of a texture, drawn onto a parallelogram of the screen. A pixel is drawn if its centre is inside.
/// Only pixels within `source` may show. Flips and turns are in the directions of `across` and `down`.
struct Quad {
    ScreenPoint corner;  ///< Where the top left corner of `source` goes.
    ScreenPoint across;  ///< From there to where its top right corner goes.
    ScreenPoint down;    ///< From there to where its bottom left corner goes.
    PixelRect source;
    Color tint = white;  ///< Multiplies each of the texture's four channels.
};

/// Consecutive quads that are drawn the same way.
struct Batch {
    TextureId texture{};
    Blend blend = Blend::normal;
    bool smooth = false;  ///< Bilinear filtering; otherwise the nearest pixel.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// One frame as plain data. A back end performs the uploads, fills with the background, then draws the batches in
/// order. It must see every list of a series, because a texture is uploaded once and used by later lists.
struct DrawList {
    Size size;
    Color background = transparent;
    std::vector<TextureUpload> uploads;
    std::vector<Batch> batches;
    std::vector<Quad> quads;
};

}  // namespace tw
