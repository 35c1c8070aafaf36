#pragma once

#include <filesystem>
#include <functional>

#include <tilewalk/path/grid.hpp>

#include "output.hpp"

namespace tw::app {

struct ScenarioOptions {
    std::filesystem::path file;
    bool cells = false;  ///< Print each route's cells too.
    bool json = false;
};

/// Answers every query of a scenario on one thread, and prints the costs and timings. The time that `load_grid` takes
/// counts as preparation; edits count towards the query after them. A query with no route is not a failure.
[[nodiscard]] Result<Answer> run_scenario(const ScenarioOptions& options,
                                          const std::function<Result<Grid>()>& load_grid);

}  // namespace tw::app
