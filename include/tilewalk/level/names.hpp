#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tilewalk/map/properties.hpp>

namespace tw {

/// A name in lower case, without its spaces, `_` and `-`: the form in which rules compare names.
[[nodiscard]] std::string plain_name(std::string_view name);
[[nodiscard]] inline bool same_name(std::string_view a, std::string_view b) { return plain_name(a) == plain_name(b); }

/// The end of a message about a mistyped name: `; did you mean "open"?`, or nothing if no candidate is close.
[[nodiscard]] std::string suggestion(std::string_view typed, std::span<const std::string_view> candidates);

/// The names that one rule answers to. They match whole names, ignoring case, spaces, `_` and `-`.
/// A final `*` stands for any ending, and a final `#` for a number or nothing.
class Names {
public:
    Names() = default;
    Names(std::initializer_list<std::string_view> names);

    void add(std::string_view name) { patterns_.push_back(plain_name(name)); }
    [[nodiscard]] bool empty() const { return patterns_.empty(); }
    [[nodiscard]] bool match(std::string_view name) const;
    /// The first property with one of these names, or null.
    [[nodiscard]] const Property* find_in(const Properties& properties) const;
    /// The text of that property; empty if there is none, or if it is not text.
    [[nodiscard]] std::string text_in(const Properties& properties) const;

private:
    std::vector<std::string> patterns_;
};

}  // namespace tw
