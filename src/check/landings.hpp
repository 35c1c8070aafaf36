#pragma once

#include <set>
#include <vector>

#include "game.hpp"

namespace tw::checking {

/// Where a warp puts the hero.
struct Landing {
    const WarpRecord* warp = nullptr;
    Cell cell;

    /// A fault of the warp, whose message names this place and then gives `reason`.
    [[nodiscard]] Fault fault(FaultKind kind, std::string_view reason, std::string mend) const;
};

struct Landings {
    std::vector<Landing> sound;
    std::set<const MapRecord*> broken_from;  ///< The other maps with a warp that fails to land here.
};

/// Reports the warps into a map that lead to no object, no cell or a wall.
[[nodiscard]] Landings check_landings(const MapRecord& record, const Level& level, std::vector<Fault>& faults);

/// Reports the starts that lie in a wall, and returns them all.
[[nodiscard]] std::vector<Position> check_starts(const Level& level, std::vector<Fault>& faults);

}  // namespace tw::checking
