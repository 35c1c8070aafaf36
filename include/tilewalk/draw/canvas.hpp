#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <tilewalk/draw/draw_list.hpp>
#include <tilewalk/draw/viewport.hpp>
#include <tilewalk/map/placement.hpp>

namespace tw {

/// A part of a picture.
struct Sprite {
    std::shared_ptr<const Image> image;  ///< A canvas knows its texture by this address.
    PixelRect area;                      ///< In the image's pixels, and within them.
};

/// How a sprite is drawn.
struct Brush {
    WorldPoint offset;            ///< Added to its place.
    Color tint = white;           ///< Multiplies each of the four channels.
    Blend blend = Blend::normal;  ///< How it combines with what was drawn before.
    bool smooth = false;          ///< As `Batch::smooth`.
    bool soft_edges = false;      ///< As `Batch::soft_edges`.
    bool whole_pixels = true;     ///< Round an upright sprite's edges to screen pixels, so that all back ends agree.
};

/// A picture at its place in the world, and how it is drawn.
struct Figure {
    /// @{ What to give to `Canvas::draw`.
    Sprite sprite;
    Placement placement;
    Brush brush;
    /// @}
};

/// A colour with its alpha multiplied by an opacity, which is clamped to between 0 and 1.
[[nodiscard]] Color faded(Color color, double opacity);

/// Builds a series of draw lists, and remembers which textures the back end already has.
class Canvas {
public:
    Canvas();
    Canvas(Canvas&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    Canvas& operator=(Canvas&&) noexcept;  ///< The same.
    ~Canvas();

    /// Starts the next frame. The previous list's memory is reused.
    void begin(const Viewport& viewport, Color background = transparent, Pixel corner = {});
    /// The frame so far. It lasts until the next `begin`.
    [[nodiscard]] const DrawList& list() const;
    /// That of `begin`, as `look_at` has moved it.
    [[nodiscard]] const Viewport& viewport() const;
    /// Moves the viewport's origin within a frame, as when drawing several maps side by side.
    void look_at(WorldPoint origin);

    /// The texture of an image, which is uploaded on first use. Once nobody else holds the image, its texture is
    /// released. `use` is a promise about all its quads.
    TextureId texture(const std::shared_ptr<const Image>& image, TextureUse use = {});
    /// Call this after changing some of an image's pixels. They change for the whole of this frame.
    void changed(const std::shared_ptr<const Image>& image, PixelRect area);
    /// Uploads each texture again when it is next used: for a new back end, or one that lost its device.
    void forget_uploads();
    /// Has the next list release every texture.
    void release_textures();

    /// Adds a quad, unless it lies off the screen.
    void draw(TextureId texture, const Quad& quad, Blend blend = Blend::normal, bool smooth = false);
    /// Adds a picture that lies in the world. Pictures that touch there share an exact edge on the screen.
    void draw(const Sprite& sprite, const Placement& placement, const Brush& brush = {});
    /// The same, from one value.
    void draw(const Figure& figure) { draw(figure.sprite, figure.placement, figure.brush); }
    /// Blends a colour over a part of the screen.
    void fill(ScreenRect area, Color color);
    /// `width` is in screen pixels. The ends are square, and reach half of it past the points.
    void line(ScreenPoint from, ScreenPoint to, Color color, double width = 1);
    /// Lines through the points, and back to the first if `closed`.
    void lines(std::span<const ScreenPoint> points, bool closed, Color color, double width = 1);
    /// Fills a polygon, which may be concave. Where it crosses itself, the even-odd rule applies.
    void fill(std::span<const ScreenPoint> polygon, Color color);

    /// Moves the quads so far, and their batches, into another list, so that they can be put back in another order.
    void take_quads(DrawList& into);
    /// Adds a quad that is drawn in the way of a batch.
    void put_back(const Quad& quad, const Batch& way);
    /// Promises that this frame's quads hide all of its background.
    void set_covered();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tw
