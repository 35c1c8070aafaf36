#include "still_blocks.hpp"

#include <algorithm>
#include <utility>

namespace tw {
namespace {

/// The pixels of a block that an area touches, which is given from the block's corner.
PixelRect touched_pixels(ScreenRect area, int side) { return covered_pixels(area.grown(0.25), {side, side}); }

}  // namespace

void Baker::set_style(Color background, const PaintOptions& paint) {
    background_ = background;
    paint_ = paint;
    paint_.animated = &animated_;
}

std::span<const Animated> Baker::bake(const PatchGrid& grid, BlockPlace block, PixelRect area, Pass before,
                                      Image& image) {
    const BlockPlace corner = block * grid.block_side() + BlockPlace{area.x, area.y};
    const double zoom = grid.viewport.zoom;
    const Viewport viewport{
        {area.width, area.height}, {static_cast<double>(corner.x) / zoom, static_cast<double>(corner.y) / zoom}, zoom};
    animated_.clear();
    pile_.begin(viewport, background_);
    layers_.draw(pile_, viewport, {.to = before}, paint_);
    pile_.lift();
    pile_.put_back({});
    rasterizer_.draw_into(image, area.corner(), pile_.canvas().list(), grid.grain);
    return animated_;
}

void StillBlocks::Block::set_until(Patches patches, std::int64_t time) {
    if (patches != 0) soonest = std::min(soonest, time);
    for (; patches != 0; patches &= patches - 1) {
        std::int64_t& own = until[std::countr_zero(patches)];
        own = std::min(own, time);
    }
}

void StillBlocks::Block::expire(std::int64_t now) {
    if (now < soonest) return;
    soonest = INT64_MAX;
    for (std::size_t patch = 0; patch < until.size(); ++patch) {
        if (until[patch] > now) soonest = std::min(soonest, until[patch]);
        if (until[patch] <= now) fresh &= ~(Patches{1} << patch);
    }
}

std::size_t StillBlocks::bytes_for(const PatchGrid& grid) {
    return static_cast<std::size_t>(grid.blocks.area()) * grid.block_side() * grid.block_side() * sizeof(Color);
}

std::size_t StillBlocks::bytes() const { return blocks_.size() * side_ * side_ * sizeof(Color); }

void StillBlocks::spoil(const PatchGrid& grid, WorldRect area) {
    const double zoom = grid.viewport.zoom;
    const ScreenRect zoomed{area.x * zoom, area.y * zoom, area.width * zoom, area.height * zoom};
    for (Block& block : blocks_) {
        const ScreenPoint corner{static_cast<double>(block.place.x * side_),
                                 static_cast<double>(block.place.y * side_)};
        block.fresh &= ~grid.touched_by(touched_pixels(zoomed.moved(corner * -1), side_));
    }
}

void StillBlocks::spoil_all() {
    for (Block& block : blocks_) block.fresh = 0;
}

// All the memory is taken now, the back end's too, so that no later frame needs more.
void StillBlocks::lay_out(Canvas& canvas, const PatchGrid& grid) {
    count_ = grid.blocks;
    side_ = grid.block_side();
    blocks_.assign(static_cast<std::size_t>(count_.area()), {});
    const Image blank({side_, side_}, black);
    for (Block& block : blocks_) {
        block.image = std::make_shared<Image>(blank);
        canvas.texture(block.image, true);
    }
}

StillBlocks::Block& StillBlocks::block_at(BlockPlace place) {
    const auto wrapped = [](std::int64_t index, int count) { return index - floor_div(index, count) * count; };
    Block& block = blocks_[static_cast<std::size_t>(wrapped(place.y, count_.height) * count_.width +
                                                    wrapped(place.x, count_.width))];
    if (std::exchange(block.place, place) != place) block.fresh = 0;
    return block;
}

void StillBlocks::refresh(Canvas& canvas, const PatchGrid& grid, Block& block, Patches wanted, Baker& baker) const {
    block.expire(baker.now());
    grid.for_each_area(wanted & ~block.fresh, [&](PixelRect area) {
        const Patches baked = grid.touched_by(area);
        for (Patches each = baked; each != 0; each &= each - 1) block.until[std::countr_zero(each)] = INT64_MAX;
        for (const Animated& tile : baker.bake(grid, block.place, area, before_, *block.image)) {
            const PixelRect pixels = touched_pixels(tile.area.moved({1.0 * area.x, 1.0 * area.y}), side_);
            block.set_until(baked & grid.touched_by(pixels), tile.until);
        }
        block.fresh |= baked;
        canvas.changed(block.image, area);
    });
}

void StillBlocks::draw(Canvas& canvas, const PatchSet& wanted, Pass before, Baker& baker) {
    const PatchGrid& grid = wanted.grid();
    if (count_ != grid.blocks || side_ != grid.block_side()) lay_out(canvas, grid);
    if (std::exchange(before_, before) != before) spoil_all();
    for (int row = 0; row < count_.height; ++row) {
        for (int column = 0; column < count_.width; ++column) {
            const Patches patches = wanted.of_block(column, row);
            if (patches == 0) continue;
            Block& block = block_at(grid.first + BlockPlace{column, row});
            refresh(canvas, grid, block, patches, baker);
            const TextureId texture = canvas.texture(block.image, true);
            grid.for_each_area(patches, [&](PixelRect area) {
                const Pixel corner = grid.corner_of(column, row) + area.corner();
                canvas.draw(texture,
                            {{1.0 * corner.x, 1.0 * corner.y}, {1.0 * area.width, 0}, {0, 1.0 * area.height}, area});
            });
        }
    }
}

}  // namespace tw
