#pragma once

#include <vector>

#include "game.hpp"

namespace tw::checking {

/// The second look at a map, once every warp into it is known: where the hero lands, and where it can go from there.
/// It opens the level's doors. A fault of a warp into the map names that warp's own file.
void inspect(const MapRecord& record, Level& level, std::vector<Fault>& faults);

/// The cells that the same look finds reachable; on a map with no way in, those around the place where play begins.
[[nodiscard]] Result<CellTable<char>> reachable_cells(const MapRecord& record, Level& level);

}  // namespace tw::checking
