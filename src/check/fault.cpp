#include <array>

#include <tilewalk/level/outline.hpp>

#include "subject.hpp"

namespace tw {
namespace {

struct KindFacts {
    const char* name;
    Severity severity = Severity::error;
};

constexpr std::array<KindFacts, fault_kind_count> kind_facts{{
    {"missing_file"},
    {"unreadable_file"},
    {"letter_case"},
    {"absolute_path"},
    {"unknown_tile"},
    {"missing_state"},
    {"bad_value", Severity::warning},
    {"incomplete_warp"},
    {"warp_to_missing_map"},
    {"warp_to_missing_object"},
    {"warp_to_missing_cell"},
    {"warp_into_wall"},
    {"no_way_out"},
    {"start_in_wall"},
    {"unreachable"},
    {"unused_gap", Severity::warning},
    {"misspelt_name", Severity::warning},
    {"unused_rule", Severity::warning},
}};

}  // namespace

const char* to_string(FaultKind kind) { return kind_facts[static_cast<std::size_t>(kind)].name; }

const char* to_string(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

namespace checking {

Subject Subject::of(const Map& map, std::size_t layer, const Object& object) {
    const Position feet = outline_of(map, with_layer_offset(map, {.object = &object, .layer = layer})).feet;
    const Position within = object.tile.empty() ? feet : feet - Position{0, 1};  // A picture stands on its lower edge.
    return {.file = map.file,
            .object = FaultObject{object.id, object.name, object.class_name},
            .cell = CellGeometry(map.projection).cell_at(within)};
}

std::string Subject::name() const {
    return describe({.id = object->id, .name = object->name, .class_name = object->class_name});
}

Fault Subject::fault(FaultKind kind, std::string message, std::string mend) const {
    const Severity severity = kind_facts[static_cast<std::size_t>(kind)].severity;
    return {kind, severity, file, line, object, cell, std::move(message), std::move(mend)};
}

}  // namespace checking
}  // namespace tw
