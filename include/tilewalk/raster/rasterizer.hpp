#pragma once

#include <memory>

#include <tilewalk/draw/draw_list.hpp>

namespace tw {

/// The back end that draws into memory. It needs no display.
class Rasterizer {
public:
    Rasterizer();
    Rasterizer(Rasterizer&&) noexcept;
    Rasterizer& operator=(Rasterizer&&) noexcept;
    ~Rasterizer();

    /// The frame's pixels. They last until the next call.
    const Image& draw(const DrawList& list);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tw
