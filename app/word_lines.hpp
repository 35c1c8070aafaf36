#pragma once

#include <filesystem>
#include <string>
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

}  // namespace tw::app
