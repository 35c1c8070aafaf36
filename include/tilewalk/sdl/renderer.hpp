#pragma once

#include <memory>

#include <tilewalk/draw/draw_list.hpp>

struct SDL_Renderer;

namespace tw {

/// The back end for an SDL2 or SDL3 renderer of your own. It draws the lists of one view, each at its own corner of
/// the renderer's target, and leaves presenting to you. The renderer's colour, blend mode and clip stay as they were.
/// A frame is drawn in memory and copied across if SDL lacks one of its blend modes, or would do worse in software.
class SdlRenderer {
public:
    /// `renderer` must outlive this. A picture with a side longer than the renderer allows, or than `largest_texture`
    /// if that is positive, is cut into several textures.
    explicit SdlRenderer(SDL_Renderer* renderer, int largest_texture = 0);
    SdlRenderer(SdlRenderer&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    SdlRenderer& operator=(SdlRenderer&&) noexcept;  ///< The same.
    ~SdlRenderer();

    /// Give it every list of the view, in order, on the thread that owns the renderer. Fails if SDL does.
    Receipt<> draw(const DrawList& list);
    /// Has every texture made again when it is next used. SDL's event for a reset device does this by itself.
    void device_lost();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tw
