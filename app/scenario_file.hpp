#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <tilewalk/base/cost.hpp>
#include <tilewalk/base/geometry.hpp>

namespace tw::app {

/// A query, or an edit that holds from then on.
struct ScenarioRow {
    int line = 0;
    Cell from;
    Cell to;                   ///< For an edit, the same as `from`.
    std::optional<Cost> edit;  ///< The new cost of `from`, if this is an edit.
};

/// Reads a Moving AI scenario, among whose queries may be rows `set X Y COST`, where COST is a number or `blocked`.
[[nodiscard]] Result<std::vector<ScenarioRow>> read_scenario(const std::filesystem::path& file);

}  // namespace tw::app
