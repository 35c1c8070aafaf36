#include "word_lines.hpp"

#include <algorithm>

#include <tilewalk/base/files.hpp>

namespace tw::app {

Result<std::vector<WordLine>> read_word_lines(const std::filesystem::path& file) {
    const Result<Bytes> bytes = disk_files()->read(file);
    if (!bytes) return fail(bytes.error());
    std::string_view text = bytes->text();
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    if (text.contains('\0')) return fail("this is not UTF-8 text", file);

    std::vector<WordLine> lines;
    for (int number = 1; !text.empty();) {
        const auto end = std::ranges::find_if(text, [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
        const std::string_view word(text.begin(), end);
        if (word.empty()) {
            if (text[0] == '\n' || (text[0] == '\r' && !text.starts_with("\r\n"))) ++number;
        } else {
            if (lines.empty() || lines.back().number != number) lines.push_back({.number = number});
            lines.back().words.emplace_back(word);
        }
        text.remove_prefix(std::max<std::size_t>(1, word.size()));
    }
    return lines;
}

}  // namespace tw::app
