#pragma once

#include <memory>

#include <tilewalk/draw/draw_list.hpp>

struct SDL_Renderer;

namespace tw {

/// The back end for a renderer of your own. It fills the renderer's target, and leaves presenting it to you.
/// A frame with a blend mode that SDL lacks, or a picture too large for it, is drawn in memory and copied across.
class SdlRenderer {
public:
    /// `renderer` must outlive this.
    explicit SdlRenderer(SDL_Renderer* renderer);
    SdlRenderer(SdlRenderer&&) noexcept;
    SdlRenderer& operator=(SdlRenderer&&) noexcept;
    ~SdlRenderer();

    Result<> draw(const DrawList& list);
    /// Call this on `SDL_RENDER_DEVICE_RESET`: every texture is made again when it is next used.
    void device_lost();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tw
