#pragma once

#include "session.hpp"

namespace tw::tiled {

[[nodiscard]] WorldFile read_world(Session& session, Node root);

}  // namespace tw::tiled
