#include "json_tree.hpp"

#include <algorithm>
#include <format>

#include <simdjson.h>

#include <tilewalk/base/files.hpp>
#include <tilewalk/base/limits.hpp>
#include <tilewalk/map/numbers.hpp>

namespace tw::tiled {
namespace {

namespace ondemand = simdjson::ondemand;

static_assert(Bytes::padding >= simdjson::SIMDJSON_PADDING);

/// Groups and properties each take two levels of JSON for one of their own.
constexpr int json_nesting = 4 * limits::nesting + 16;

/// simdjson checks strings and UTF-8 for the whole text at once, and gives no place. Neither fault spans lines.
template <class IsFaulty>
std::size_t first_faulty_line(std::string_view text, IsFaulty is_faulty) {
    std::size_t start = 0;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', start)) {
        if (is_faulty(text.substr(start, end - start))) break;
        start = end + 1;
    }
    return start;
}

std::string describe(simdjson::error_code code) {
    switch (code) {
        case simdjson::UNCLOSED_STRING:
        case simdjson::UNESCAPED_CHARS: return "a string is not closed, or holds a control character";
        case simdjson::STRING_ERROR: return "a string holds a bad escape; write a backslash as \\\\";
        case simdjson::UTF8_ERROR: return "the text is not UTF-8";
        case simdjson::MEMALLOC: return "out of memory";
        case simdjson::DEPTH_ERROR: return std::format("nesting is past the limit of {} levels", json_nesting);
        case simdjson::INCOMPLETE_ARRAY_OR_OBJECT: return "an array or object is not closed; the file may be cut short";
        case simdjson::TRAILING_CONTENT: return "there is more text after the end";
        case simdjson::NUMBER_ERROR:
        case simdjson::INCORRECT_TYPE: return "a value is misspelt";
        default: return "a comma, colon, bracket or value is missing or out of place";
    }
}

class TreeBuilder {
public:
    explicit TreeBuilder(std::span<char> text) : text_(text) {
        values_.reserve(std::min<std::size_t>(text.size() / 16, 1 << 20));
    }

    void add(ondemand::value value, std::string_view key, int depth) {
        const std::string_view token = trimmed(value.raw_json_token());
        place_ = token.data() - text_.data();
        if (depth > json_nesting) throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
        JsonValue added{.key = key, .text = token, .offset = static_cast<std::uint32_t>(place_)};
        switch (value.type()) {
            case ondemand::json_type::object: return add_object(value.get_object(), added, depth);
            case ondemand::json_type::array: return add_array(value.get_array(), added, depth);
            case ondemand::json_type::string:
                added.kind = JsonKind::string;
                added.text = keep(value.get_string(), token.data() + 1);
                break;
            case ondemand::json_type::number:
                static_cast<void>(value.get_double().value());  // Throws if it is misspelt.
                added.kind = JsonKind::number;
                break;
            case ondemand::json_type::boolean:
                added.kind = JsonKind::boolean;
                added.text = value.get_bool().value() ? "true" : "false";
                break;
            default:
                if (token != "null") throw simdjson::simdjson_error(simdjson::INCORRECT_TYPE);
                return;
        }
        values_.push_back(added);
    }

    [[nodiscard]] std::size_t place() const { return place_; }
    [[nodiscard]] std::vector<JsonValue> take() { return std::move(values_); }

private:
    void add_object(ondemand::object object, JsonValue added, int depth) {
        const std::size_t index = open(added, JsonKind::object);
        for (ondemand::field field : object) {
            const char* const raw_key = field.key().raw();
            add(field.value(), keep(field.unescaped_key(), raw_key), depth + 1);
        }
        close(index);
    }

    void add_array(ondemand::array array, JsonValue added, int depth) {
        if (number_follows(added.offset + 1)) {
            const std::string_view raw = trimmed(array.raw_json());
            if (!raw.ends_with(']')) throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
            values_[open(added, JsonKind::numbers)].text = raw.substr(1, raw.size() - 2);
            return;
        }
        const std::size_t index = open(added, JsonKind::array);
        for (auto item : array) add(item.value(), {}, depth + 1);
        close(index);
    }

    std::size_t open(JsonValue added, JsonKind kind) {
        added.kind = kind;
        added.text = {};
        values_.push_back(added);
        return values_.size() - 1;
    }
    void close(std::size_t index) { values_[index].extent = static_cast<std::uint32_t>(values_.size() - index); }

    /// Writes an unescaped string over its longer source, so that the parser's memory can go before layers are made.
    std::string_view keep(std::string_view unescaped, const char* source) {
        char* const target = text_.data() + offset_of(source);
        std::ranges::copy(unescaped, target);
        return {target, unescaped.size()};
    }

    [[nodiscard]] bool number_follows(std::size_t offset) const {
        const std::string_view rest = trimmed({text_.data() + offset, text_.size() - offset});
        return !rest.empty() && (rest.front() == '-' || (rest.front() >= '0' && rest.front() <= '9'));
    }
    [[nodiscard]] std::size_t offset_of(const char* letter) const { return letter - text_.data(); }

    std::span<char> text_;
    std::vector<JsonValue> values_;
    std::size_t place_ = 0;
};

}  // namespace

std::expected<std::vector<JsonValue>, SyntaxError> parse_json(std::span<char> text, std::size_t start) {
    const auto refuse = [](simdjson::error_code code, std::size_t offset) {
        return std::unexpected(SyntaxError{"not valid JSON: " + describe(code), offset});
    };
    const std::string_view json(text.data() + start, text.size() - start);
    ondemand::parser parser;
    const auto scan = [&](std::string_view part) { return parser.iterate(part, part.size() + Bytes::padding); };

    ondemand::document document;
    if (const auto code = scan(json).get(document)) {
        return refuse(code, start + first_faulty_line(json, [&](std::string_view line) {
                                const auto fault = scan(line).error();
                                return fault != simdjson::SUCCESS && fault != simdjson::EMPTY;
                            }));
    }
    if (trimmed(json).back() != (json.front() == '{' ? '}' : ']')) {
        return refuse(simdjson::INCOMPLETE_ARRAY_OR_OBJECT, start + trimmed(json).size());
    }
    TreeBuilder builder(text.first(start + trimmed(json).size()));
    simdjson::error_code code = simdjson::TRAILING_CONTENT;
    try {
        builder.add(document.get_value(), {}, 0);
        if (document.current_location().error() == simdjson::OUT_OF_BOUNDS) return builder.take();
    } catch (const simdjson::simdjson_error& error) {
        code = error.error();
    }
    const bool in_structure = code == simdjson::TAPE_ERROR || code == simdjson::TRAILING_CONTENT;
    const char* place = nullptr;
    if (in_structure && document.current_location().get(place) == simdjson::SUCCESS) {
        return refuse(code, place - text.data());
    }
    return refuse(code, builder.place());
}

std::expected<void, SyntaxError> check_utf8(std::string_view text) {
    const auto is_faulty = [](std::string_view part) { return !simdjson::validate_utf8(part); };
    if (!is_faulty(text)) return {};
    return std::unexpected(SyntaxError{describe(simdjson::UTF8_ERROR), first_faulty_line(text, is_faulty)});
}

}  // namespace tw::tiled
