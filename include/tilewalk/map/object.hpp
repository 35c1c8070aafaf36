#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tilewalk/base/color.hpp>
#include <tilewalk/base/geometry.hpp>
#include <tilewalk/map/properties.hpp>
#include <tilewalk/map/tile_ref.hpp>

namespace tw {

enum class ObjectShape { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

enum class HorizontalAlign { left, center, right, justify };
enum class VerticalAlign { top, center, bottom };

/// The words and style of a text object.
struct Text {
    std::string content;
    std::string font_family = "sans-serif";
    int pixel_size = 16;
    Color color = black;
    bool wrap = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;
    bool kerning = true;
    HorizontalAlign horizontal = HorizontalAlign::left;
    VerticalAlign vertical = VerticalAlign::top;
    bool operator==(const Text&) const = default;
};

/// An object of an object layer, or a collision shape of a tile.
/// A loaded one already has what it inherits from its template, its tile and its class.
struct Object {
    int id = 0;
    std::string name;
    std::string class_name;
    ObjectShape shape = ObjectShape::rectangle;
    MapPoint position;  ///< The top left corner; for a tile object, the point that its tileset's alignment names.
    double width = 0;   ///< On a tile object, 0 means the tile's own size.
    double height = 0;
    double rotation = 0;  ///< Degrees clockwise about `position`, as drawn.
    double opacity = 1;
    bool visible = true;
    TileRef tile;
    std::vector<MapPoint> points;  ///< Of a polygon or polyline, relative to `position`.
    std::optional<Text> text;
    Properties properties;
    bool operator==(const Object&) const = default;
};

/// The outline of a shape, relative to its position and before its rotation. Curves become short straight pieces.
[[nodiscard]] std::vector<MapPoint> local_outline(const Object& object);

}  // namespace tw
