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

struct ObjectLayer {
    std::vector<Object> objects;
    bool sorted_by_y = true;     ///< Tiled's "top down" order; otherwise objects are drawn as listed.
    std::optional<Color> color;  ///< Of the editor's markers.
    bool operator==(const ObjectLayer&) const = default;
};

struct ImageLayer {
    std::optional<ImageRef> image;
    bool repeat_x = false;
    bool repeat_y = false;
    bool operator==(const ImageLayer&) const = default;
};

/// A group holds nothing itself: its members follow it in `Map::layers` and name it as their parent.
struct GroupLayer {
    bool operator==(const GroupLayer&) const = default;
};

/// How a layer is drawn.
struct LayerStyle {
    bool visible = true;
    double opacity = 1;
    Color tint = white;
    WorldPoint offset;
    double parallax_x = 1;
    double parallax_y = 1;
    Blend blend = Blend::normal;
    bool operator==(const LayerStyle&) const = default;
};

struct Layer {
    int id = 0;
    std::string name;
    std::string class_name;
    std::variant<TileLayer, ObjectLayer, ImageLayer, GroupLayer> content;
    LayerStyle style;                   ///< Its own. `Map::style_of` includes its groups'.
    std::optional<std::size_t> parent;  ///< The index of its group in `Map::layers`.
    Properties properties;

    /// The content, or null if the layer is of another kind.
    [[nodiscard]] const TileLayer* tiles() const { return std::get_if<TileLayer>(&content); }
    [[nodiscard]] TileLayer* tiles() { return std::get_if<TileLayer>(&content); }
    [[nodiscard]] const ObjectLayer* objects() const { return std::get_if<ObjectLayer>(&content); }
    [[nodiscard]] ObjectLayer* objects() { return std::get_if<ObjectLayer>(&content); }
    [[nodiscard]] const ImageLayer* image() const { return std::get_if<ImageLayer>(&content); }
    [[nodiscard]] bool is_group() const { return std::holds_alternative<GroupLayer>(content); }
    bool operator==(const Layer&) const = default;
};

}  // namespace tw
