#pragma once

#include "session.hpp"

namespace tw::tiled {

[[nodiscard]] Map read_map(Session& session, Node root);

}  // namespace tw::tiled
