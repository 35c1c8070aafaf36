#include "read_properties.hpp"

#include <array>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/map/numbers.hpp>

#include "fields.hpp"

namespace tw::tiled {
namespace {

using ValueData = decltype(PropertyValue::data);

/// Tiled's name for each alternative of `PropertyValue::data`.
constexpr std::array<std::string_view, std::variant_size_v<ValueData>> type_names{
    "string", "bool", "int", "float", "color", "file", "object", "class", "list"};

void check_depth(Node node, int depth) {
    if (depth > limits::nesting) node.fail(std::format("properties nest past the limit of {}", limits::nesting));
}

/// About how many bytes a copy of a value takes.
std::int64_t bytes_of(const PropertyValue& value, Node heir, int depth);

std::int64_t bytes_of(const Properties& properties, Node heir, int depth) {
    std::int64_t bytes = 0;
    for (const Property& property : properties)
        bytes += std::ssize(property.name) + bytes_of(property.value, heir, depth);
    return bytes;
}

std::int64_t bytes_of(const PropertyValue& value, Node heir, int depth) {
    check_depth(heir, depth);
    std::int64_t bytes = std::int64_t{sizeof(Property)} + std::ssize(value.custom_type);
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        bytes += std::ssize(*text);
    } else if (const auto* file = std::get_if<std::filesystem::path>(&value.data)) {
        bytes +=
            2 * std::ssize(file->native()) + std::distance(file->begin(), file->end()) * std::int64_t{sizeof(*file)};
    } else if (const auto* members = std::get_if<Properties>(&value.data)) {
        bytes += bytes_of(*members, heir, depth + 1);
    } else if (const auto* list = std::get_if<PropertyList>(&value.data)) {
        for (const PropertyValue& item : *list) bytes += bytes_of(item, heir, depth + 1);
    }
    return bytes;
}

const ClassType* find_class(Session& session, std::string_view name, std::string_view use) {
    return name.empty() || !session.project() ? nullptr : session.project()->find_class(name, use);
}

/// JSON gives no type for the members of a class value, nor for any property before Tiled 0.16.
std::string_view type_by_look(Node value) {
    if (value.is(JsonKind::boolean)) return "bool";
    if (value.is(JsonKind::number)) return parse_integer(value.content()) ? "int" : "float";
    if (value.is(JsonKind::object)) return "class";
    return value.is(JsonKind::array) || value.is(JsonKind::numbers) ? "list" : "string";
}

/// Nothing if `text` does not spell a value of the type. Empty text is the type's default.
std::optional<ValueData> parse_scalar(std::string_view type, std::string_view text, const Document& document) {
    const auto as_data = [](const auto& parsed) { return parsed ? std::optional<ValueData>(*parsed) : std::nullopt; };
    const std::string_view number = text.empty() ? "0" : text;
    if (type == "int") return as_data(parse_integer(number));
    if (type == "float") return as_data(parse_real(number));
    if (type == "bool") return as_data(parse_flag(number));
    if (type == "color") return text.empty() ? transparent : as_data(parse_color(text));
    if (type == "file") return document.refer(text, Reference::Role::property);
    if (type != "object") return std::string(text);
    const std::optional<int> id = parse_int(number);
    if (!id) return std::nullopt;
    return ObjectRef{*id};
}

class PropertyReader {
public:
    explicit PropertyReader(Session& session) : session_(session) {}

    Properties set_by(Node owner, int depth) {
        const Node list = owner.child("properties");
        if (!list) return {};
        if (list.is(JsonKind::object)) return by_name(list, owner.child("propertytypes"));
        std::vector<Property> entries;
        entries.reserve(list.items("property").count());
        for (const Node property : list.items("property")) {
            entries.push_back({std::string(property.text("name")), value_of(property, depth)});
        }
        return Properties(std::move(entries));
    }

    Properties by_name(Node values, Node types) {
        auto type_of = types.items_by_name();
        std::vector<Property> entries;
        for (const Node value : values.items()) {
            entries.push_back({std::string(value.name()), typed(value, type_of[value.name()].content(), {}, 0)});
        }
        return Properties(std::move(entries));
    }

    PropertyValue value_of(Node property, int depth) {
        std::string_view custom_type = property.text("propertytype");
        if (custom_type.empty()) custom_type = property.text("propertyType");  // As projects spell it.
        const Node value = property.is_xml() ? property : property.child("value");
        return typed(value ? value : property, property.text("type"), custom_type, depth, static_cast<bool>(value));
    }

private:
    /// `node` is the property's element in XML, and its value in JSON.
    PropertyValue typed(Node node, std::string_view type, std::string_view custom_type, int depth, bool given = true) {
        check_depth(node, depth);
        const Node value = given ? node : Node();
        if (type.empty()) type = type_by_look(value);
        if (type == "class") return {members(node, value, custom_type, depth + 1), std::string(custom_type)};
        if (type == "list") return {list(value, depth + 1), std::string(custom_type)};

        std::string_view text = value.text("value");
        if (text.empty()) text = value.text("default");  // In an object types file.
        if (text.empty() && !(value.find("value") && trimmed(value.content()).empty())) text = value.content();
        std::optional<ValueData> data = parse_scalar(type, text, node.document());
        if (!data)
            node.warn(std::format("{} is not a valid {}, so the property is kept as text", in_quotes(text), type));
        return {data ? std::move(*data) : std::string(text), std::string(custom_type)};
    }

    Properties members(Node place, Node value, std::string_view class_name, int depth) {
        const ClassType* const type = find_class(session_, class_name, "property");
        Properties set = value.is(JsonKind::object) ? json_members(value, type, depth) : set_by(value, depth);
        if (type != nullptr) inherit(session_, place, set, type->members);
        return set;
    }

    Properties json_members(Node object, const ClassType* type, int depth) {
        std::vector<Property> entries;
        for (const Node member : object.items()) {
            const PropertyValue* const like = type != nullptr ? type->members.find(member.name()) : nullptr;
            if (like != nullptr) session_.spend(std::ssize(like->custom_type), member);
            entries.push_back({std::string(member.name()),
                               like != nullptr
                                   ? typed(member, type_names.at(like->data.index()), like->custom_type, depth)
                                   : typed(member, {}, {}, depth)});
        }
        return Properties(std::move(entries));
    }

    /// Tiled writes each item with its type. Lists typed by hand hold bare values.
    PropertyList list(Node value, int depth) {
        PropertyList items;
        if (value.is(JsonKind::numbers)) {
            for (std::string_view rest = value.content(); !rest.empty();) {
                const std::string_view text = trimmed(take_until(rest, ","));
                const auto number = parse_scalar(parse_integer(text) ? "int" : "float", text, value.document());
                items.push_back({number.value_or(std::string(text))});
            }
            return items;
        }
        for (const Node item : value.items("item")) {
            items.push_back(item.is_xml() || item.child("value") ? value_of(item, depth) : typed(item, {}, {}, depth));
        }
        return items;
    }

    Session& session_;
};

}  // namespace

Properties read_properties(Session& session, Node owner, std::string_view class_name, std::string_view use) {
    Properties properties = PropertyReader(session).set_by(owner, 0);
    inherit_class(session, owner, properties, class_name, use);
    return properties;
}

Properties read_old_properties(Session& session, Node values, Node types) {
    return PropertyReader(session).by_name(values, types);
}

PropertyValue read_value(Session& session, Node property) { return PropertyReader(session).value_of(property, 0); }

void inherit(Session& session, Node heir, Properties& properties, const Properties& defaults) {
    session.spend(bytes_of(defaults, heir, 0), heir);
    properties.inherit(defaults);
}

void inherit_class(Session& session, Node heir, Properties& properties, std::string_view class_name,
                   std::string_view use) {
    if (const ClassType* type = find_class(session, class_name, use)) inherit(session, heir, properties, type->members);
}

}  // namespace tw::tiled
