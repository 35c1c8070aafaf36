#pragma once

#include <unordered_set>
#include <vector>

#include "cell_search.hpp"

namespace tw::routing {

/// The part of a route from its start or a link to its end or the next link.
struct Leg {
    Site start;
    Weight start_weight = 0;
    Site end;
    Weight end_weight = 0;
    /// The cells from which its cheapest ways take a step. Not listed on a board without links.
    std::unordered_set<Site, SiteHash> cells;
};

/// Picks the links of the route to `end` from a finished search, by the one rule that every search of this part
/// follows.
///
/// Of the cheapest routes it takes one with the fewest links. Ties go to the last link that starts first in reading
/// order, then to the link before it, and so on.
[[nodiscard]] std::vector<Leg> itinerary(const Board& board, const CellSearch& search, Site start, Site end);

}  // namespace tw::routing
