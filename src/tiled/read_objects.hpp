#pragma once

#include "session.hpp"

namespace tw::tiled {

/// The objects of an object group, each with what it inherits. Their gids are those of `map`, which gains any tileset
/// that a template needs.
[[nodiscard]] std::vector<Object> read_objects(Session& session, Node group, Map& map);

[[nodiscard]] Template read_template(Session& session, Node root);

}  // namespace tw::tiled
