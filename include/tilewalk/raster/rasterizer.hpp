#pragma once

#include <memory>

#include <tilewalk/draw/draw_list.hpp>

namespace tw {

/// The back end that draws into memory. It needs no display.
class Rasterizer {
public:
    Rasterizer();
    Rasterizer(Rasterizer&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    Rasterizer& operator=(Rasterizer&&) noexcept;  ///< The same.
    ~Rasterizer();

    /// The frame's pixels. They last until the next call.
    const Image& draw(const DrawList& list);
    /// Draws a frame with an opaque background into a part of an image, which must hold it. Each side of the frame is
    /// divided by `shrink`, which must be positive.
    void draw_into(Image& target, Pixel corner, const DrawList& list, int shrink = 1);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tw
