#pragma once

#include <format>
#include <stdexcept>
#include <string>

#include <doctest/doctest.h>

#include <tilewalk/base/color.hpp>
#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>

namespace tw::test {

/// The value of a result that must succeed. Otherwise the test fails with the error's message.
template <class Value>
Value must(Result<Value> result) {
    if (!result) throw std::runtime_error(result.error().message());
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// The message of a result that must fail.
template <class Value>
std::string refusal(const Result<Value>& result) {
    if (result) throw std::runtime_error("this succeeded, but should have failed");
    return result.error().message();
}

inline bool mentions(std::string_view text, std::string_view part) { return text.contains(part); }

}  // namespace tw::test

template <class Space, class Number>
struct doctest::StringMaker<tw::Point<Space, Number>> {
    static String convert(tw::Point<Space, Number> point) { return std::format("({}, {})", point.x, point.y).c_str(); }
};

template <class Space, class Number>
struct doctest::StringMaker<tw::Rect<Space, Number>> {
    static String convert(const tw::Rect<Space, Number>& rect) {
        return std::format("{}x{} at ({}, {})", rect.width, rect.height, rect.x, rect.y).c_str();
    }
};

template <>
struct doctest::StringMaker<tw::Color> {
    static String convert(tw::Color color) {
        return std::format("rgba({}, {}, {}, {})", color.r, color.g, color.b, color.a).c_str();
    }
};
