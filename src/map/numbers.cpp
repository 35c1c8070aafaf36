#include <charconv>
#include <cmath>
#include <utility>

#include <tilewalk/map/numbers.hpp>

namespace tw {
namespace {

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string_view without_padding(std::string_view text) {
    text = trimmed(text);
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

}  // namespace

std::optional<double> parse_real(std::string_view text) {
    const auto number = parse_whole_text<double>(without_padding(text));
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (const auto number = parse_whole_text<std::int64_t>(text)) return number;
    const auto real = parse_real(text);
    return real ? exact_integer(*real) : std::nullopt;
}

std::optional<int> parse_int(std::string_view text) {
    const auto number = parse_integer(text);
    return number && std::in_range<int>(*number) ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<std::int64_t> exact_integer(double number) {
    if (number != std::floor(number) || std::abs(number) >= 0x1p63) return std::nullopt;
    return static_cast<std::int64_t>(number);
}

std::string_view trimmed(std::string_view text) {
    const auto blank = [](char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; };
    while (!text.empty() && blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && blank(text.back())) text.remove_suffix(1);
    return text;
}

}  // namespace tw
