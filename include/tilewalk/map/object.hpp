#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tilewalk/base/color.hpp>
#include <tilewalk/base/geometry.hpp>
#include <tilewalk/map/properties.hpp>
#include <tilewalk/map/tile_ref.hpp>

namespace tw {

/// What an object is. A capsule is a rectangle with round ends, and a tile object shows a picture.
enum class ObjectShape { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

/// @{ Where text lies within its object's box.
enum class HorizontalAlign { left, center, right, justify };
enum class VerticalAlign { top, center, bottom };
/// @}

/// The words and style of a text object.
struct Text {
    std::string content;                     ///< UTF-8, which may have line breaks.
    std::string font_family = "sans-serif";  ///< The nearest of the system's fonts is used.
    int pixel_size = 16;                     ///< The font's height, in pixels.
    Color color = black;                     ///< Of the letters and their lines.
    bool wrap = false;                       ///< Break lines at the object's width.
    /// @{ The style of the whole text.
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;
    bool kerning = true;
    /// @}
    /// @{ Where it lies in the object's box, which clips it.
    HorizontalAlign horizontal = HorizontalAlign::left;
    VerticalAlign vertical = VerticalAlign::top;
    /// @}
    bool operator==(const Text&) const = default;  ///< Compares every member.
};

/// An object of an object layer, or a collision shape of a tile.
/// A loaded one already has what it inherits from its template, its tile and its class.
struct Object {
    int id = 0;  ///< Tiled's, which is unique in the map; 0 if the file gives none.
    /// @{ Either may be empty, or be shared with other objects. Some files call the class `type`.
    std::string name;
    std::string class_name;
    /// @}
    ObjectShape shape = ObjectShape::rectangle;  ///< It says which of `tile`, `points` and `text` counts.
    MapPoint position;  ///< The top left corner; for a tile object, the point that its tileset's alignment names.
    /// @{ In map pixels. On a tile object, 0 means the tile's own size.
    double width = 0;
    double height = 0;
    /// @}
    double rotation = 0;                             ///< Degrees clockwise about `position`, as drawn.
    double opacity = 1;                              ///< From 0 to 1; it multiplies its layer's.
    bool visible = true;                             ///< A hidden object is not drawn, and the rules still apply to it.
    TileRef tile;                                    ///< Empty unless it is a tile object.
    std::vector<MapPoint> points;                    ///< Of a polygon or polyline, relative to `position`.
    std::optional<Text> text;                        ///< Absent unless it is a text object.
    Properties properties;                           ///< Its own, over those that it inherits.
    bool operator==(const Object&) const = default;  ///< Compares every member.
};

/// The outline of a shape, relative to its position and before its rotation. Curves become short straight pieces.
[[nodiscard]] std::vector<MapPoint> local_outline(const Object& object);

}  // namespace tw
