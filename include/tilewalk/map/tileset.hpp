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
    std::filesystem::path file;      ///< As the file source can read it; empty for an embedded picture.
    std::string embedded;            ///< The picture file's bytes, if it is embedded.
    Size declared_size;              ///< May be absent (0) or out of date.
    std::optional<Color> color_key;  ///< Pixels of this colour are drawn as transparent.
    bool operator==(const ImageRef&) const = default;  ///< Compares every member.
};

/// One step of a tile's animation.
struct Frame {
    int tile = 0;                                   ///< An id in the same tileset.
    int milliseconds = 0;                           ///< For how long it shows. One of 0 or less is skipped.
    bool operator==(const Frame&) const = default;  ///< Compares every member.
};

/// What a tileset says about one tile.
struct Tile {
    int id = 0;                     ///< Within its tileset, from 0.
    std::string class_name;         ///< A tile object with none of its own takes it.
    double probability = 1;         ///< Its weight in the editor's random brushes.
    std::optional<ImageRef> image;  ///< In an image collection.
    PixelRect image_area;           ///< The part of `image` that is the tile; empty for all of it.
    std::vector<Frame> animation;   ///< Empty if it is still.
    std::vector<Object> collision;  ///< In pixels from the tile's top left corner.
    Properties properties;          ///< With its class's defaults.

    /// The id of the tile that shows `milliseconds` into the looping animation; `id` if there is no animation.
    [[nodiscard]] int frame_at(std::int64_t milliseconds) const;
    bool operator==(const Tile&) const = default;  ///< Compares every member.
};

/// One terrain of a `WangSet`. Tilewalk reads these for programs, and does not use them itself.
struct WangColor {
    /// @{ Either may be empty.
    std::string name;
    std::string class_name;
    /// @}
    Color color;             ///< What the editor marks it with.
    int tile = -1;           ///< The id of the tile that stands for it in the editor; -1 for none.
    double probability = 1;  ///< Its weight where the editor has a choice.
    Properties properties;   ///< With its class's defaults.
    bool operator==(const WangColor&) const = default;  ///< Compares every member.
};

/// The terrains along a tile's edges and at its corners.
struct WangTile {
    int tile = 0;                          ///< An id in the same tileset.
    std::array<std::uint8_t, 8> colors{};  ///< Clockwise from the top edge; 1 is the first colour and 0 is none.
    bool operator==(const WangTile&) const = default;  ///< Compares every member.
};

/// The parts of tiles that a set's terrains must match on; `mixed` is both.
enum class WangKind { corner, edge, mixed };

/// A terrain set. The terrains of files from before Tiled 1.5 load as one.
struct WangSet {
    /// @{ Either may be empty.
    std::string name;
    std::string class_name;
    /// @}
    WangKind kind = WangKind::mixed;  ///< Which of `WangTile::colors` count.
    int tile = -1;                    ///< The id of the tile that stands for it in the editor; -1 for none.
    std::vector<WangColor> colors;    ///< `WangTile::colors` counts them from 1.
    std::vector<WangTile> tiles;      ///< In the order of the file.
    Properties properties;            ///< With its class's defaults.
    bool operator==(const WangSet&) const = default;  ///< Compares every member.
};

/// The point of a tile object that its position names.
enum class Alignment { unspecified, top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right };

/// Tiles cut from one picture, or a collection with a picture for each tile.
struct Tileset {
    std::filesystem::path file;  ///< Empty if it is embedded in a map.
    /// @{ Either may be empty.
    std::string name;
    std::string class_name;
    /// @}
    Size tile_size;                 ///< In pixels. For a collection it is that of the largest tile.
    int margin = 0;                 ///< Pixels between the picture's edge and the first tile.
    int spacing = 0;                ///< Pixels between tiles.
    int columns = 0;                ///< As declared. Drawing goes by the picture's real size.
    int tile_count = 0;             ///< As declared.
    std::optional<ImageRef> image;  ///< What the tiles are cut from; absent for a collection.
    WorldPoint offset;              ///< Added to each tile's place when it is drawn.
    /// Unspecified is bottom left, or bottom on an isometric map.
    Alignment object_alignment = Alignment::unspecified;
    bool render_at_grid_size = false;  ///< Tiles on tile layers are scaled to the map's cells.
    bool preserve_aspect = false;      ///< A scaled tile is fitted into its box, not stretched.
    bool isometric_grid = false;       ///< Collision shapes are drawn on a diamond of `grid_size`.
    Size grid_size;                    ///< In pixels. It counts only with `isometric_grid`.
    std::vector<Tile> tiles;           ///< Only those about which something is said, sorted by id.
    std::vector<WangSet> wang_sets;    ///< Its terrain sets, in the order of the file.
    Properties properties;             ///< With its class's defaults. Its tiles do not inherit them.

    /// What is said about tile `id`, or null if nothing is.
    [[nodiscard]] const Tile* find_tile(int id) const;
    /// One more than the highest tile id, going by what is declared. Nothing if a picture's size is not declared.
    [[nodiscard]] std::optional<int> id_count() const;
    bool operator==(const Tileset&) const = default;  ///< Compares every member.
};

}  // namespace tw
