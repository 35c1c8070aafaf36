#pragma once

#include <filesystem>
#include <vector>

#include <tilewalk/check/check.hpp>

namespace tw::app {

/// Writes maps with their reachable ground tinted and their faults marked: those among `named` or, if it has none,
/// those with a fault to mark, or else all.
[[nodiscard]] Result<> save_check_picture(const CheckReport& report, const std::vector<std::filesystem::path>& named,
                                          const std::filesystem::path& file);

}  // namespace tw::app
