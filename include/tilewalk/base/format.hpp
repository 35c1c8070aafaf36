#pragma once

#include <format>
#include <string_view>

#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>

/// Lets `std::format` take an `Error`, as its `message`.
template <>
struct std::formatter<tw::Error> : std::formatter<std::string_view> {
    /// Takes the specifications of a text.
    auto format(const tw::Error& error, auto& context) const {
        return std::formatter<std::string_view>::format(error.message(), context);
    }
};

/// Lets `std::format` take a cell or any other point, as `X,Y`.
template <class Space, class Number>
// NOLINTNEXTLINE(bugprone-std-namespace-modification): the standard allows it for a type of our own.
struct std::formatter<tw::Point<Space, Number>> : std::formatter<Number> {
    /// A specification applies to each of the two numbers.
    auto format(tw::Point<Space, Number> point, auto& context) const {
        auto out = std::formatter<Number>::format(point.x, context);
        *out++ = ',';
        context.advance_to(out);
        return std::formatter<Number>::format(point.y, context);
    }
};
