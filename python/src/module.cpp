#include <tilewalk/check/check.hpp>

#include "convert.hpp"

namespace tw::python {
namespace {

py::dict describe_fault(const Fault& fault) {
    return py::dict("kind"_a = to_string(fault.kind), "severity"_a = to_string(fault.severity), "file"_a = fault.file,
                    "line"_a = fault.line == 0 ? py::none() : py::cast(fault.line),
                    "object_id"_a = fault.object ? py::cast(fault.object->id) : py::none(), "cell"_a = fault.cell,
                    "message"_a = fault.message, "mend"_a = fault.mend);
}

std::string error_message(const std::string& cause, const std::optional<std::filesystem::path>& file,
                          std::optional<int> line) {
    return Error{cause, file.value_or(""), line.value_or(0)}.message();
}

py::list check(const std::vector<std::filesystem::path>& paths, const std::optional<std::filesystem::path>& rules) {
    CheckOptions options;
    if (rules) options.rules = or_raise(load_rules(*rules));
    const CheckReport report = or_raise([&] {
        const py::gil_scoped_release unlocked;
        return check_game(paths, options);
    }());
    py::list faults;
    for (const Fault& fault : report.faults) faults.append(describe_fault(fault));
    return faults;
}

}  // namespace
}  // namespace tw::python

PYBIND11_MODULE(_core, module) {
    using namespace tw::python;
    module.doc() = "The C++ library, for the use of the tilewalk package alone.";
    module.attr("version") = TILEWALK_VERSION;
    module.def("check", check);
    module.def("error_message", error_message);
    bind_maps(module);
    bind_routes(module);
    bind_world(module);
    bind_things(module);
    bind_view(module);
    bind_player(module);
}
