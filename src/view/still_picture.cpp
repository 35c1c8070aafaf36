#include "still_picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tw {
namespace {

/// Patches are baked in blocks of about this many, which stay in the processor's cache. A block is as wide as it can
/// be, because long rows of pixels are quicker to copy.
constexpr int block_patches = 100;

/// How far rounding may put a picture's edge from where it was worked out to be, in pixels.
constexpr double slack = 0.25;

}  // namespace

std::size_t StillPicture::most_bytes(const PatchGrid& grid) {
    return static_cast<std::size_t>(grid.count.area()) * grid.side * grid.side * sizeof(Color);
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

void StillPicture::start(const PatchGrid& grid, int shrink) {
    count_ = grid.count;
    side_ = grid.side;
    grain_ = grid.grain;
    shrink_ = shrink;
    image_ = std::make_shared<Image>(Size{count_.width * side_ / shrink, count_.height * side_ / shrink}, black);
    contents_.assign(static_cast<std::size_t>(count_.area()), {});
}

template <class Visit>
void StillPicture::for_each_part(const PatchGrid& grid, Visit visit) const {
    const Patch first = wrapped(grid.first);
    const PatchRect all{0, 0, count_.width, count_.height};
    for (const Patch lap : {Patch{}, Patch{all.width, 0}, Patch{0, all.height}, Patch{all.width, all.height}}) {
        const Patch shift = first - lap;
        if (const PatchRect part = all.intersection(all.moved(shift * -1)); !part.empty()) visit(part, shift);
    }
}

PixelRect StillPicture::pixels_of(PatchRect in_picture) const {
    const int side = side_ / shrink_;
    return {in_picture.x * side, in_picture.y * side, in_picture.width * side, in_picture.height * side};
}

bool StillPicture::bake(Canvas& canvas, const PatchGrid& grid, PatchRect patches, Patch shift, Baker& baker) {
    const PixelRect area = pixels_of(patches.moved(shift));
    if (!baker.bake(grid, patches, before_, *image_, area.corner(), shrink_)) return false;
    canvas.changed(image_, area);

    for_each_patch(patches, [&](Patch patch) { content_at(patch + shift) = {grid.place_of(patch), INT64_MAX}; });
    const PixelRect on_screen = grid.pixels_of(patches);
    for (const Animated& tile : baker.animated()) {
        const PixelRect pixels = covered_pixels(tile.area.grown(slack), {on_screen.width, on_screen.height});
        for_each_patch(grid.touched_by(pixels.moved(on_screen.corner())), [&](Patch patch) {
            std::int64_t& until = content_at(patch + shift).until;
            until = std::min(until, tile.until);
        });
    }
    return true;
}

bool StillPicture::refresh(Canvas& canvas, const PatchSet& wanted, Baker& baker) {
    const PatchGrid& grid = wanted.grid();
    stale_.reset(grid);
    bool fine_enough = true;
    for_each_part(grid, [&](PatchRect part, Patch shift) {
        wanted.for_each(part, [&](Patch patch) {
            const Content& content = content_at(patch + shift);
            if (content.until <= baker.now() || content.place != grid.place_of(patch)) stale_.add(patch);
        });
        stale_.take(part, [&](PatchRect patches) {
            const int rows = std::max(1, block_patches / patches.width);
            for (int y = patches.y; y < patches.bottom() && fine_enough; y += rows)
                fine_enough =
                    bake(canvas, grid, patches.intersection({patches.x, y, patches.width, rows}), shift, baker);
        });
    });
    return fine_enough;
}

void StillPicture::draw(Canvas& canvas, const PatchSet& wanted, Pass before, Baker& baker) {
    const PatchGrid& grid = wanted.grid();
    if (!suits(grid)) start(grid, grid.grain);
    if (std::exchange(before_, before) != before) spoil_all();
    while (!refresh(canvas, wanted, baker)) start(grid, 1);

    undrawn_ = wanted;
    for_each_part(grid, [&](PatchRect part, Patch shift) {
        undrawn_.take(part, [&](PatchRect patches) {
            const PixelRect area = grid.pixels_of(patches);
            canvas.draw(canvas.texture(image_, {.opaque = true, .zoom = shrink_}), {{1.0 * area.x, 1.0 * area.y},
                                                                                    {1.0 * area.width, 0},
                                                                                    {0, 1.0 * area.height},
                                                                                    pixels_of(patches.moved(shift))});
        });
    });
}

}  // namespace tw
