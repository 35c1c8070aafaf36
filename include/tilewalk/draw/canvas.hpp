#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <tilewalk/draw/draw_list.hpp>
#include <tilewalk/draw/viewport.hpp>

namespace tw {

/// Builds a series of draw lists, and remembers which textures the back end already has.
class Canvas {
public:
    Canvas();
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;
    ~Canvas();

    /// Starts the next frame. The previous list's memory is reused.
    void begin(const Viewport& viewport, Color background = transparent);
    /// The frame so far. It lasts until the next `begin`.
    [[nodiscard]] const DrawList& list() const;
    [[nodiscard]] const Viewport& viewport() const;

    /// The texture of an image, which is uploaded on first use. The image must not change afterwards.
    /// The id is good for this frame. Once nobody else holds the image, its texture is reused.
    [[nodiscard]] TextureId texture(const std::shared_ptr<const Image>& image);
    /// Uploads each texture again when it is next used: for a new back end, or one that lost its device.
    void forget_uploads();

    /// Adds a quad, unless it lies off the screen.
    void draw(TextureId texture, const Quad& quad, Blend blend = Blend::normal, bool smooth = false);
    void fill(ScreenRect area, Color color);
    /// `width` is in screen pixels.
    void line(ScreenPoint from, ScreenPoint to, Color color, double width = 1);
    /// Lines through the points, and back to the first if `closed`.
    void lines(std::span<const ScreenPoint> points, bool closed, Color color, double width = 1);
    /// Fills a polygon, which may be concave.
    void fill(std::span<const ScreenPoint> polygon, Color color);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tw
