#include <algorithm>
#include <format>
#include <map>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/level/warp.hpp>
#include <tilewalk/map/numbers.hpp>

namespace tw {
namespace {

using Fields = std::map<std::string, PropertyValue, std::less<>>;

/// The text in the place of each `{field}` of a form, if the rest agrees. A field ends at a comma at the latest.
std::optional<Fields> match_form(std::string_view text, std::string_view form) {
    Fields fields;
    for (text = trimmed(text); !form.empty();) {
        const std::size_t close = form.find('}');
        if (form.starts_with('{') && close != std::string_view::npos) {
            const std::string stops = "," + std::string(form.substr(close + 1, 1));
            const std::string_view value = text.substr(0, text.find_first_of(stops, text.find_first_not_of(' ')));
            fields[std::string(form.substr(1, close - 1))] = {std::string(trimmed(value))};
            text.remove_prefix(value.size());
            form.remove_prefix(close + 1);
        } else if (text.starts_with(form.front())) {
            text.remove_prefix(1);
            form.remove_prefix(1);
        } else {
            return std::nullopt;
        }
    }
    return text.empty() || text.starts_with(',') ? std::optional(fields) : std::nullopt;
}

std::optional<Fields> find_form(const Properties& properties, const TextPattern& pattern) {
    for (const Property& property : properties) {
        if (!pattern.properties.match(property.name)) continue;
        if (auto fields = match_form(property.value.as<std::string>().value_or(""), pattern.form)) return fields;
    }
    return std::nullopt;
}

std::optional<Fields> fields_in_text(const Object& object, const TextWarp& rule) {
    if (!rule.classes.empty() && !rule.classes.match(object.class_name)) return std::nullopt;
    if (rule.condition && !find_form(object.properties, *rule.condition)) return std::nullopt;
    std::optional<Fields> fields = find_form(object.properties, rule.destination);
    if (fields && rule.direction) fields->merge(find_form(object.properties, *rule.direction).value_or(Fields{}));
    return fields;
}

/// Tiled writes a class's unset members as empty values.
bool is_unset(const PropertyValue& value) {
    return value.as<std::string>() == "" || value.as<ObjectRef>() == ObjectRef{} ||
           value.as<std::filesystem::path>() == std::filesystem::path{};
}

std::optional<Fields> fields_in_properties(const Object& object, const Rules::Warps& rules) {
    Fields fields;
    for (const auto& [field, names] : {std::pair{"map", &rules.map},
                                       {"x", &rules.x},
                                       {"y", &rules.y},
                                       {"object", &rules.object},
                                       {"direction", &rules.direction}}) {
        const Property* property = names->find_in(object.properties);
        if (property && !is_unset(property->value)) fields[field] = property->value;
    }
    // A class gives its objects 0, 0 until they are filled in.
    const auto is_set = [&](const char* field) { return fields.contains(field) && fields[field].as<int>() != 0; };
    const bool points_somewhere = is_set("x") || is_set("y");
    return fields.contains("map") || fields.contains("object") || points_somewhere ? std::optional(fields)
                                                                                   : std::nullopt;
}

std::filesystem::path map_named(const PropertyValue& value, const std::filesystem::path& folder) {
    if (const auto file = value.as<std::filesystem::path>()) return *file;
    const auto number = value.as<std::int64_t>();
    const std::string name = value.as<std::string>().value_or(number ? std::to_string(*number) : "");
    return file_named(trimmed(name), folder);
}

Result<Warp> warp_from(Fields& fields, const std::filesystem::path& folder) {
    Warp warp;
    Destination& to = warp.destination;
    if (fields.contains("map")) to.map = map_named(fields["map"], folder);
    if (fields.contains("direction")) {
        const std::string word = fields["direction"].as<std::string>().value_or("");
        warp.direction = parse_direction(word);
        if (!warp.direction) return fail(std::format("\"{}\" is not a direction such as up or north", word));
    }
    if (fields.contains("object")) {
        to.object = fields["object"];
        return warp;
    }
    if (!fields.contains("map")) return fail("it gives a cell to go to, but no map");
    const auto x = fields["x"].as<int>();
    const auto y = fields["y"].as<int>();
    if (!x || !y || !CellRect{}.grown(limits::cell_coordinate).contains({*x, *y})) {
        return fail("it needs a destination: a cell, in whole numbers, or an object");
    }
    to.cell = {*x, *y};
    return warp;
}

}  // namespace

bool Warp::works_for(const Mover& mover) const { return !users || std::ranges::count(*users, mover.name) > 0; }

Result<std::optional<Warp>> read_warp(const Object& object, const std::filesystem::path& folder, const Rules& rules) {
    std::optional<Fields> fields = fields_in_properties(object, rules.warp);
    for (const TextWarp& rule : rules.warp.in_text) {
        if (!fields) fields = fields_in_text(object, rule);
    }
    if (!fields) return std::nullopt;
    return warp_from(*fields, folder).transform([](Warp warp) { return std::optional(std::move(warp)); });
}

}  // namespace tw
