#pragma once

#include <initializer_list>
#include <string>
#include <utility>

#include <tilewalk/tiled/load.hpp>

#include "support/check.hpp"

namespace tw::test {

using NamedTexts = std::initializer_list<std::pair<const char*, std::string>>;

inline LoadOptions in_memory(NamedTexts texts) {
    const auto files = std::make_shared<MemoryFiles>();
    for (const auto& [name, text] : texts) files->add(name, text);
    return {.files = files};
}

/// Loads the first file as a map.
inline Result<Map> load_texts(NamedTexts texts) { return load_map(texts.begin()->first, in_memory(texts)); }
inline Result<Map> load_text(const std::string& text) { return load_texts({{"map", text}}); }

/// A map of 2x2 cells whose first line is the start tag, so `body` starts on line 2.
inline std::string xml_map(std::string_view body, std::string_view attributes = "") {
    return std::format("<map width='2' height='2' tilewidth='16' tileheight='16' {}>\n{}\n</map>\n", attributes, body);
}

/// The same in JSON; `members` starts on line 2.
inline std::string json_map(std::string_view members) {
    return std::format(R"({{"type":"map","width":2,"height":2,"tilewidth":16,"tileheight":16,{}{}{}}})", '\n', members,
                       '\n');
}

inline std::string xml_objects(std::string_view objects) {
    return std::format("<objectgroup>{}</objectgroup>", objects);
}

/// A tileset of 100 tiles.
inline std::string xml_tileset(std::string_view body = "", std::string_view attributes = "") {
    return std::format("<tileset tilewidth='16' tileheight='16' tilecount='100' {}><image source='a.png'/>{}</tileset>",
                       attributes, body);
}

inline const std::vector<Object>& objects_of(const Map& map) { return map.layers.at(0).objects()->objects; }

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

/// Checks all that a file can say, but not where it came from.
inline void check_same_map(const Map& a, const Map& b) {
    CHECK(a.class_name == b.class_name);
    CHECK(a.projection == b.projection);
    CHECK(a.infinite == b.infinite);
    CHECK(a.render_order == b.render_order);
    CHECK(a.background == b.background);
    CHECK(a.parallax_origin == b.parallax_origin);
    CHECK(a.tilesets == b.tilesets);
    CHECK(a.layers == b.layers);
    CHECK(a.properties == b.properties);
}

inline void check_message(const Error& error, std::string_view place, std::string_view cause) {
    const std::string message = error.message();
    CAPTURE(message);
    CHECK(message.starts_with(std::format("{}: ", place)));
    CHECK(mentions(error.cause, cause));
}

/// Checks for an error at `place`, such as `map:2`, whose cause mentions `cause`.
template <class Value>
void check_refused(const Result<Value>& result, std::string_view place, std::string_view cause) {
    CAPTURE(cause);
    REQUIRE_FALSE(result.has_value());
    check_message(result.error(), place, cause);
}

template <class Loaded>
void check_one_warning(const Loaded& loaded, std::string_view place, std::string_view cause) {
    CAPTURE(cause);
    REQUIRE(loaded.warnings.size() == 1);
    check_message(loaded.warnings.front(), place, cause);
}

}  // namespace tw::test
