#pragma once

#include <bit>
#include <deque>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include <protozero/varint.hpp>

#include "archive.hpp"

namespace tw::wire {

template <class Archive, std::integral Number>
void fields(Archive& archive, Number& value) {
    constexpr bool has_sign = std::is_signed_v<Number>;
    std::uint64_t coded = has_sign ? protozero::encode_zigzag64(value) : static_cast<std::uint64_t>(value);
    archive.number(coded);
    if constexpr (Archive::reading) {
        const std::int64_t signed_value = protozero::decode_zigzag64(coded);
        value = has_sign ? static_cast<Number>(signed_value) : static_cast<Number>(coded);
        const bool fitted =
            has_sign ? static_cast<std::int64_t>(value) == signed_value : static_cast<std::uint64_t>(value) == coded;
        if (!fitted) archive.refuse();
    }
}

/// With its bytes reversed, a round number has only zeros at the end that a varint leaves out.
template <class Archive>
void fields(Archive& archive, double& value) {
    auto coded = std::byteswap(std::bit_cast<std::uint64_t>(value));
    archive.number(coded);
    if constexpr (Archive::reading) value = std::bit_cast<double>(std::byteswap(coded));
}

template <class Archive>
void fields(Archive& archive, std::string& value) {
    archive.text(value);
}

/// The highest value of an enumeration. Each one that is stored has a specialisation.
template <class Enum>
inline constexpr Enum last_of = Enum::needs_a_specialisation_of_last_of;

template <class Archive, class Enum>
    requires std::is_enum_v<Enum>
void fields(Archive& archive, Enum& value) {
    auto coded = static_cast<std::uint64_t>(value);
    archive.number(coded);
    if (coded > static_cast<std::uint64_t>(last_of<Enum>)) return archive.refuse();
    if constexpr (Archive::reading) value = static_cast<Enum>(coded);
}

template <class Archive, class First, class Second>
void fields(Archive& archive, std::pair<First, Second>& pair) {
    archive(pair.first, pair.second);
}

template <class Archive, class Value>
void fields(Archive& archive, std::optional<Value>& value) {
    bool present = value.has_value();
    archive(present);
    if constexpr (Archive::reading) value = present ? std::optional(Value{}) : std::nullopt;
    if (present) archive(*value);
}

/// A list that is being read grows as its items arrive, so a false length costs nothing.
template <class Archive, class List>
void list_fields(Archive& archive, List& list) {
    std::uint64_t size = list.size();
    archive.number(size);
    if constexpr (Archive::reading) {
        list.clear();
        while (list.size() < size && archive.ok()) archive(list.emplace_back());
    } else {
        for (const auto& item : list) archive(item);
    }
}

template <class Archive, class Item>
void fields(Archive& archive, std::vector<Item>& list) {
    list_fields(archive, list);
}

template <class Archive, class Item>
void fields(Archive& archive, std::deque<Item>& list) {
    list_fields(archive, list);
}

template <class Archive, class... Choices>
void fields(Archive& archive, std::variant<Choices...>& value) {
    std::uint64_t index = value.index();
    archive.number(index);
    if (index >= sizeof...(Choices)) return archive.refuse();
    if constexpr (Archive::reading) {
        std::uint64_t each = 0;
        ((each++ == index ? void(value = Choices{}) : void()), ...);
    }
    std::visit(archive, value);
}

/// The bytes of values that refer to no map or file.
template <class... Values>
[[nodiscard]] std::string encoded(const Values&... values) {
    Writer writer;
    writer(values...);
    return writer.take_bytes();
}

/// Nothing unless the bytes are exactly one such value.
template <class Value>
[[nodiscard]] std::optional<Value> decoded(std::string_view bytes) {
    Reader reader(bytes);
    auto value = reader.take<Value>();
    return reader.finished() ? std::optional(std::move(value)) : std::nullopt;
}

}  // namespace tw::wire
