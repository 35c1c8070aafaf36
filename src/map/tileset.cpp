#include <algorithm>
#include <limits>

#include <tilewalk/map/tileset.hpp>

namespace tw {

int Tile::frame_at(std::int64_t milliseconds) const {
    if (animation.empty()) return id;
    std::int64_t period = 0;
    for (const Frame& frame : animation) period += std::max(frame.milliseconds, 0);
    if (period == 0) return animation.front().tile;

    std::int64_t left = (milliseconds % period + period) % period;
    for (const Frame& frame : animation) {
        left -= std::max(frame.milliseconds, 0);
        if (left < 0) return frame.tile;
    }
    return animation.back().tile;
}

const Tile* Tileset::find_tile(int id) const {
    const auto found = std::ranges::lower_bound(tiles, id, {}, &Tile::id);
    return found != tiles.end() && found->id == id ? &*found : nullptr;
}

std::optional<int> Tileset::id_count() const {
    std::int64_t count = std::max(tile_count, 0);
    if (image) {
        const auto tiles_along = [&](std::int64_t pixels, std::int64_t side) -> std::int64_t {
            if (side <= 0 || spacing < 0 || margin < 0) return 0;
            return std::max<std::int64_t>(0, (pixels - margin + spacing) / (side + spacing));
        };
        count = std::max(count, tiles_along(image->declared_size.width, tile_size.width) *
                                    tiles_along(image->declared_size.height, tile_size.height));
        if (count == 0) return std::nullopt;
    }
    if (!tiles.empty()) count = std::max(count, std::int64_t{tiles.back().id} + 1);
    return static_cast<int>(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
}

}  // namespace tw
