#pragma once

#include <filesystem>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string_view>

#include <tilewalk/base/color.hpp>
#include <tilewalk/map/tile_ref.hpp>
#include <tilewalk/tiled/load.hpp>

#include "node.hpp"

/// Typed fields. An absent one gives its fallback. Tiled opens a file with a misspelt value, so most give the fallback
/// then too, with a warning; the `strict` ones, on which other things depend, end the load.
namespace tw::tiled {

[[nodiscard]] int int_field(Node node, const char* field, int fallback = 0);
[[nodiscard]] double real_field(Node node, const char* field, double fallback = 0);
[[nodiscard]] bool flag_field(Node node, const char* field, bool fallback = false);
[[nodiscard]] double opacity_field(Node node, double fallback = 1);
[[nodiscard]] std::optional<Color> color_field(Node node, const char* field);
/// The one colour that may go without its `#`.
[[nodiscard]] std::optional<Color> color_key_field(Node node, const char* field);
[[nodiscard]] std::filesystem::path file_field(Node node, const char* field, Reference::Role role);
/// The class of a tile or an object, which Tiled 1.9 calls `class` and the other versions `type`.
[[nodiscard]] std::string_view class_field(Node node);

[[nodiscard]] int strict_int(Node node, const char* field, int fallback, int least = 0,
                             int most = std::numeric_limits<int>::max());
[[nodiscard]] double strict_real(Node node, const char* field);
[[nodiscard]] TileRef strict_gid(Node node);
/// The id of a tileset's tile. JSON before Tiled 1.2 gives it as the tile's key.
[[nodiscard]] int tile_id_of(Node tile);

/// The place of a field's value among `names`; `fallback` if it is absent or unknown.
[[nodiscard]] int choice_index(Node node, const char* field, std::initializer_list<std::string_view> names,
                               int fallback);

/// An enum whose values, in order, are written as `names`.
template <class Enum>
[[nodiscard]] Enum choice_field(Node node, const char* field, std::initializer_list<std::string_view> names,
                                Enum fallback = {}) {
    return static_cast<Enum>(choice_index(node, field, names, static_cast<int>(fallback)));
}

[[nodiscard]] std::optional<bool> parse_flag(std::string_view text);
/// `#RGB`, `#RRGGBB` or `#AARRGGBB`.
[[nodiscard]] std::optional<Color> parse_color(std::string_view text);
/// A gid with its flip bits. Programs other than Tiled write it as a signed number too.
[[nodiscard]] std::optional<TileRef> parse_gid(std::string_view text);

/// Removes the text before the first of `separators` from `rest`, with the separator, and returns it.
[[nodiscard]] std::string_view take_until(std::string_view& rest, std::string_view separators);

}  // namespace tw::tiled
