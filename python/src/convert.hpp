#pragma once

#include <array>
#include <initializer_list>
#include <memory>
#include <string_view>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <tilewalk/base/color.hpp>
#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>
#include <tilewalk/level/level_set.hpp>
#include <tilewalk/map/properties.hpp>
#include <tilewalk/world/ids.hpp>

namespace tw::python {

namespace py = pybind11;
using namespace py::literals;

/// Each adds one file's classes and functions to the module. tilewalk/_core.pyi gives their signatures.
void bind_maps(py::module_& module);
void bind_routes(py::module_& module);
void bind_world(py::module_& module);
void bind_things(py::module_& module);
void bind_view(py::module_& module);
void bind_player(py::module_& module);

/// A `tilewalk.Error`.
[[nodiscard]] py::object to_python(const Error& error);
[[nodiscard]] py::object to_python(const Properties& properties);
[[nodiscard]] py::object to_python(const PropertyValue& value);
[[nodiscard]] py::dict to_python(const Object& object);
[[nodiscard]] PropertyValue to_property(py::handle value, int depth = 0);

[[noreturn]] void raise(const Error& error);
/// Raises what a signal's handler raises, such as `KeyboardInterrupt`.
void check_signals();

template <class Value>
Value or_raise(Result<Value> result) {
    if (!result) raise(result.error());
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// Raises `ValueError` for a number that is not finite, or is far beyond any map.
double sane(double number);
/// The position of `name` among `names`, or a `ValueError` that lists them.
[[nodiscard]] std::size_t choose(std::string_view name, std::initializer_list<std::string_view> names);

/// The base of a NumPy array that looks into `storage`, which it keeps alive.
[[nodiscard]] py::capsule keeping(std::shared_ptr<const void> storage);
[[nodiscard]] py::array read_only(py::array array);

template <class Class>
auto bind_class(py::module_& module, const char* name) {
    // Without this, the oldest pickle protocols end the process.
    const py::cpp_function refuse([](const py::args&) { throw py::type_error("this object cannot be pickled"); });
    py::class_<Class, std::shared_ptr<Class>> bound(module, name);
    bound.attr("__reduce__") = refuse;
    return bound;
}

/// The numbers of a sequence of exactly `count`.
template <class Number, std::size_t count>
std::array<Number, count> numbers_in(py::handle source, const char* expected) {
    py::detail::make_caster<std::array<Number, count>> caster;
    if (!caster.load(source, true))
        throw py::type_error("expected " + std::string(expected) + ", not " + std::string(py::repr(source)));
    const std::array<Number, count>& numbers = caster;
    for (const Number number : numbers) sane(number);
    return numbers;
}

}  // namespace tw::python

/// Points, rectangles and colours are tuples, ids are whole numbers, and a `Result` gives its value or raises.
namespace pybind11::detail {

template <class Space, class Number>
struct type_caster<tw::Point<Space, Number>> {
    using Point = tw::Point<Space, Number>;
    PYBIND11_TYPE_CASTER(Point, const_name("tuple"));

    bool load(handle source, bool) {
        const char* expected = std::integral<Number> ? "a pair of whole numbers" : "a pair of numbers";
        const auto [x, y] = tw::python::numbers_in<Number, 2>(source, expected);
        value = {x, y};
        return true;
    }
    static handle cast(Point point, return_value_policy, handle) { return make_tuple(point.x, point.y).release(); }
};

template <class Space, class Number>
struct type_caster<tw::Rect<Space, Number>> {
    using Rect = tw::Rect<Space, Number>;
    PYBIND11_TYPE_CASTER(Rect, const_name("tuple"));

    bool load(handle source, bool) {
        const auto [x, y, width, height] = tw::python::numbers_in<Number, 4>(source, "(x, y, width, height)");
        value = {x, y, width, height};
        return true;
    }
    static handle cast(const Rect& area, return_value_policy, handle) {
        return make_tuple(area.x, area.y, area.width, area.height).release();
    }
};

template <>
struct type_caster<tw::Size> {
    PYBIND11_TYPE_CASTER(tw::Size, const_name("tuple"));

    bool load(handle source, bool) {
        const auto [width, height] = tw::python::numbers_in<int, 2>(source, "(width, height) in whole numbers");
        value = {width, height};
        return true;
    }
    static handle cast(tw::Size size, return_value_policy, handle) {
        return make_tuple(size.width, size.height).release();
    }
};

template <>
struct type_caster<tw::Color> {
    PYBIND11_TYPE_CASTER(tw::Color, const_name("tuple"));

    bool load(handle source, bool) {
        const char* expected = "a colour of three or four whole numbers from 0 to 255";
        if (len_hint(source) == 3) {
            const auto [r, g, b] = tw::python::numbers_in<std::uint8_t, 3>(source, expected);
            value = {r, g, b};
        } else {
            const auto [r, g, b, a] = tw::python::numbers_in<std::uint8_t, 4>(source, expected);
            value = {r, g, b, a};
        }
        return true;
    }
};

template <class Thing>
struct type_caster<tw::Id<Thing>> {
    PYBIND11_TYPE_CASTER(tw::Id<Thing>, const_name("int"));

    bool load(handle source, bool) {
        const auto bits = source.cast<std::uint64_t>();
        value = {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)};
        return true;
    }
    static handle cast(tw::Id<Thing> id, return_value_policy, handle) {
        return int_(id ? std::uint64_t{id.generation} << 32 | id.index : 0).release();
    }
};

template <>
struct type_caster<tw::MapId> {
    PYBIND11_TYPE_CASTER(tw::MapId, const_name("int"));

    bool load(handle source, bool) {
        value = static_cast<tw::MapId>(source.cast<std::uint32_t>());
        return true;
    }
    static handle cast(tw::MapId map, return_value_policy, handle) {
        return int_(static_cast<std::uint32_t>(map)).release();
    }
};

template <class Value>
struct type_caster<tw::Result<Value>> {
    static constexpr auto name = const_name("object");

    static handle cast(tw::Result<Value> result, return_value_policy, handle) {
        if (!result) tw::python::raise(result.error());
        if constexpr (std::is_void_v<Value>) {
            return none().release();
        } else {
            return pybind11::cast(std::move(*result)).release();
        }
    }
};

template <class Value>
struct type_caster<tw::Receipt<Value>> : type_caster<tw::Result<Value>> {};

}  // namespace pybind11::detail
