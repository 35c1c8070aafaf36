#pragma once

#include <tilewalk/check/check.hpp>

#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

/// Small games, written to a folder and checked.
namespace tw::test {

inline std::string xml_property(std::string_view name, std::string_view value, std::string_view type = "string") {
    return std::format("<property name='{}' type='{}' value=\"{}\"/>", name, type, value);
}

inline std::string xml_object(int id, std::string_view object_class, MapRect area, std::string_view properties = "") {
    return std::format(
        "<object id='{}' type='{}' x='{}' y='{}' width='{}' height='{}'><properties>{}</properties></object>", id,
        object_class, area.x, area.y, area.width, area.height, properties);
}

inline std::string xml_start(Cell cell) { return xml_object(1, "start", cell_area(cell)); }
inline std::string xml_exit(Cell cell) { return xml_object(2, "exit", cell_area(cell)); }

inline std::string xml_warp(Cell cell, std::string_view map, Cell to, int id = 3) {
    return xml_object(id, "warp", cell_area(cell),
                      xml_property("dest_map", map) + xml_property("dest_x", std::to_string(to.x)) +
                          xml_property("dest_y", std::to_string(to.y)));
}

/// A map in which `#` is solid.
inline std::string room(const Rows& rows, const std::string& objects = "", const std::string& more = "") {
    return tmx(rows, std::format("{}\n<objectgroup>{}</objectgroup>", more, objects));
}

using Kinds = std::vector<std::string>;

struct SmallGame {
    SmallGame(std::initializer_list<std::pair<const char*, std::string>> files) {
        for (const auto& [name, text] : files) folder.write(name, text);
    }

    [[nodiscard]] Result<CheckReport> check(const char* name = "", const CheckOptions& options = {}) const {
        return check_game({folder.path() / name}, options);
    }
    [[nodiscard]] Kinds kinds(const char* name = "") const {
        Kinds found;
        for (const Fault& fault : must(check(name)).faults) found.emplace_back(to_string(fault.kind));
        return found;
    }
    /// The game's only fault, which must be of that kind, lie in that file and say those words.
    Fault only(FaultKind kind, const char* file, std::string_view words) const {
        const CheckReport report = must(check());
        std::string all;
        for (const Fault& fault : report.faults) all += fault.message + "; ";
        if (report.faults.size() != 1) throw std::runtime_error("not one fault: " + all);
        const Fault& fault = report.faults.front();
        CAPTURE(all);
        CHECK(fault.kind == kind);
        CHECK(fault.file == folder.path() / file);
        CHECK(mentions(fault.message, words));
        CHECK_FALSE(fault.mend.empty());
        return fault;
    }

    ScratchFolder folder;
};

}  // namespace tw::test

template <>
struct doctest::StringMaker<tw::test::Kinds> {
    static String convert(const tw::test::Kinds& kinds) {
        std::string all;
        for (const std::string& kind : kinds) all += kind + " ";
        return all.c_str();
    }
};
