#pragma once

#include <memory>
#include <span>
#include <vector>

#include <tilewalk/draw/draw_list.hpp>

#include "device.hpp"
#include "gl_blitter.hpp"

namespace tw {

/// A picture on a renderer: in one texture or, if it is too large for that, in a grid of them.
class DevicePicture {
public:
    struct Page {
        PixelRect area;  ///< In texels.
        /// Null on most renderers. It outlives the texture, whose end makes the renderer's context the current one.
        std::unique_ptr<GlBlitter> blitter;
        OwnedTexture texture;
    };

    /// It has no pixels until they are copied.
    [[nodiscard]] static Result<DevicePicture> create(const Device& device, Size size, TextureUse use);
    /// Copies a part of an image of the picture's size.
    [[nodiscard]] Result<> copy(const Image& image, PixelRect area);

    [[nodiscard]] Size size() const { return size_; }
    /// Where some of the image's pixels are. With no GPU to scale a picture, it is kept at the size it is drawn at.
    [[nodiscard]] PixelRect texels_of(PixelRect pixels) const {
        return {pixels.x * scale_, pixels.y * scale_, pixels.width * scale_, pixels.height * scale_};
    }
    [[nodiscard]] std::span<const Page> pages() const { return pages_; }

private:
    /// These take an area in texels.
    void convert(const Image& image, PixelRect area, Uint32* to, std::ptrdiff_t stride) const;
    [[nodiscard]] bool write_in_place(const Image& image, PixelRect area, const Page& page) const;
    [[nodiscard]] bool send_in_pieces(const Image& image, PixelRect area, const Page& page) const;

    Size size_;
    int scale_ = 1;
    bool in_memory_ = false;
    std::vector<Page> pages_;
};

}  // namespace tw
