#pragma once

#include <span>
#include <vector>

#include "device_picture.hpp"

namespace tw {

/// Draws quads in the way that is quickest on a renderer: as one mesh, or in software as copies of rectangles.
class QuadDrawer {
public:
    explicit QuadDrawer(const Device& device);

    /// Returns false if SDL refused any of them. In software they may be flipped, but not turned.
    [[nodiscard]] bool draw(const DevicePicture& picture, std::span<const Quad> quads, Pixel corner,
                            SDL_BlendMode blend, bool smooth);

private:
    void use(const DevicePicture::Page& page);
    void add(Quad quad);
    void copy(const Quad& quad);
    [[nodiscard]] bool blit(const Quad& quad);
    void add_to_mesh(const Quad& quad);
    void draw_mesh();

    SDL_Renderer* renderer_;
    bool software_;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> triangles_;  // For the largest mesh.

    const DevicePicture::Page* page_ = nullptr;
    ScreenPoint corner_;
    SDL_BlendMode blend_ = SDL_BLENDMODE_BLEND;
    bool smooth_ = false;
    bool all_drawn_ = true;
};

}  // namespace tw
