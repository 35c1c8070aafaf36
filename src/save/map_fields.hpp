#pragma once

#include <tilewalk/base/limits.hpp>

#include "plain_fields.hpp"

/// The fields of places, properties and objects.
namespace tw::wire {

template <>
inline constexpr auto last_of<Direction> = Direction::north_west;
template <>
inline constexpr auto last_of<ObjectShape> = ObjectShape::tile;
template <>
inline constexpr auto last_of<ObjectRole> = ObjectRole::character;
template <>
inline constexpr auto last_of<HorizontalAlign> = HorizontalAlign::justify;
template <>
inline constexpr auto last_of<VerticalAlign> = VerticalAlign::bottom;

/// Whole coordinates that are read are clamped to far beyond any map, so that sums of them cannot overflow.
template <class Archive, class Space, class Number>
void fields(Archive& archive, Point<Space, Number>& point) {
    archive(point.x, point.y);
    if constexpr (Archive::reading && std::integral<Number>) {
        constexpr auto far = static_cast<Number>(std::int64_t{1} << (sizeof(Number) == 8 ? 52 : 29));
        point = {std::clamp<Number>(point.x, -far, far), std::clamp<Number>(point.y, -far, far)};
    }
}

template <class Archive>
void fields(Archive& archive, Place& place) {
    archive(place.map, place.cell);
}

template <class Archive>
void fields(Archive& archive, Location& location) {
    archive(location.map, location.position);
}

/// Stores a map, and makes it the one that the tiles and objects after it belong to.
template <class Archive>
void enter_map(Archive& archive, MapId& map) {
    archive(map);
    archive.scope.map = map;
}

template <class Archive>
void fields(Archive& archive, Color& color) {
    archive(color.r, color.g, color.b, color.a);
}

template <class Archive>
void fields(Archive& archive, ObjectRef& reference) {
    archive(reference.id);
}

template <class Archive>
void fields(Archive& archive, PropertyValue& value) {
    if (archive.depth > 2 * limits::nesting) return archive.refuse();
    ++archive.depth;
    archive(value.data, value.custom_type);
    --archive.depth;
}

template <class Archive>
void fields(Archive& archive, Property& property) {
    archive(property.name, property.value, property.from_class);
}

inline void fields(Writer& writer, Properties& properties) { list_fields(writer, properties); }
inline void fields(Reader& reader, Properties& properties) {
    properties = Properties(reader.take<std::vector<Property>>());
}

template <class Archive>
void fields(Archive& archive, Text& text) {
    archive(text.content, text.font_family, text.pixel_size, text.color, text.wrap, text.bold, text.italic,
            text.underline, text.strikeout, text.kerning, text.horizontal, text.vertical);
}

template <class Archive>
void fields(Archive& archive, Object& object) {
    archive(object.id, object.name, object.class_name, object.shape, object.position, object.width, object.height,
            object.rotation, object.opacity, object.visible, object.tile, object.points, object.text,
            object.properties);
}

template <class Archive>
void fields(Archive& archive, Mover& mover) {
    std::vector<std::pair<std::string, double>> terrain(mover.terrain.begin(), mover.terrain.end());
    archive(mover.name, mover.body, mover.directions, terrain);
    if constexpr (Archive::reading) mover.terrain = {terrain.begin(), terrain.end()};
}

}  // namespace tw::wire
