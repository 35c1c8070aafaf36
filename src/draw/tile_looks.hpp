#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include <tilewalk/draw/pictures.hpp>
#include <tilewalk/map/map.hpp>
#include <tilewalk/map/placement.hpp>

namespace tw {

/// What a tile shows at one moment.
struct TileLook {
    static constexpr std::int64_t for_ever = INT64_MAX;

    TileRef tile;
    std::int64_t since = INT64_MIN;  ///< The times between which it looks like this.
    std::int64_t until = for_ever;
    bool tinted = false;
    const Tileset* tileset = nullptr;
    Size size;  ///< Of the tile's own picture.
    Sprite sprite;
    Placement in_cell;  ///< Relative to a cell's anchor.

    [[nodiscard]] TileShape shape() const {
        return {*tileset, size, {sprite.area.width, sprite.area.height}, tile.flip()};
    }
};

/// Finds the pictures of one map's tiles, and remembers the latest answers.
class TileLooks {
public:
    TileLooks(const Map& map, Pictures pictures);

    /// Reads the pictures of a tile and of its animation, and calls `visit(look)` for each frame.
    template <class Visit>
    Result<> each_frame(TileRef tile, Visit visit) {
        const std::optional<TileInSet> found = map_.find_tile(tile);
        const auto visit_frame = [&](int id) { return look_up(tile, found, id).transform(visit); };
        if (!found || found->tile == nullptr || found->tile->animation.empty())
            return visit_frame(found ? found->id : 0);
        for (const Frame& frame : found->tile->animation) {
            if (Result<> visited = visit_frame(frame.tile); !visited) return visited;
        }
        return {};
    }

    /// The look lasts until the next call. `tile` must not be empty.
    const TileLook& get(TileRef tile, std::int64_t milliseconds, bool tinted) {
        std::uint16_t& index = index_of_slot_[slot_of(tile, tinted)];
        if (index == 0) {
            index = static_cast<std::uint16_t>(recent_.size());
            recent_.emplace_back();
        }
        TileLook& look = recent_[index];
        if (look.tile != tile || look.tinted != tinted || milliseconds < look.since || milliseconds >= look.until) {
            look = resolve(tile, milliseconds, tinted);
        }
        return look;
    }

    /// The picture to draw in place of `image` on a tinted layer. Tiled tints translucent pixels as if they lay on
    /// white.
    const std::shared_ptr<const Image>& for_tinting(const std::shared_ptr<const Image>& image);

private:
    /// The table of recent tiles has this many slots.
    static constexpr std::size_t slots = 2048;
    [[nodiscard]] static std::size_t slot_of(TileRef tile, bool tinted) {
        const Flip flip = tile.flip();
        const unsigned variant =
            (flip.horizontal ? 1 : 0) + (flip.vertical ? 2 : 0) + (flip.diagonal ? 4 : 0) + (tinted ? 8 : 0);
        return (static_cast<unsigned>(tile.gid()) + variant * 633) % slots;
    }

    Result<TileLook> look_up(TileRef tile, const std::optional<TileInSet>& found, int frame_id);
    TileLook resolve(TileRef tile, std::int64_t milliseconds, bool tinted);
    TileLook missing(TileRef tile);

    const Map& map_;
    Pictures pictures_;
    std::array<std::uint16_t, slots> index_of_slot_{};  // In `recent_`, or 0 until the slot is first used.
    std::vector<TileLook> recent_;
    std::map<std::shared_ptr<const Image>, std::shared_ptr<const Image>> tintable_;
    Tileset no_tileset_;
    std::shared_ptr<const Image> red_cross_;
};

}  // namespace tw
