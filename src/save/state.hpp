#pragma once

#include <string>

#include "archive.hpp"
#include "map_edits.hpp"

namespace tw::wire {

/// Whether a map is part of a world's state, and has not merely been read.
[[nodiscard]] bool in_use(const Simulation& sim, MapId map);

void write_state(Writer& writer, const Simulation& sim);

/// Fills a world that has not started, and carries it over to the maps as they are now. Returns false if the bytes make
/// no sense. What no longer fits is added to the reader's misfits.
[[nodiscard]] bool read_state(Reader& reader, Simulation& sim, const MapEdits& edits);

}  // namespace tw::wire
