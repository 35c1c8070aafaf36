#include "patches.hpp"

#include <cmath>

namespace tw {

PatchGrid::PatchGrid(const Viewport& shown) : viewport(shown) {
    if (viewport.zoom == std::floor(viewport.zoom) && viewport.zoom <= side) {
        // Doubling the zoom keeps patches in step with the usual sizes of tiles.
        grain = static_cast<int>(viewport.zoom);
        const int least = side;
        for (side = grain; side < least;) side *= 2;
    }
    const std::int64_t left = std::llround(viewport.origin.x * viewport.zoom);
    const std::int64_t top = std::llround(viewport.origin.y * viewport.zoom);
    first = {floor_div(left, side), floor_div(top, side)};
    first_corner = {static_cast<int>(first.x * side - left), static_cast<int>(first.y * side - top)};
    count = {(viewport.size.width + 2 * side - 2) / side, (viewport.size.height + 2 * side - 2) / side};
}

PatchRect PatchGrid::touched_by(PixelRect pixels) const {
    if (pixels.empty()) return {};
    pixels = pixels.moved(first_corner * -1);
    return PatchRect::from_edges(pixels.x / side, pixels.y / side, (pixels.right() - 1) / side + 1,
                                 (pixels.bottom() - 1) / side + 1);
}

PatchRect PatchSet::touched_by(const Quad& quad) const {
    return grid_.touched_by(covered_pixels(quad.box().grown(quad.upright() ? 0 : 1), grid_.viewport.size));
}

void PatchSet::reset(const PatchGrid& grid) {
    grid_ = grid;
    held_.assign(static_cast<std::size_t>(grid.count.area()), 0);
    around_ = {};
}

void PatchSet::add(const Quad& quad) {
    const PatchRect touched = touched_by(quad);
    around_ = around_.united(touched);
    for_each_patch(touched, [&](Patch patch) { add(patch); });
}

void PatchSet::invert() {
    const Size screen = grid_.viewport.size;
    const PatchRect all = grid_.touched_by({0, 0, screen.width, screen.height});
    for (int y = all.y; y < all.bottom(); ++y) {
        for (std::uint8_t& held : std::span(held_).subspan(index({all.x, y}), all.width)) held ^= 1;
    }
}

bool PatchSet::touches(const Quad& quad) const {
    bool any = false;
    for_each_patch(touched_by(quad), [&](Patch patch) { any = any || holds(patch); });
    return any;
}

Viewport PatchSet::viewport() const {
    const Viewport& whole = grid_.viewport;
    const PixelRect area = grid_.pixels_of(around_);
    return {{area.width, area.height}, whole.to_world({1.0 * area.x, 1.0 * area.y}), whole.zoom};
}

PatchRect PatchSet::take_from(Patch corner, PatchRect area) {
    PatchRect taken{corner.x, corner.y, 1, 0};
    while (taken.right() < area.right() && holds({taken.right(), corner.y})) ++taken.width;
    for (; taken.bottom() < area.bottom(); ++taken.height) {
        const std::span row = std::span(held_).subspan(index({corner.x, taken.bottom()}), taken.width);
        if (std::ranges::count(row, 0) > 0) break;
        std::ranges::fill(row, 0);
    }
    return taken;
}

}  // namespace tw
