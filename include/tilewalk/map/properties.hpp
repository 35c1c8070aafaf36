#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <tilewalk/base/color.hpp>

namespace tw {

struct Property;
struct PropertyValue;

/// The value of an `object` property: the id of an object in the same map, or 0 for none.
struct ObjectRef {
    int id = 0;                                              ///< As `Object::id`. The object need not exist.
    friend bool operator==(ObjectRef, ObjectRef) = default;  ///< Compares every member.
};

/// The value of a `list` property. Its items may differ in type.
using PropertyList = std::vector<PropertyValue>;

/// Tiled's custom properties, sorted by name.
class Properties {
public:
    Properties() = default;
    /// From entries in any order. Of two with the same name, the later one counts.
    explicit Properties(std::vector<Property> entries);

    /// The property of exactly that name, or null. The pointer lasts until the next change.
    [[nodiscard]] const PropertyValue* find(std::string_view name) const;
    /// Whether it is there, whatever its value.
    [[nodiscard]] bool contains(std::string_view name) const { return find(name) != nullptr; }

    /// The value, if the property exists and `PropertyValue::as` can give it as a `T`.
    template <class T>
    [[nodiscard]] std::optional<T> get(std::string_view name) const;
    /// The value, or `fallback`: `properties.get("health", 100)`.
    template <class T>
    [[nodiscard]] T get(std::string_view name, T fallback) const {
        return get<T>(name).value_or(std::move(fallback));
    }
    /// The same for text: `properties.get("name", "")`.
    [[nodiscard]] std::string get(std::string_view name, const char* fallback) const {
        return get<std::string>(name, fallback);
    }

    /// Adds or replaces a property.
    void set(std::string name, PropertyValue value);
    /// The same for a plain value: `properties.set("health", 100)`.
    template <class T>
    void set(std::string name, const T& value);
    /// Takes from `defaults` whatever is not set here, member by member within class values.
    void inherit(const Properties& defaults);

    /// @{ The properties as a range, in order of name.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool empty() const;
    [[nodiscard]] std::vector<Property>::const_iterator begin() const;
    [[nodiscard]] std::vector<Property>::const_iterator end() const;
    /// @}
    /// Whether they have the same names and values.
    bool operator==(const Properties& other) const;

private:
    std::vector<Property> entries_;
};

/// A typed value. A class value is a nested `Properties`, and a file is a path that the file source can read.
struct PropertyValue {
    /// Tiled's types: string, bool, int, float, color, file, object, class and list.
    std::variant<std::string, bool, std::int64_t, double, Color, std::filesystem::path, ObjectRef, Properties,
                 PropertyList>
        data;
    std::string custom_type;  ///< The name of its class or enum, if it has one.

    /// A plain value, such as `true`, `3` or `"Ann"`, as a property's.
    template <class T>
    [[nodiscard]] static PropertyValue of(const T& value);

    /// The value as a `T`: one of the types above, or any arithmetic type that holds it. Text that spells a number,
    /// `true` or `false` converts too, because Tiled before 0.16 saved every property as text.
    template <class T>
    [[nodiscard]] std::optional<T> as() const {
        if constexpr (std::same_as<T, bool>) {
            return as_bool();
        } else if constexpr (std::integral<T>) {
            const auto number = as_integer();
            return number && std::in_range<T>(*number) ? std::optional(static_cast<T>(*number)) : std::nullopt;
        } else if constexpr (std::floating_point<T>) {
            const auto number = as_real();
            return number ? std::optional(static_cast<T>(*number)) : std::nullopt;
        } else {
            const T* value = std::get_if<T>(&data);
            return value ? std::optional(*value) : std::nullopt;
        }
    }
    /// The types must be the same too, so 1 differs from 1.0.
    bool operator==(const PropertyValue& other) const;

private:
    [[nodiscard]] std::optional<bool> as_bool() const;
    [[nodiscard]] std::optional<std::int64_t> as_integer() const;
    [[nodiscard]] std::optional<double> as_real() const;
};

/// One entry of `Properties`.
struct Property {
    std::string name;         ///< Its case matters.
    PropertyValue value;      ///< Read it with `PropertyValue::as`.
    bool from_class = false;  ///< It is a class's default, which nothing has overridden.
    /// Compares the names and the values, and ignores `from_class`.
    bool operator==(const Property& other) const { return name == other.name && value == other.value; }
};

template <class T>
PropertyValue PropertyValue::of(const T& value) {
    if constexpr (std::convertible_to<T, std::string_view>) {
        return {std::string(value), {}};
    } else if constexpr (std::integral<T> && !std::same_as<T, bool>) {
        return {static_cast<std::int64_t>(value), {}};
    } else {
        return {value, {}};
    }
}

template <class T>
std::optional<T> Properties::get(std::string_view name) const {
    const PropertyValue* value = find(name);
    return value ? value->as<T>() : std::nullopt;
}

template <class T>
void Properties::set(std::string name, const T& value) {
    set(std::move(name), PropertyValue::of(value));
}

}  // namespace tw
