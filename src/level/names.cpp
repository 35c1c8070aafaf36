#include <algorithm>
#include <numeric>

#include <tilewalk/base/text.hpp>
#include <tilewalk/level/names.hpp>

namespace tw {

bool Names::Entry::fits(std::string_view plain) const {
    if (!pattern.ends_with('*') && !pattern.ends_with('#')) return plain == pattern;
    const std::string_view stem(pattern.data(), pattern.size() - 1);
    if (!plain.starts_with(stem)) return false;
    return pattern.ends_with('*') || plain.find_first_not_of("0123456789", stem.size()) == std::string_view::npos;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 0; i < a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i + 1;
        for (std::size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({above[j] + (a[i] == b[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1});
            const bool swapped = i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j];
            if (swapped) row[j + 1] = std::min(row[j + 1], two_above[j - 1] + 1);
        }
    }
    return row.back();
}

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name);
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return plain;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> candidates) {
    const std::string plain = plain_name(typed);
    std::string_view closest;
    std::size_t too_far = std::max<std::size_t>(2, plain.size() / 2) + 1;
    for (const std::string_view candidate : candidates) {
        const std::size_t distance = edit_distance(plain, plain_name(candidate));
        if (distance >= too_far) continue;
        closest = candidate;
        too_far = distance;
    }
    return closest.empty() ? "" : "; did you mean \"" + std::string(closest) + "\"?";
}

Names::Names(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) add(name);
}

bool Names::match(std::string_view name) const {
    if (name.empty() || empty()) return false;
    const std::string plain = plain_name(name);
    return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.fits(plain); });
}

const Property* Names::find_in(const Properties& properties) const {
    const auto found = std::ranges::find_if(properties, [&](const Property& each) { return match(each.name); });
    return found == properties.end() ? nullptr : &*found;
}

std::string Names::text_in(const Properties& properties) const {
    const Property* property = find_in(properties);
    return property ? property->value.as<std::string>().value_or("") : "";
}

}  // namespace tw
