#pragma once

#include "cell_search.hpp"
#include "trail.hpp"

namespace tw::routing {

/// Picks the route to `end` from a finished search, by the one rule that every search of this part follows.
///
/// The route is built backward in hops, each within one block. Of all gates and landings from which a cheapest route
/// leads to the hop's end without leaving a block, the hop starts at the one cheapest to reach. Ties go to the block
/// that `Board::for_each_copy` gives first, then to a landing, then to the lowest gate. Each step of the hop takes the
/// lowest direction that keeps it cheapest.
void retrace(const Board& board, const CellSearch& search, Site end, Trail& trail);

}  // namespace tw::routing
