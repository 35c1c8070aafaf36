#include "still_picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tw {
namespace {

/// Patches are baked in blocks of at most this many a side, which stay in the processor's cache.
constexpr int block_patches = 10;

/// How far rounding may put a picture's edge from where it was worked out to be, in pixels.
constexpr double slack = 0.25;

}  // namespace

void Baker::set_style(Color background, const PaintOptions& paint) {
    background_ = background;
    paint_ = paint;
    paint_.animated = &animated_;
}

std::span<const Animated> Baker::bake(const PatchGrid& grid, PatchRect patches, Pass before, Image& image,
                                      Pixel corner) {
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
    rasterizer_.draw_into(image, corner, pile_.canvas().list(), grid.grain);
    return animated_;
}

Patch StillPicture::wrapped(PatchPlace place) const {
    const auto wrap = [](std::int64_t index, int count) {
        return static_cast<int>(index - floor_div(index, count) * count);
    };
    return {wrap(place.x, count_.width), wrap(place.y, count_.height)};
}

void StillPicture::spoil(const PatchGrid& grid, WorldRect area) {
    const auto patch_at = [&](double at, double margin) {
        return std::llround(std::floor((at * grid.viewport.zoom + margin) / grid.side));
    };
    const PatchPlace first{patch_at(area.x, -slack), patch_at(area.y, -slack)};
    const PatchPlace last{patch_at(area.right(), slack), patch_at(area.bottom(), slack)};
    for (std::int64_t y = first.y; y <= std::min(last.y, first.y + count_.height - 1); ++y) {
        for (std::int64_t x = first.x; x <= std::min(last.x, first.x + count_.width - 1); ++x) {
            Content& content = content_at(wrapped({x, y}));
            const auto [column, row] = content.place;
            if (column >= first.x && column <= last.x && row >= first.y && row <= last.y) content = {};
        }
    }
}

void StillPicture::spoil_all() { std::ranges::fill(contents_, Content{}); }

void StillPicture::bake(Canvas& canvas, const PatchGrid& grid, PatchRect patches, Patch shift, Baker& baker) {
    for_each_patch(patches, [&](Patch patch) { content_at(patch + shift) = {grid.place_of(patch), INT64_MAX}; });
    const PixelRect area = grid.pixels_of(patches.moved(shift)).moved(grid.first_corner * -1);
    const Pixel on_screen = grid.pixels_of(patches).corner();
    for (const Animated& tile : baker.bake(grid, patches, before_, *image_, area.corner())) {
        const PixelRect pixels = covered_pixels(tile.area.grown(slack), {area.width, area.height});
        for_each_patch(grid.touched_by(pixels.moved(on_screen)), [&](Patch patch) {
            std::int64_t& until = content_at(patch + shift).until;
            until = std::min(until, tile.until);
        });
    }
    canvas.changed(image_, area);
}

void StillPicture::refresh(Canvas& canvas, const PatchSet& wanted, PatchRect part, Patch shift, Baker& baker) {
    const PatchGrid& grid = wanted.grid();
    for_each_patch(part, [&](Patch patch) {
        const Content& content = content_at(patch + shift);
        if (wanted.holds(patch) && (content.until <= baker.now() || content.place != grid.place_of(patch)))
            stale_.add(patch);
    });
    stale_.take(part, [&](PatchRect patches) {
        for (int y = patches.y; y < patches.bottom(); y += block_patches) {
            for (int x = patches.x; x < patches.right(); x += block_patches) {
                bake(canvas, grid, patches.intersection({x, y, block_patches, block_patches}), shift, baker);
            }
        }
    });
}

void StillPicture::draw(Canvas& canvas, const PatchSet& wanted, Pass before, Baker& baker) {
    const PatchGrid& grid = wanted.grid();
    if (size() != size_for(grid) || count_ != grid.count) {
        image_ = std::make_shared<Image>(size_for(grid), black);
        count_ = grid.count;
        contents_.assign(static_cast<std::size_t>(count_.area()), {});
    }
    if (std::exchange(before_, before) != before) spoil_all();
    stale_.reset(grid);
    undrawn_ = wanted;

    // The picture's edges cut the screen into four parts.
    const Patch start = wrapped(grid.first);
    const PatchRect all{0, 0, count_.width, count_.height};
    for (const Patch lap : {Patch{}, Patch{all.width, 0}, Patch{0, all.height}, Patch{all.width, all.height}}) {
        const Patch shift = start - lap;
        const PatchRect part = all.intersection(all.moved(shift * -1));
        refresh(canvas, wanted, part, shift, baker);
        undrawn_.take(part, [&](PatchRect patches) {
            const PixelRect area = grid.pixels_of(patches);
            canvas.draw(canvas.texture(image_, true),
                        {{1.0 * area.x, 1.0 * area.y},
                         {1.0 * area.width, 0},
                         {0, 1.0 * area.height},
                         grid.pixels_of(patches.moved(shift)).moved(grid.first_corner * -1)});
        });
    }
}

}  // namespace tw
