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
/// Whether they are equal but for ASCII case, spaces, `_` and `-`.
[[nodiscard]] inline bool same_name(std::string_view a, std::string_view b) { return plain_name(a) == plain_name(b); }

/// How many letters must be added, dropped, changed or swapped with the next to make one text of the other.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);
/// The end of a message about a mistyped name: `; did you mean "open"?`, or nothing if no candidate is close.
[[nodiscard]] std::string suggestion(std::string_view typed, std::span<const std::string_view> candidates);

/// The names that one rule answers to. They match whole names, ignoring case, spaces, `_` and `-`.
/// A final `*` stands for any ending, and a final `#` for a number or nothing.
class Names {
public:
    /// One name of a rule.
    struct Entry {
        std::string written;  ///< As it was given, for messages.
        std::string pattern;  ///< Its `plain_name`.
        int line = 0;         ///< In the rules file; 0 for a default.

        /// `plain` is a `plain_name`.
        [[nodiscard]] bool fits(std::string_view plain) const;
    };

    Names() = default;
    /// Each counts as a default, with no line.
    Names(std::initializer_list<std::string_view> names);

    /// `line` is where a rules file has the name.
    void add(std::string_view name, int line = 0) { entries_.push_back({std::string(name), plain_name(name), line}); }
    /// Whether it has no names, and so matches nothing.
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    /// In the order of adding. They last until the next `add`.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    /// Whether any entry fits a name, which need not be plain.
    [[nodiscard]] bool match(std::string_view name) const;
    /// The first property with one of these names, or null.
    [[nodiscard]] const Property* find_in(const Properties& properties) const;
    /// The text of that property; empty if there is none, or if it is not text.
    [[nodiscard]] std::string text_in(const Properties& properties) const;

private:
    std::vector<Entry> entries_;
};

}  // namespace tw
