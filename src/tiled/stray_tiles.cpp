#include "stray_tiles.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace tw::tiled {
namespace {

/// Written without an early exit, so that it is vectorised.
bool any_above(std::span<const TileRef> cells, int gid) {
    int above = 0;
    for (const TileRef tile : cells) above |= gid - tile.gid();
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

void warn_of_strays(const Map& map, int last_unbroken, const Layer& layer, Node node) {
    const TileLayer& tiles = *layer.tiles();
    const auto in_doubt = [&](const TileLayer::Block& block) { return any_above(block.cells, last_unbroken); };
    if (std::ranges::none_of(tiles.blocks(tiles.bounds()), in_doubt)) return;

    std::array<std::pair<int, bool>, 1024> verdicts{};  // By gid; most layers use few.
    std::int64_t count = 0;
    Cell first;
    tiles.for_each([&](Cell cell, TileRef tile) {
        auto& [gid, stray] = verdicts[tile.gid() % verdicts.size()];
        if (std::exchange(gid, tile.gid()) != tile.gid()) stray = is_stray(map, tile);
        if (stray && count++ == 0) first = cell;
    });
    if (count == 0) return;
    node.warn(fmt::format("cell ({}, {}) of layer {} has tile id {}, which is in no tileset{}", first.x, first.y,
                          in_quotes(layer.name), tiles.at(first).gid(),
                          count > 1 ? fmt::format(" ({} such cells in all)", count) : ""));
}

}  // namespace tw::tiled
