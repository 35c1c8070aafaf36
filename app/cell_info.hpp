#pragma once

#include <string_view>

#include "map_flags.hpp"
#include "output.hpp"

namespace tw::app {

/// Applies the rules to a map, and says why a cell is solid or what it costs.
[[nodiscard]] Result<Answer> report_cell(const MapFlags& flags, std::string_view place, bool json);

}  // namespace tw::app
