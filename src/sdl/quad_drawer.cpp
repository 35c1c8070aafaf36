#include "quad_drawer.hpp"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr int mesh_vertices = 4 * 2048;

/// The part of a quad that shows a part of its source.
Quad cut_to(const Quad& quad, PixelRect part) {
    const PixelRect whole = quad.source;
    const auto share = [](ScreenPoint side, int length, int of) {
        return ScreenPoint{side.x * length / of, side.y * length / of};
    };
    return {quad.corner + share(quad.across, part.x - whole.x, whole.width) +
                share(quad.down, part.y - whole.y, whole.height),
            share(quad.across, part.width, whole.width), share(quad.down, part.height, whole.height), part, quad.tint};
}

}  // namespace

QuadDrawer::QuadDrawer(const Device& device) : renderer_(device.renderer), software_(device.software) {
    vertices_.reserve(mesh_vertices);
    for (int first = 0; first < mesh_vertices; first += 4) {
        for (const int corner : {0, 1, 2, 0, 2, 3}) triangles_.push_back(first + corner);
    }
}

bool QuadDrawer::draw(const DevicePicture& picture, std::span<const Quad> quads, Pixel corner, SDL_BlendMode blend,
                      bool smooth) {
    corner_ = {1.0 * corner.x, 1.0 * corner.y};
    blend_ = blend;
    smooth_ = smooth;
    all_drawn_ = true;
    page_ = nullptr;
    for (Quad quad : quads) {
        quad.source = picture.texels_of(quad.source);
        for (const DevicePicture::Page& page : picture.pages()) {
            const PixelRect part = quad.source.intersection(page.area);
            if (part.empty()) continue;
            if (page_ != &page) use(page);
            add(part == quad.source ? quad : cut_to(quad, part));
        }
    }
    draw_mesh();
    return all_drawn_;
}

void QuadDrawer::use(const DevicePicture::Page& page) {
    draw_mesh();
    page_ = &page;
    SDL_SetTextureBlendMode(page.texture.get(), blend_);
    SDL_SetTextureScaleMode(page.texture.get(), smooth_ ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
}

void QuadDrawer::add(Quad quad) {
    quad.corner += corner_;
    quad.source = quad.source.moved(page_->area.corner() * -1);
    if (software_) return copy(quad);
    if (blit(quad)) return;
    add_to_mesh(quad);
    if (vertices_.size() == mesh_vertices) draw_mesh();
}

void QuadDrawer::copy(const Quad& quad) {
    const ScreenRect box = quad.box();
    const auto edge = [](double at) { return static_cast<float>(std::floor(std::clamp(at, -1e7, 1e7) + 0.5)); };
    const SDL_Rect from{quad.source.x, quad.source.y, quad.source.width, quad.source.height};
    const SDL_FRect to{edge(box.x), edge(box.y), edge(box.right()) - edge(box.x), edge(box.bottom()) - edge(box.y)};
    const int flip = (quad.across.x < 0 ? SDL_FLIP_HORIZONTAL : 0) | (quad.down.y < 0 ? SDL_FLIP_VERTICAL : 0);
    if (to.w == 0 || to.h == 0) return;
    SDL_SetTextureColorMod(page_->texture.get(), quad.tint.r, quad.tint.g, quad.tint.b);
    SDL_SetTextureAlphaMod(page_->texture.get(), quad.tint.a);
    all_drawn_ &= sdl::succeeded(sdl::copy(renderer_, page_->texture.get(), from, to, flip));
}

bool QuadDrawer::blit(const Quad& quad) {
    if (!page_->blitter || blend_ != SDL_BLENDMODE_NONE || !quad.is_plain_copy()) return false;
    const auto whole = [](double at) { return static_cast<int>(std::clamp(at, -1e7, 1e7)); };
    const Pixel corner{whole(quad.corner.x), whole(quad.corner.y)};
    if (quad.corner != ScreenPoint{1.0 * corner.x, 1.0 * corner.y}) return false;
    draw_mesh();
    return page_->blitter->copy(quad.source, corner);
}

void QuadDrawer::add_to_mesh(const Quad& quad) {
    // A filter must not reach past the source. Without one, a pixel between two texels takes the earlier, as in memory.
    const double inset = smooth_ ? 0.5 : 0;
    const double nudge = smooth_ ? 0 : 1.0 / 512;
    const auto texel = [&](int start, int length, int side, int of) {
        return static_cast<float>(std::max(0.0, start + inset + side * (length - 2 * inset) - nudge) / of);
    };
    for (const auto& [x, y] : {Pixel{0, 0}, Pixel{1, 0}, Pixel{1, 1}, Pixel{0, 1}}) {
        const ScreenPoint at = quad.corner + quad.across * x + quad.down * y;
        vertices_.push_back({{static_cast<float>(at.x), static_cast<float>(at.y)},
                             sdl::vertex_color(quad.tint),
                             {texel(quad.source.x, quad.source.width, x, page_->area.width),
                              texel(quad.source.y, quad.source.height, y, page_->area.height)}});
    }
}

void QuadDrawer::draw_mesh() {
    if (vertices_.empty()) return;
    const int count = static_cast<int>(vertices_.size());
    all_drawn_ &= sdl::succeeded(
        SDL_RenderGeometry(renderer_, page_->texture.get(), vertices_.data(), count, triangles_.data(), count / 4 * 6));
    vertices_.clear();
}

}  // namespace tw
