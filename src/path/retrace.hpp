#pragma once

#include <vector>

#include "cell_search.hpp"

namespace tw::routing {

/// The cells of a route.
struct Trail {
    std::vector<Site> sites;
    std::vector<std::size_t> landings;  ///< The positions in `sites` that are reached by a link, in order.
};

/// Picks the route to `end` from a finished search, by the one rule that every search of this part follows.
///
/// The route is built backward in hops, each within one block. Of all gates and landings from which a cheapest route
/// leads to the hop's end without leaving a block, the hop starts at the one cheapest to reach. Ties go to the block
/// that `Board::for_each_copy` gives first, then to a landing, then to the lowest gate. Each step of the hop takes the
/// lowest direction that keeps it cheapest.
[[nodiscard]] Trail retrace(const Board& board, const CellSearch& search, Site end);

}  // namespace tw::routing
