#include "tile_looks.hpp"

#include <algorithm>

namespace tw {
namespace {

Image make_red_cross(Size tile_size) {
    constexpr Color red{255, 0, 0};
    constexpr int largest = 256;
    const int right = std::clamp(tile_size.width, 2, largest) - 1;
    const int bottom = std::clamp(tile_size.height, 2, largest) - 1;
    Image image({right + 1, bottom + 1}, black.with_alpha(128));
    const int steps = std::max(right, bottom);
    for (int step = 0; step <= steps; ++step) {
        const int x = (step * right + steps / 2) / steps;
        const int y = (step * bottom + steps / 2) / steps;
        for (const Pixel pixel : {Pixel{x, 0}, {x, bottom}, {0, y}, {right, y}, {x, y}, {right - x, y}}) {
            image.at(pixel) = red;
        }
    }
    // Tiled's pen leaves the corners a little faint.
    for (const Pixel corner : {Pixel{0, 0}, {right, 0}, {0, bottom}}) image.at(corner).a = 223;
    image.at({right, bottom}) = {238, 0, 0, 239};
    return image;
}

bool is_translucent(Color pixel) { return pixel.a != 0 && pixel.a != 255; }

Image with_colors_on_white(Image image) {
    for (Color& pixel : image.pixels()) {
        const Color weighted = pixel * Color{pixel.a, pixel.a, pixel.a};
        const auto on_white = [&](int channel) { return static_cast<std::uint8_t>(channel + 255 - pixel.a); };
        pixel = {on_white(weighted.r), on_white(weighted.g), on_white(weighted.b), pixel.a};
    }
    return image;
}

/// Finds when the frame that shows at a time began, and when it ends.
void set_times(TileLook& look, std::span<const Frame> animation, std::int64_t milliseconds) {
    std::int64_t period = 0;
    for (const Frame& frame : animation) period += std::max(frame.milliseconds, 0);
    if (period == 0) return;
    look.until = floor_div(milliseconds, period) * period;
    for (auto frame = animation.begin(); look.until <= milliseconds; ++frame) {
        look.since = look.until;
        look.until += std::max(frame->milliseconds, 0);
    }
}

}  // namespace

TileLooks::TileLooks(const Map& map, Pictures pictures) : map_(map), pictures_(std::move(pictures)), recent_(1) {
    recent_.reserve(slots + 1);  // Left untouched, this costs a world of many small maps nothing.
}

const std::shared_ptr<const Image>& TileLooks::for_tinting(const std::shared_ptr<const Image>& image) {
    const auto [entry, is_new] = tintable_.try_emplace(image, image);
    if (is_new && std::ranges::any_of(image->pixels(), is_translucent)) {
        entry->second = std::make_shared<const Image>(with_colors_on_white(*image));
    }
    return entry->second;
}

Result<TileLook> TileLooks::look_up(TileRef tile, const std::optional<TileInSet>& found, int frame_id) {
    if (!found) return missing(tile);
    const Result<Sprite> own = pictures_.tile(*found->tileset, found->id);
    if (!own) return fail(own.error());
    const Result<Sprite> frame = frame_id == found->id ? own : pictures_.tile(*found->tileset, frame_id);
    if (!frame) return fail(frame.error());
    if (!frame->image) return missing(tile);

    const PixelRect area = own->image ? own->area : frame->area;
    TileLook look{.tile = tile, .tileset = found->tileset, .size = {area.width, area.height}, .sprite = *frame};
    look.in_cell = place_tile(map_.projection, look.shape());
    return look;
}

TileLook TileLooks::resolve(TileRef tile, std::int64_t milliseconds, bool tinted) {
    const std::optional<TileInSet> found = map_.find_tile(tile);
    const Tile* animated = found && found->tile != nullptr && !found->tile->animation.empty() ? found->tile : nullptr;
    const int own_id = found ? found->id : 0;
    const int frame_id = animated != nullptr ? animated->frame_at(milliseconds) : own_id;

    Result<TileLook> readable = look_up(tile, found, frame_id);
    TileLook look = readable ? std::move(*readable) : missing(tile);
    if (animated != nullptr) set_times(look, animated->animation, milliseconds);
    look.tinted = tinted;
    if (tinted) look.sprite.image = for_tinting(look.sprite.image);
    return look;
}

TileLook TileLooks::missing(TileRef tile) {
    const Size size = map_.projection.tile_size;
    if (!red_cross_) red_cross_ = std::make_shared<const Image>(make_red_cross(size));
    return {.tile = tile,
            .tileset = &no_tileset_,
            .size = size,
            .sprite = {red_cross_, red_cross_->bounds()},
            .in_cell = place_tile(map_.projection, {no_tileset_, size, size, {}})};
}

}  // namespace tw
