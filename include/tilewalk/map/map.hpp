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

/// The order in which an orthogonal map's tiles are drawn: along each row, and then from row to row.
enum class RenderOrder { right_down, right_up, left_down, left_up };

/// A tileset as one map uses it. Maps share the tileset itself.
struct MapTileset {
    int first_gid = 1;                       ///< The gid of its tile 0 in this map.
    std::shared_ptr<const Tileset> tileset;  ///< Never null.

    /// Compares the tilesets' contents, not their addresses.
    bool operator==(const MapTileset& other) const;
};

/// A tile, found in its tileset.
struct TileInSet {
    std::size_t tileset_index = 0;     ///< In `Map::tilesets`.
    const Tileset* tileset = nullptr;  ///< Never null; the map keeps it alive.
    int id = 0;                        ///< Within that tileset, from 0. It may be past the last tile.
    const Tile* tile = nullptr;        ///< Null if the tileset says nothing about it.
};

/// A Tiled map, loaded or built in code. Pointers into it last until the vector that holds their target changes.
struct Map {
    std::filesystem::path file;  ///< As the loader was given it. Warps are relative to its folder.
    std::string class_name;      ///< Empty if it has none.
    Projection projection;       ///< Its size, and the shape of its cells.
    bool infinite = false;       ///< Its tile layers grow in blocks, and `bounds` gives its extent.
    RenderOrder render_order = RenderOrder::right_down;  ///< It shows only where tiles overlap.
    std::optional<Color> background;                     ///< Absent if the file gives none.
    WorldPoint parallax_origin;                          ///< With the view centred here, parallax shifts no layer.
    std::vector<MapTileset> tilesets;                    ///< Sorted by first gid.
    std::vector<Layer> layers;    ///< All of them, from the bottom up; a group comes before its members.
    Properties properties;        ///< With its class's defaults.
    std::vector<Error> warnings;  ///< What is wrong with the file but did not stop it from loading.
    /// The files that it was loaded from, sorted: its own, tilesets, templates and project. Pictures are not read.
    std::vector<std::filesystem::path> sources;

    /// Appends a tileset after the ids of the others, and returns the gid of its first tile.
    Receipt<int> add_tileset(std::shared_ptr<const Tileset> tileset);
    /// Puts a layer on top, from one gid for each cell of `projection.size`, row by row. 0 is an empty cell.
    Receipt<> add_tile_layer(std::string name, std::span<const int> gids);

    /// The tile's tileset and definition; nothing for an empty cell or a gid below every tileset.
    [[nodiscard]] std::optional<TileInSet> find_tile(TileRef tile) const;

    /// @{ The first layer or object that matches exactly, or null. Each call looks through the map.
    [[nodiscard]] const Layer* find_layer(std::string_view name) const;
    [[nodiscard]] const Layer* find_layer(int id) const;
    [[nodiscard]] const Object* find_object(std::string_view name) const;
    [[nodiscard]] const Object* find_object(int id) const;
    /// @}
    /// @{ All whose class is exactly that, in the order of the file.
    [[nodiscard]] std::vector<const Layer*> layers_of_class(std::string_view wanted) const;
    [[nodiscard]] std::vector<const Object*> objects_of_class(std::string_view wanted) const;
    /// @}

    /// A layer's style combined with its groups': offsets add; opacity, tint and parallax multiply.
    [[nodiscard]] LayerStyle style_of(const Layer& layer) const;

    /// The map's cells. For an infinite map, the smallest rectangle around the blocks that hold a tile, or one cell.
    [[nodiscard]] CellRect bounds() const;

    /// The outline of an object as drawn, turned and aligned, without its layer's offset.
    /// A tile object gives the four corners of its picture, and a point gives itself.
    [[nodiscard]] std::vector<WorldPoint> outline_of(const Object& object) const;
};

}  // namespace tw
