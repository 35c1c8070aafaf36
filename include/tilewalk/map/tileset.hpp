#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <tilewalk/map/object.hpp>

namespace tw {

/// A picture that a map refers to. Loading a map never opens it.
struct ImageRef {
    std::filesystem::path file;  ///< As the file source can read it; empty for an embedded picture.
    std::string embedded;        ///< The picture file's bytes, if it is embedded.
    Size declared_size;          ///< May be absent (0) or out of date.
    std::optional<Color> color_key;
    bool operator==(const ImageRef&) const = default;
};

struct Frame {
    int tile = 0;  ///< An id in the same tileset.
    int milliseconds = 0;
    bool operator==(const Frame&) const = default;
};

/// What a tileset says about one tile.
struct Tile {
    int id = 0;
    std::string class_name;
    double probability = 1;
    std::optional<ImageRef> image;  ///< In an image collection.
    PixelRect image_area;           ///< The part of `image` that is the tile; empty for all of it.
    std::vector<Frame> animation;
    std::vector<Object> collision;  ///< In pixels from the tile's top left corner.
    Properties properties;

    /// The id of the tile that shows `milliseconds` into the looping animation; `id` if there is no animation.
    [[nodiscard]] int frame_at(std::int64_t milliseconds) const;
    bool operator==(const Tile&) const = default;
};

struct WangColor {
    std::string name;
    std::string class_name;
    Color color;
    int tile = -1;
    double probability = 1;
    Properties properties;
    bool operator==(const WangColor&) const = default;
};

struct WangTile {
    int tile = 0;
    std::array<std::uint8_t, 8> colors{};  ///< Clockwise from the top edge; 1 is the first colour and 0 is none.
    bool operator==(const WangTile&) const = default;
};

enum class WangKind { corner, edge, mixed };

/// A terrain set. The terrains of files from before Tiled 1.5 load as one.
struct WangSet {
    std::string name;
    std::string class_name;
    WangKind kind = WangKind::mixed;
    int tile = -1;
    std::vector<WangColor> colors;
    std::vector<WangTile> tiles;
    Properties properties;
    bool operator==(const WangSet&) const = default;
};

/// The point of a tile object that its position names.
enum class Alignment { unspecified, top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right };

/// Tiles cut from one picture, or a collection with a picture for each tile.
struct Tileset {
    std::filesystem::path file;  ///< Empty if it is embedded in a map.
    std::string name;
    std::string class_name;
    Size tile_size;
    int margin = 0;
    int spacing = 0;
    int columns = 0;     ///< As declared. Drawing goes by the picture's real size.
    int tile_count = 0;  ///< As declared.
    std::optional<ImageRef> image;
    WorldPoint offset;  ///< Added to each tile's place when it is drawn.
    Alignment object_alignment = Alignment::unspecified;
    bool render_at_grid_size = false;  ///< Tiles on tile layers are scaled to the map's cells.
    bool preserve_aspect = false;      ///< A scaled tile is fitted into its box, not stretched.
    bool isometric_grid = false;       ///< Collision shapes are drawn on a diamond of `grid_size`.
    Size grid_size;
    std::vector<Tile> tiles;  ///< Only those about which something is said, sorted by id.
    std::vector<WangSet> wang_sets;
    Properties properties;

    /// What is said about tile `id`, or null if nothing is.
    [[nodiscard]] const Tile* find_tile(int id) const;
    /// One more than the highest tile id, going by what is declared. Nothing if a picture's size is not declared.
    [[nodiscard]] std::optional<int> id_count() const;
    bool operator==(const Tileset&) const = default;
};

}  // namespace tw
