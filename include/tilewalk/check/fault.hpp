#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// docs/checking.md describes each.
enum class FaultKind {
    missing_file,
    unreadable_file,
    letter_case,
    absolute_path,
    unknown_tile,
    missing_state,
    bad_value,
    incomplete_warp,
    warp_to_missing_map,
    warp_to_missing_object,
    warp_to_missing_cell,
    warp_into_wall,
    no_way_out,
    start_in_wall,
    unreachable,
    unused_gap,
    misspelt_name,
    unused_rule,
};

inline constexpr int fault_kind_count = static_cast<int>(FaultKind::unused_rule) + 1;

enum class Severity {
    error,    ///< A player would meet it.
    warning,  ///< It may be meant.
};

/// The enumerator's name, which a rules file uses too.
[[nodiscard]] const char* to_string(FaultKind kind);
[[nodiscard]] const char* to_string(Severity severity);

/// The object that is at fault.
struct FaultObject {
    int id = 0;
    std::string name;
    std::string class_name;
    bool operator==(const FaultObject&) const = default;
};

/// Something wrong with a game's files.
struct Fault {
    FaultKind kind = FaultKind::bad_value;
    Severity severity = Severity::error;
    std::filesystem::path file;  ///< The one to edit.
    int line = 0;                ///< From 1; 0 if no line is at fault.
    std::optional<FaultObject> object;
    std::optional<Cell> cell;  ///< On the map in `file`. For a warp it is where the warp lies, not where it leads.
    std::string message;
    std::string mend;  ///< What to do about it.
    bool operator==(const Fault&) const = default;
};

}  // namespace tw
