#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// What is wrong. docs/checking.md describes each.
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

/// The kinds count from 0 up to this.
inline constexpr int fault_kind_count = static_cast<int>(FaultKind::unused_rule) + 1;

/// How sure it is that a fault needs mending.
enum class Severity {
    error,    ///< A player would meet it.
    warning,  ///< It may be meant.
};

/// @{ The enumerator's name, which a rules file uses too.
[[nodiscard]] const char* to_string(FaultKind kind);
[[nodiscard]] const char* to_string(Severity severity);
/// @}

/// The object that is at fault.
struct FaultObject {
    /// @{ As in `Object`. Any of them may be 0 or empty.
    int id = 0;
    std::string name;
    std::string class_name;
    /// @}
    bool operator==(const FaultObject&) const = default;  ///< Compares every member.
};

/// Something wrong with a game's files.
struct Fault {
    FaultKind kind = FaultKind::bad_value;  ///< What a rules file can silence it by.
    Severity severity = Severity::error;    ///< Most kinds always have the same.
    std::filesystem::path file;             ///< The one to edit.
    int line = 0;                           ///< From 1; 0 if no line is at fault.
    std::optional<FaultObject> object;      ///< Absent if no object is at fault.
    std::optional<Cell> cell;  ///< On the map in `file`. For a warp it is where the warp lies, not where it leads.
    std::string message;       ///< What is wrong. It quotes names as they are: see `printable`.
    std::string mend;          ///< What to do about it.
    bool operator==(const Fault&) const = default;  ///< Compares every member.
};

}  // namespace tw
