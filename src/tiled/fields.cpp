#include "fields.hpp"

#include <algorithm>
#include <charconv>
#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/map/numbers.hpp>

#include "document.hpp"

namespace tw::tiled {
namespace {

std::string misspelt(const char* field, std::string_view text, std::string_view expected) {
    return std::format("{} is {}, which is not {}", field, in_quotes(text), expected);
}

template <class Parse>
auto lenient(Node node, const char* field, Parse parse, std::string_view expected) -> decltype(parse("")) {
    const std::string_view text = node.text(field);
    if (text.empty()) return std::nullopt;
    const auto value = parse(text);
    if (!value) node.at(field).warn(misspelt(field, text, expected));
    return value;
}

template <class Parse>
auto strict(Node node, const char* field, Parse parse, std::string_view expected) -> decltype(parse("")) {
    const auto text = node.find(field);
    if (!text) return std::nullopt;
    const auto value = parse(*text);
    if (!value) node.at(field).fail(misspelt(field, *text, expected));
    return value;
}

}  // namespace

int int_field(Node node, const char* field, int fallback) {
    return lenient(node, field, parse_int, "a whole number").value_or(fallback);
}

double real_field(Node node, const char* field, double fallback) {
    return lenient(node, field, parse_real, "a number").value_or(fallback);
}

bool flag_field(Node node, const char* field, bool fallback) {
    return lenient(node, field, parse_flag, "true or false").value_or(fallback);
}

double opacity_field(Node node, double fallback) { return std::clamp(real_field(node, "opacity", fallback), 0.0, 1.0); }

std::optional<Color> color_field(Node node, const char* field) {
    return lenient(node, field, parse_color, "a colour such as #ff8000");
}

std::optional<Color> color_key_field(Node node, const char* field) {
    if (!node.find(field)) return std::nullopt;
    const auto bare = parse_color(std::format("#{}", node.text(field)));
    return bare ? bare : color_field(node, field);
}

std::filesystem::path file_field(Node node, const char* field, Reference::Role role) {
    return node.document().refer(node.text(field), role);
}

std::string_view class_field(Node node) {
    const std::string_view name = node.text("class");
    return name.empty() ? node.text("type") : name;
}

int strict_int(Node node, const char* field, int fallback, int least, int most) {
    const std::int64_t number = strict(node, field, parse_integer, "a whole number").value_or(fallback);
    if (number > most) node.at(field).fail(std::format("{} is {}; the limit is {}", field, number, most));
    if (number < least) node.at(field).fail(std::format("{} is {}; it must be at least {}", field, number, least));
    return static_cast<int>(number);
}

double strict_real(Node node, const char* field) { return strict(node, field, parse_real, "a number").value_or(0); }

TileRef strict_gid(Node node) { return strict(node, "gid", parse_gid, "a tile id").value_or(TileRef()); }

int tile_id_of(Node tile) {
    if (tile.is_xml() || tile.name().empty()) return strict_int(tile, "id", 0, 0, TileRef::max_gid);
    const auto id = parse_int(tile.name());
    if (!id || *id < 0 || *id > TileRef::max_gid) tile.fail(std::format("{} is not a tile id", in_quotes(tile.name())));
    return *id;
}

int choice_index(Node node, const char* field, std::initializer_list<std::string_view> names, int fallback) {
    const std::string_view text = node.text(field);
    if (text.empty()) return fallback;
    const auto* const found = std::ranges::find(names, text);
    if (found != names.end()) return static_cast<int>(found - names.begin());
    node.at(field).warn(misspelt(field, text, std::format("one of {}", joined(names, ", "))));
    return fallback;
}

std::optional<bool> parse_flag(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "true" || word == "false") return word == "true";
    const auto number = parse_integer(text);
    return number ? std::optional(*number != 0) : std::nullopt;
}

std::optional<Color> parse_color(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('#')) return std::nullopt;
    text.remove_prefix(1);
    std::uint32_t bits = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), bits, 16).ptr != text.data() + text.size()) {
        return std::nullopt;
    }
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    const auto doubled = [&](int shift) { return static_cast<std::uint8_t>((byte(shift) & 0xF) * 0x11); };
    switch (text.size()) {
        case 3: return Color{doubled(8), doubled(4), doubled(0)};
        case 6: return Color{byte(16), byte(8), byte(0)};
        case 8: return Color{byte(16), byte(8), byte(0), byte(24)};
        default: return std::nullopt;
    }
}

std::optional<TileRef> parse_gid(std::string_view text) {
    const auto number = parse_integer(text);
    if (!number || !(std::in_range<std::uint32_t>(*number) || std::in_range<std::int32_t>(*number)))
        return std::nullopt;
    return TileRef::from_stored(static_cast<std::uint32_t>(*number));
}

std::string_view take_until(std::string_view& rest, std::string_view separators) {
    const std::string_view taken = rest.substr(0, rest.find_first_of(separators));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
}

}  // namespace tw::tiled
