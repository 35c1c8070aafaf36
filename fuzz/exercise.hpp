#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <tilewalk/tiled/load.hpp>

namespace tw::fuzz {

inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

inline void exercise(const Map& map) {
    require(std::ranges::is_sorted(map.tilesets, {}, &MapTileset::first_gid), "tilesets are sorted");
    for (const MapTileset& used : map.tilesets) {
        require(std::ranges::is_sorted(used.tileset->tiles, {}, &Tile::id), "tiles are sorted");
        for (const Tile& tile : used.tileset->tiles) static_cast<void>(tile.frame_at(12'345));
    }
    static_cast<void>(map.bounds());
    for (const Layer& layer : map.layers) {
        require(!layer.parent || map.layers.at(*layer.parent).is_group(), "a parent is a group");
        require(map.style_of(layer).opacity <= 1, "opacity is at most 1");
        require(std::ranges::is_sorted(layer.properties, {}, &Property::name), "properties are sorted");
    }
}

/// Loads a file, and checks what a load promises whether it succeeds or not.
inline void exercise(MapLoader& loader, const std::filesystem::path& file) {
    const Result<TiledFile> loaded = loader.load_any(file);
    if (!loaded) {
        const Error& error = loaded.error();
        require(!error.cause.empty() && !error.file.empty() && error.line > 0,
                "an error has a file, a line and a cause");
    } else if (const Map* map = std::get_if<Map>(&*loaded)) {
        exercise(*map);
    }
}

}  // namespace tw::fuzz
