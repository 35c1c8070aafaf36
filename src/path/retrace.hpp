#pragma once

#include "cell_search.hpp"
#include "trail.hpp"

namespace tw::routing {

/// Picks the route to `end` from a finished search, by the one rule that every search of this part follows.
///
/// Each leg of its `itinerary` is built backward in hops, each within one block. Of the gates and the leg's start, from
/// which a cheapest route leads to the hop's end without leaving the block, the hop starts at the one cheapest to
/// reach; ties go to the start, then to the lowest gate. The block is the first that has any: the end's home, or the
/// block of the hop after it, and then those that `Block::for_each_sharer` gives. Each step takes the lowest direction
/// that keeps the hop cheapest.
[[nodiscard]] Trail retrace(const Board& board, const CellSearch& search, Site start, Site end);

}  // namespace tw::routing
