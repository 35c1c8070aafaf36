#include "stray_tiles.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tw::tiled {
namespace {

/// Written without an early exit, so that it is vectorised.
bool any_above(std::span<const TileRef> cells, int gid) {
    int above = 0;
    for (const TileRef& tile : cells) above |= gid - tile.gid();
    return above < 0;
}

}  // namespace

bool is_stray(const Map& map, TileRef tile) {
    if (tile.empty()) return false;
    const auto found = map.find_tile(tile);
    if (!found) return true;
    if (!found->tileset->image) return found->tile == nullptr;
    return found->id >= found->tileset->id_count().value_or(TileRef::max_gid);
}

int last_unbroken_gid(const Map& map) {
    std::int64_t last = 0;
    for (const auto& [first_gid, tileset] : map.tilesets) {
        if (first_gid > last + 1) break;
        const std::vector<Tile>& tiles = tileset->tiles;
        const auto has_no_gap_before = [&](const Tile& tile) { return tile.id == &tile - tiles.data(); };
        const std::int64_t count = tileset->image
                                       ? tileset->id_count().value_or(TileRef::max_gid)
                                       : std::ranges::partition_point(tiles, has_no_gap_before) - tiles.begin();
        last = first_gid + count - 1;
    }
    return static_cast<int>(std::min<std::int64_t>(last, TileRef::max_gid));
}

std::optional<Strays> find_strays(const Map& map, int last_unbroken, const TileLayer& tiles) {
    const auto in_doubt = [&](const TileLayer::Block& block) { return any_above(block.cells, last_unbroken); };
    if (std::ranges::none_of(tiles.blocks(tiles.bounds()), in_doubt)) return std::nullopt;

    std::array<std::pair<int, bool>, 1024> verdicts{};  // By gid; most layers use few.
    Strays strays;
    tiles.for_each([&](Cell cell, TileRef tile) {
        auto& [gid, stray] = verdicts[tile.gid() % verdicts.size()];
        if (std::exchange(gid, tile.gid()) != tile.gid()) stray = is_stray(map, tile);
        if (stray && strays.count++ == 0) strays.first = cell;
    });
    return strays.count > 0 ? std::optional(strays) : std::nullopt;
}

}  // namespace tw::tiled
