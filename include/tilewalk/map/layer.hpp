#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tilewalk/map/object.hpp>
#include <tilewalk/map/tile_layer.hpp>
#include <tilewalk/map/tileset.hpp>

namespace tw {

/// What an object layer holds.
struct ObjectLayer {
    std::vector<Object> objects;  ///< In the order of the file.
    bool sorted_by_y = true;      ///< Tiled's "top down" order; otherwise objects are drawn as listed.
    std::optional<Color> color;   ///< Of the editor's markers.
    bool operator==(const ObjectLayer&) const = default;  ///< Compares every member.
};

/// What an image layer holds: one picture, with its top left corner at the layer's offset.
struct ImageLayer {
    std::optional<ImageRef> image;  ///< Absent if none was chosen.
    /// @{ Whether it repeats without end along that axis.
    bool repeat_x = false;
    bool repeat_y = false;
    /// @}
    bool operator==(const ImageLayer&) const = default;  ///< Compares every member.
};

/// A group holds nothing itself: its members follow it in `Map::layers` and name it as their parent.
struct GroupLayer {
    /// Always true.
    bool operator==(const GroupLayer&) const = default;
};

/// How a layer is drawn.
struct LayerStyle {
    bool visible = true;  ///< Unless the rules say otherwise, a hidden layer is still solid.
    double opacity = 1;   ///< From 0 to 1.
    Color tint = white;   ///< Multiplies the colours of its pictures.
    WorldPoint offset;    ///< Added to the place of all that is on it.
    /// @{ How fast it scrolls: 1 with the map, and 0 not at all.
    double parallax_x = 1;
    double parallax_y = 1;
    /// @}
    Blend blend = Blend::normal;  ///< How it combines with the layers below. A group does not pass it on.
    bool operator==(const LayerStyle&) const = default;  ///< Compares every member.
};

/// A layer of any of Tiled's four kinds.
struct Layer {
    int id = 0;  ///< Tiled's, which is unique in the map; 0 if the file gives none.
    /// @{ Either may be empty, or be shared with other layers.
    std::string name;
    std::string class_name;
    /// @}
    std::variant<TileLayer, ObjectLayer, ImageLayer, GroupLayer> content;  ///< Its kind, and what it holds.
    LayerStyle style;                   ///< Its own. `Map::style_of` includes its groups'.
    std::optional<std::size_t> parent;  ///< The index of its group in `Map::layers`.
    Properties properties;              ///< With its class's defaults, and without its groups' properties.

    /// @{ The content, or null if the layer is of another kind.
    [[nodiscard]] const TileLayer* tiles() const { return std::get_if<TileLayer>(&content); }
    [[nodiscard]] TileLayer* tiles() { return std::get_if<TileLayer>(&content); }
    [[nodiscard]] const ObjectLayer* objects() const { return std::get_if<ObjectLayer>(&content); }
    [[nodiscard]] ObjectLayer* objects() { return std::get_if<ObjectLayer>(&content); }
    [[nodiscard]] const ImageLayer* image() const { return std::get_if<ImageLayer>(&content); }
    /// @}
    /// Whether it is a group, which has no content.
    [[nodiscard]] bool is_group() const { return std::holds_alternative<GroupLayer>(content); }
    bool operator==(const Layer&) const = default;  ///< Compares every member.
};

}  // namespace tw
