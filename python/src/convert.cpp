#include "convert.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/base/text.hpp>

namespace tw::python {
namespace {

py::object value_class(const char* name) { return py::module_::import("tilewalk.values").attr(name); }

bool is_a(py::handle value, const char* module, const char* name) {
    return py::isinstance(value, py::module_::import(module).attr(name));
}

struct ToPython {
    py::object operator()(Color color) const { return value_class("Color")(color.r, color.g, color.b, color.a); }
    py::object operator()(ObjectRef object) const { return value_class("ObjectRef")(object.id); }
    py::object operator()(const Properties& members) const { return to_python(members); }
    py::object operator()(const PropertyList& items) const {
        py::list list;
        for (const PropertyValue& item : items) list.append(to_python(item));
        return list;
    }
    py::object operator()(const auto& plain) const { return py::cast(plain); }
};

std::int64_t to_whole_number(py::handle value) {
    const std::int64_t number = PyLong_AsLongLong(value.ptr());
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    return number;
}

}  // namespace

py::object to_python(const Error& error) {
    const py::object cause = py::bytes(error.cause).attr("decode")("utf-8", "replace");
    return value_class("Error")(cause, error.file.empty() ? py::none() : py::cast(error.file),
                                error.line == 0 ? py::none() : py::cast(error.line));
}

void raise(const Error& error) {
    const py::object exception = to_python(error);
    PyErr_SetObject(py::type::of(exception).ptr(), exception.ptr());
    throw py::error_already_set();
}

void check_signals() {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

py::object to_python(const PropertyValue& value) { return std::visit(ToPython{}, value.data); }

py::object to_python(const Properties& properties) {
    py::dict dict;
    for (const Property& property : properties) dict[py::str(property.name)] = to_python(property.value);
    return dict;
}

py::dict to_python(const Object& object) {
    constexpr std::array shapes{"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"};
    return py::dict("id"_a = object.id, "name"_a = object.name, "class_name"_a = object.class_name,
                    "shape"_a = shapes.at(static_cast<std::size_t>(object.shape)), "position"_a = object.position,
                    "size"_a = MapPoint{object.width, object.height}, "rotation"_a = object.rotation,
                    "visible"_a = object.visible, "gid"_a = object.tile.gid(), "points"_a = object.points,
                    "text"_a = object.text ? py::cast(object.text->content) : py::none(),
                    "properties"_a = to_python(object.properties));
}

PropertyValue to_property(py::handle value, int depth) {
    if (depth >= limits::nesting) throw py::value_error("a property is nested too deeply");
    if (py::isinstance<py::str>(value)) return {std::string(py::str(value))};
    if (py::isinstance<py::bool_>(value) || is_a(value, "numpy", "bool_")) return {value.cast<bool>()};
    if (py::isinstance(value, value_class("Color"))) return {value.cast<Color>()};
    if (py::isinstance(value, value_class("ObjectRef"))) return {ObjectRef{value.cast<int>()}};
    if (is_a(value, "numbers", "Integral")) return {to_whole_number(value)};
    if (is_a(value, "numbers", "Real")) return {value.cast<double>()};
    if (is_a(value, "os", "PathLike")) return {value.cast<std::filesystem::path>()};
    if (is_a(value, "collections.abc", "Mapping")) {
        std::vector<Property> members;
        for (const py::handle name : value) {
            if (!py::isinstance<py::str>(name)) throw py::type_error("the name of a property must be a string");
            members.push_back({py::str(name), to_property(py::object(value[name]), depth + 1)});
        }
        return {Properties(std::move(members))};
    }
    if (!py::isinstance<py::list>(value) && !py::isinstance<py::tuple>(value))
        throw py::type_error("a property cannot hold " + std::string(py::repr(value)));
    PropertyList items;
    for (const py::handle item : value) items.push_back(to_property(item, depth + 1));
    return {std::move(items)};
}

double sane(double number) {
    constexpr double farthest = 1e13;
    if (!(std::abs(number) <= farthest)) throw py::value_error(std::format("{} is out of range", number));
    return number;
}

std::size_t choose(std::string_view name, std::initializer_list<std::string_view> names) {
    const auto* found = std::ranges::find(names, name);
    if (found == names.end()) throw py::value_error(std::format("\"{}\" is not one of: {}", name, joined(names, ", ")));
    return found - names.begin();
}

py::capsule keeping(std::shared_ptr<const void> storage) {
    using Holder = std::shared_ptr<const void>;
    return {new Holder(std::move(storage)), [](void* holder) { delete static_cast<Holder*>(holder); }};
}

py::array read_only(py::array array) {
    array.attr("setflags")("write"_a = false);
    return array;
}

}  // namespace tw::python
