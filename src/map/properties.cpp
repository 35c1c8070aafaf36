#include <algorithm>

#include <tilewalk/map/numbers.hpp>
#include <tilewalk/map/properties.hpp>
#include <tilewalk/map/sorting.hpp>

namespace tw {
namespace {

void inherit_members(PropertyValue& value, const PropertyValue& defaults) {
    auto* members = std::get_if<Properties>(&value.data);
    const auto* default_members = std::get_if<Properties>(&defaults.data);
    const bool same_class = value.custom_type.empty() || value.custom_type == defaults.custom_type;
    if (members && default_members && same_class) members->inherit(*default_members);
}

}  // namespace

Properties::Properties(std::vector<Property> entries) : entries_(std::move(entries)) {
    detail::sort_unique_by(entries_, &Property::name);
}

const PropertyValue* Properties::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(entries_, name, std::less(), &Property::name);
    return found != entries_.end() && found->name == name ? &found->value : nullptr;
}

void Properties::set(std::string name, PropertyValue value) {
    const auto place = std::ranges::lower_bound(entries_, name, {}, &Property::name);
    if (place != entries_.end() && place->name == name) {
        *place = {std::move(name), std::move(value)};
    } else {
        entries_.insert(place, {std::move(name), std::move(value)});
    }
}

void Properties::inherit(const Properties& defaults) {
    if (defaults.empty() || &defaults == this) return;
    std::vector<Property> merged;
    merged.reserve(size() + defaults.size());
    auto own = entries_.begin();
    for (const Property& inherited : defaults) {
        while (own != entries_.end() && own->name < inherited.name) merged.push_back(std::move(*own++));
        if (own != entries_.end() && own->name == inherited.name) {
            inherit_members(own->value, inherited.value);
        } else {
            merged.push_back(inherited);
        }
    }
    std::move(own, entries_.end(), std::back_inserter(merged));
    entries_ = std::move(merged);
}

std::size_t Properties::size() const { return entries_.size(); }
bool Properties::empty() const { return entries_.empty(); }
std::vector<Property>::const_iterator Properties::begin() const { return entries_.begin(); }
std::vector<Property>::const_iterator Properties::end() const { return entries_.end(); }
bool Properties::operator==(const Properties& other) const = default;

bool PropertyValue::operator==(const PropertyValue& other) const = default;

std::optional<bool> PropertyValue::as_bool() const {
    if (const auto* flag = std::get_if<bool>(&data)) return *flag;
    const auto* text = std::get_if<std::string>(&data);
    if (text && (*text == "true" || *text == "false")) return *text == "true";
    return std::nullopt;
}

std::optional<std::int64_t> PropertyValue::as_integer() const {
    if (const auto* integer = std::get_if<std::int64_t>(&data)) return *integer;
    if (const auto* real = std::get_if<double>(&data)) return exact_integer(*real);
    if (const auto* text = std::get_if<std::string>(&data)) return parse_integer(*text);
    return std::nullopt;
}

std::optional<double> PropertyValue::as_real() const {
    if (const auto* real = std::get_if<double>(&data)) return *real;
    if (const auto* integer = std::get_if<std::int64_t>(&data)) return static_cast<double>(*integer);
    if (const auto* text = std::get_if<std::string>(&data)) return parse_real(*text);
    return std::nullopt;
}

}  // namespace tw
