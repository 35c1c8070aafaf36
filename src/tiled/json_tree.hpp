#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw::tiled {

/// `numbers` is an array that starts with a number. It is kept as text, and so reads like the lists in XML.
enum class JsonKind : std::uint8_t { object, array, numbers, string, number, boolean };

/// One value of a JSON text. What it contains follows it directly; nulls are left out.
struct JsonValue {
    std::string_view key;
    std::string_view text;     ///< Empty for an object or an array.
    std::uint32_t offset = 0;  ///< In the file.
    std::uint32_t extent = 1;  ///< How many values it spans, itself included.
    JsonKind kind = JsonKind::object;
};

struct SyntaxError {
    std::string cause;
    std::size_t offset = 0;
};

/// Parses `text` from `start`, in place: the values point into it. It must be followed by `Bytes::padding`.
[[nodiscard]] std::expected<std::vector<JsonValue>, SyntaxError> parse_json(std::span<char> text, std::size_t start);

/// An error at the first line that is not UTF-8, if there is one.
[[nodiscard]] std::expected<void, SyntaxError> check_utf8(std::string_view text);

}  // namespace tw::tiled
