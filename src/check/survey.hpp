#pragma once

#include "map_queue.hpp"

namespace tw::checking {

/// The first look at a map, which needs no other: its files, its names, and where its warps lead. Maps that they lead
/// to for the first time join the queue. The map's rules must be set.
void survey(MapRecord& record, MapReader& reader, Game& game, MapQueue& queue);

}  // namespace tw::checking
