#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tw {

/// The finite number that `text` spells, whatever the locale. Spaces around it and a plus sign are allowed.
[[nodiscard]] std::optional<double> parse_real(std::string_view text);

/// The same for a whole number, which may be written `16`, `16.0` or `1.6e1`.
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);
/// The same, if it fits an `int`.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);

/// `number`, if it is whole and fits.
[[nodiscard]] std::optional<std::int64_t> exact_integer(double number);

/// `text` without the spaces, tabs and line ends around it.
[[nodiscard]] std::string_view trimmed(std::string_view text);

}  // namespace tw
