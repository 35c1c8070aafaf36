#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include <tilewalk/level/names.hpp>

namespace tw {

/// A fault in a rules file, and the byte at which it lies.
struct RulesFault : std::runtime_error {
    RulesFault(const std::string& cause, std::size_t at) : std::runtime_error(cause), offset(at) {}
    std::size_t offset;
};

/// The line, from 1, that holds a byte.
[[nodiscard]] int line_of(std::string_view text, std::size_t offset);

/// One value of a rules file, which knows its place for messages. Each reader throws `RulesFault` on the wrong type.
class RulesValue {
public:
    using Reader = std::function<void(const RulesValue&)>;
    struct Key {
        std::string_view name;
        Reader read;
    };

    RulesValue(const nlohmann::json& value, std::string_view file_text) : value_(value), file_text_(file_text) {}

    [[noreturn]] void refuse(std::string_view cause) const;

    /// Reads an object that may have only these keys.
    void read_keys(const std::vector<Key>& keys) const;
    /// Reads an object whose keys the user chooses.
    void read_members(const std::function<void(const std::string&, const RulesValue&)>& read) const;
    void read_items(const Reader& read) const;
    /// A name or a list adds to `names`; `false` empties it, and `{"only": [...]}` replaces it.
    void read_names(Names& names) const;

    /// That of its key.
    [[nodiscard]] int line() const { return line_of(file_text_, offset_); }
    [[nodiscard]] bool is_text() const { return value_.is_string(); }
    [[nodiscard]] bool is_false() const { return value_ == false; }
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] int count() const;
    [[nodiscard]] std::string text() const;

private:
    const nlohmann::json& value_;
    std::string_view file_text_;
    std::string path_;
    std::size_t offset_ = 0;
};

/// Parses JSON, with comments allowed and repeated keys refused.
[[nodiscard]] nlohmann::json parse_rules_json(std::string_view text);

}  // namespace tw
