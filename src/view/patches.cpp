#include "patches.hpp"

#include <cmath>

namespace tw {

PatchGrid::PatchGrid(const Viewport& shown) : viewport(shown) {
    if (viewport.zoom == std::floor(viewport.zoom) && viewport.zoom <= patch_side) {
        // Doubling the zoom keeps patches in step with the usual sizes of tiles.
        grain = static_cast<int>(viewport.zoom);
        const int least = patch_side;
        for (patch_side = grain; patch_side < least;) patch_side *= 2;
    }
    const int side = block_side();
    const BlockPlace scroll{std::llround(viewport.origin.x * viewport.zoom),
                            std::llround(viewport.origin.y * viewport.zoom)};
    first = {floor_div(scroll.x, side), floor_div(scroll.y, side)};
    first_corner = {static_cast<int>(first.x * side - scroll.x), static_cast<int>(first.y * side - scroll.y)};
    blocks = {(viewport.size.width + 2 * side - 2) / side, (viewport.size.height + 2 * side - 2) / side};
}

Patches PatchGrid::touched_by(PixelRect area) const {
    area = area.intersection({0, 0, block_side(), block_side()});
    if (area.empty()) return 0;
    const auto bits = [](int from, int to) { return (~Patches{0} >> (63 - to + from)) << from; };
    constexpr Patches first_column = 0x0101'0101'0101'0101;
    const Patches columns = bits(area.x / patch_side, (area.right() - 1) / patch_side) * first_column;
    return columns &
           bits(area.y / patch_side * patches_across, ((area.bottom() - 1) / patch_side + 1) * patches_across - 1);
}

template <class Visit>
void PatchSet::for_each_block(PixelRect area, Visit visit) const {
    if (area.empty()) return;
    const int side = grid_.block_side();
    area = area.moved(grid_.first_corner * -1);
    for (int row = area.y / side; row * side < area.bottom(); ++row) {
        for (int column = area.x / side; column * side < area.right(); ++column) {
            visit(index(column, row), grid_.touched_by(area.moved(Pixel{column, row} * -side)));
        }
    }
}

PixelRect PatchSet::pixels_of(const Quad& quad) const {
    return covered_pixels(quad.box().grown(quad.upright() ? 0 : 1), grid_.viewport.size);
}

void PatchSet::reset(const PatchGrid& grid) {
    grid_ = grid;
    patches_.assign(static_cast<std::size_t>(grid.blocks.area()), 0);
    around_ = {};
}

void PatchSet::add(const Quad& quad) {
    const PixelRect area = pixels_of(quad);
    around_ = around_.united(area);
    for_each_block(area, [&](std::size_t block, Patches touched) { patches_[block] |= touched; });
}

void PatchSet::invert() {
    const Size screen = grid_.viewport.size;
    for_each_block({0, 0, screen.width, screen.height},
                   [&](std::size_t block, Patches shown) { patches_[block] ^= shown; });
}

bool PatchSet::touches(const Quad& quad) const {
    Patches shared = 0;
    for_each_block(pixels_of(quad), [&](std::size_t block, Patches touched) { shared |= patches_[block] & touched; });
    return shared != 0;
}

Viewport PatchSet::viewport() const {
    if (around_.empty()) return {};
    const Viewport& whole = grid_.viewport;
    const PixelRect area = around_.grown(grid_.patch_side).intersection({0, 0, whole.size.width, whole.size.height});
    return {{area.width, area.height}, whole.to_world({1.0 * area.x, 1.0 * area.y}), whole.zoom};
}

}  // namespace tw
