#include "baker.hpp"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

/// Whether each texel of a frame is one of the squares of `grain` pixels that the frame divides into.
bool has_grain(const DrawList& list, int grain) {
    const auto on_grid = [&](double at) { return at == std::floor(at / grain) * grain; };
    const auto fits = [&](const Quad& quad) {
        return quad.upright() && on_grid(quad.corner.x) && on_grid(quad.corner.y) &&
               std::abs(quad.across.x + quad.across.y) == 1.0 * grain * quad.source.width &&
               std::abs(quad.down.x + quad.down.y) == 1.0 * grain * quad.source.height;
    };
    return std::ranges::none_of(list.batches, &Batch::smooth) && std::ranges::all_of(list.quads, fits);
}

}  // namespace

void Baker::set_style(Color background, const PaintOptions& paint) {
    background_ = background;
    paint_ = paint;
    paint_.animated = &animated_;
}

bool Baker::bake(const PatchGrid& grid, PatchRect patches, Pass before, Image& image, Pixel corner, int shrink) {
    const PatchPlace start = grid.place_of(patches.corner()) * grid.side;
    const double zoom = grid.viewport.zoom;
    const Viewport viewport{{patches.width * grid.side, patches.height * grid.side},
                            {static_cast<double>(start.x) / zoom, static_cast<double>(start.y) / zoom},
                            zoom};
    animated_.clear();
    pile_.begin(viewport, background_);
    layers_.draw(pile_, viewport, {.to = before}, paint_);
    pile_.lift();
    pile_.put_back({});
    rasterizer_.draw_into(image, corner, pile_.canvas().list(), shrink);
    return shrink == 1 || has_grain(pile_.canvas().list(), shrink);
}

}  // namespace tw
