#include <algorithm>

#include <tilewalk/tiled/project.hpp>

#include "fields.hpp"

namespace tw {

std::vector<std::string> EnumType::names_in(const PropertyValue& value) const {
    std::vector<std::string> names;
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        for (std::string_view rest = *text; !rest.empty();)
            names.emplace_back(tiled::take_until(rest, flags ? "," : ""));
    } else if (const auto number = value.as<std::int64_t>()) {
        for (std::int64_t index = 0; index < std::ssize(values); ++index) {
            if (flags ? index < 32 && ((*number >> index) & 1) != 0 : *number == index) names.push_back(values[index]);
        }
    }
    return names;
}

const ClassType* Project::find_class(std::string_view name, std::string_view use) const {
    // Tiled has eight uses, so no more classes than that can usefully share a name.
    auto found = classes.lower_bound(name);
    for (int tried = 0; tried < 8 && found != classes.end() && found->first == name; ++tried, ++found) {
        const std::vector<std::string>& uses = found->second.uses;
        if (uses.empty() || std::ranges::find(uses, use) != uses.end()) return &found->second;
    }
    return nullptr;
}

}  // namespace tw
