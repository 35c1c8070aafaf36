#pragma once

#include <filesystem>
#include <format>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace tw {

/// `text` with its control characters written as `\xNN`, so that it cannot steer a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// A path as UTF-8, with forward slashes.
[[nodiscard]] std::string to_utf8(const std::filesystem::path& path);

/// The path that UTF-8 `text` names.
[[nodiscard]] std::filesystem::path path_from_utf8(std::string_view text);

/// `text` with its ASCII letters in lower case, whatever the locale.
[[nodiscard]] std::string lower_case(std::string_view text);

/// A file's extension in lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& file);

/// Some texts or numbers, with `separator` between each two.
[[nodiscard]] std::string joined(const std::ranges::input_range auto& items, std::string_view separator) {
    std::string text;
    for (std::string_view before; const auto& item : items)
        std::format_to(std::back_inserter(text), "{}{}", std::exchange(before, separator), item);
    return text;
}

}  // namespace tw
