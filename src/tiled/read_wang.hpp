#pragma once

#include "session.hpp"

namespace tw::tiled {

/// A tileset's Wang sets, in the layouts before and since Tiled 1.5, and its terrains as one more.
[[nodiscard]] std::vector<WangSet> read_wang_sets(Session& session, Node tileset);

}  // namespace tw::tiled
