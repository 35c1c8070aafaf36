#pragma once

#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tilewalk/base/result.hpp>

namespace tw::app {

/// A line of a text file, cut at spaces and tabs.
struct WordLine {
    int number = 0;
    std::vector<std::string> words;  ///< Never empty.
};

/// The lines of `file` that are not blank.
[[nodiscard]] Result<std::vector<WordLine>> read_word_lines(const std::filesystem::path& file);

/// The number that all of `word` spells, if it does.
template <class Number>
[[nodiscard]] std::optional<Number> parse_word(std::string_view word) {
    Number value{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

}  // namespace tw::app
