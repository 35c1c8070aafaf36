#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tilewalk/base/result.hpp>
#include <tilewalk/map/layer.hpp>
#include <tilewalk/map/projection.hpp>
#include <tilewalk/map/tileset.hpp>

namespace tw {

enum class RenderOrder { right_down, right_up, left_down, left_up };

/// A tileset as one map uses it. Maps share the tileset itself.
struct MapTileset {
    int first_gid = 1;
    std::shared_ptr<const Tileset> tileset;

    /// Compares the tilesets' contents, not their addresses.
    bool operator==(const MapTileset& other) const;
};

/// A tile, found in its tileset.
struct TileInSet {
    std::size_t tileset_index = 0;  ///< In `Map::tilesets`.
    const Tileset* tileset = nullptr;
    int id = 0;
    const Tile* tile = nullptr;  ///< Null if the tileset says nothing about it.
};

/// A Tiled map, loaded or built in code. Pointers into it last until the vector that holds their target changes.
struct Map {
    std::filesystem::path file;
    std::string class_name;
    Projection projection;
    bool infinite = false;
    RenderOrder render_order = RenderOrder::right_down;
    std::optional<Color> background;
    WorldPoint parallax_origin;
    std::vector<MapTileset> tilesets;  ///< Sorted by first gid.
    std::vector<Layer> layers;         ///< All of them, from the bottom up; a group comes before its members.
    Properties properties;
    std::vector<Error> warnings;  ///< What is wrong with the file but did not stop it from loading.
    /// The files that it was loaded from, sorted: its own, tilesets, templates and project. Pictures are not read.
    std::vector<std::filesystem::path> sources;

    /// Appends a tileset after the ids of the others, and returns the gid of its first tile.
    Receipt<int> add_tileset(std::shared_ptr<const Tileset> tileset);
    /// Puts a layer on top, from one gid for each cell of `projection.size`, row by row. 0 is an empty cell.
    Receipt<> add_tile_layer(std::string name, std::span<const int> gids);

    /// The tile's tileset and definition; nothing for an empty cell or a gid below every tileset.
    [[nodiscard]] std::optional<TileInSet> find_tile(TileRef tile) const;

    /// The first layer or object that matches exactly, or null.
    [[nodiscard]] const Layer* find_layer(std::string_view name) const;
    [[nodiscard]] const Layer* find_layer(int id) const;
    [[nodiscard]] const Object* find_object(std::string_view name) const;
    [[nodiscard]] const Object* find_object(int id) const;
    [[nodiscard]] std::vector<const Layer*> layers_of_class(std::string_view wanted) const;
    [[nodiscard]] std::vector<const Object*> objects_of_class(std::string_view wanted) const;

    /// A layer's style combined with its groups': offsets add; opacity, tint and parallax multiply.
    [[nodiscard]] LayerStyle style_of(const Layer& layer) const;

    /// The map's cells. For an infinite map, the smallest rectangle around the blocks that hold a tile, or one cell.
    [[nodiscard]] CellRect bounds() const;

    /// The outline of an object as drawn, turned and aligned, without its layer's offset.
    /// A tile object gives the four corners of its picture, and a point gives itself.
    [[nodiscard]] std::vector<WorldPoint> outline_of(const Object& object) const;
};

}  // namespace tw
