#pragma once

#include "session.hpp"

namespace tw::tiled {

[[nodiscard]] Tileset read_tileset(Session& session, Node node);

/// Appends the tileset that a map or a template embeds or refers to.
void add_map_tileset(Session& session, Node node, Map& map);

/// The picture of a tileset, a tile or an image layer, if it has one.
[[nodiscard]] std::optional<ImageRef> read_image(Node owner);

}  // namespace tw::tiled
