#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <tilewalk/base/color.hpp>
#include <tilewalk/base/geometry.hpp>
#include <tilewalk/image/image.hpp>

namespace tw {

/// Names a texture within one series of draw lists. Ids are small, so a back end can index an array with them.
enum class TextureId : std::uint32_t {};

/// What a texture's quads all have in common. A back end may ignore it.
struct TextureUse {
    bool opaque = false;  ///< It is never see-through, nor drawn faded, so it needs no blending.
    /// It is drawn this many times its size, unfiltered. A back end that scales slowly may keep it at that size.
    int zoom = 1;
};

/// Creates a texture, or replaces its pixels and size.
struct TextureUpload {
    TextureId texture{};                 ///< It may be one that was released earlier.
    std::shared_ptr<const Image> image;  ///< All of the texture's pixels; never null.
    /// If not empty, the texture exists with this size, and only these pixels differ. A back end may ignore it.
    PixelRect changed;
    TextureUse use;  ///< As `Canvas::texture` was told.
};

/// A part of a texture, drawn onto a parallelogram of the screen. A pixel is drawn if its centre is inside,
/// or on a right or bottom edge.
/// Only pixels within `source` may show. Flips and turns are in the directions of `across` and `down`.
struct Quad {
    ScreenPoint corner;  ///< Where the top left corner of `source` goes.
    ScreenPoint across;  ///< From there to where its top right corner goes.
    ScreenPoint down;    ///< From there to where its bottom left corner goes.
    PixelRect source;    ///< In the texture's pixels.
    Color tint = white;  ///< Multiplies each of the texture's four channels.

    /// Whether its sides follow the screen's axes.
    [[nodiscard]] bool upright() const { return (across.y == 0 && down.x == 0) || (across.x == 0 && down.y == 0); }
    /// Whether it is neither scaled, flipped, turned nor tinted.
    [[nodiscard]] bool is_plain_copy() const {
        return tint == white && across == ScreenPoint{1.0 * source.width, 0} &&
               down == ScreenPoint{0, 1.0 * source.height};
    }
    /// The smallest upright rectangle around it.
    [[nodiscard]] ScreenRect box() const {
        return {corner.x + std::min(0.0, across.x) + std::min(0.0, down.x),
                corner.y + std::min(0.0, across.y) + std::min(0.0, down.y), std::abs(across.x) + std::abs(down.x),
                std::abs(across.y) + std::abs(down.y)};
    }
};

/// The pixels of a screen whose centres a box covers.
[[nodiscard]] inline PixelRect covered_pixels(ScreenRect box, Size screen) {
    const auto edge = [](double at, int limit) {
        return at > 0 ? static_cast<int>(std::min<double>(at + 0.5, limit)) : 0;
    };
    return PixelRect::from_edges(edge(box.x, screen.width), edge(box.y, screen.height), edge(box.right(), screen.width),
                                 edge(box.bottom(), screen.height));
}

/// Consecutive quads that are drawn the same way.
struct Batch {
    TextureId texture{};          ///< Uploaded by this list or an earlier one.
    Blend blend = Blend::normal;  ///< How its quads combine with what was drawn before.
    bool smooth = false;          ///< Bilinear filtering; otherwise the nearest pixel.
    /// @{ Its range of `DrawList::quads`.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// @}
    bool soft_edges = false;  ///< Anti-alias the edges of quads that are not upright. A back end may ignore it.
};

/// One frame as plain data. A back end performs the releases and the uploads, fills with the background, then draws
/// the batches in order. It must see every list of a series, because a texture is uploaded once and used by later
/// lists.
struct DrawList {
    Size size;     ///< In screen pixels.
    Pixel corner;  ///< Where the frame goes in a window that it shares with others. Quads are relative to it.
    Color background = transparent;      ///< What shows where no quad is drawn.
    bool covered = false;                ///< The quads hide all of the background, so a back end may leave it out.
    std::vector<TextureId> releases;     ///< Textures to free, before the uploads.
    std::vector<TextureUpload> uploads;  ///< Textures to make or change, before the batches.
    std::vector<Batch> batches;          ///< From the back to the front.
    std::vector<Quad> quads;             ///< Of all the batches.

    /// The batch must be one of this list's.
    [[nodiscard]] std::span<const Quad> quads_of(const Batch& batch) const {
        return std::span(quads).subspan(batch.first, batch.count);
    }
};

}  // namespace tw
