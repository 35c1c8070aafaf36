#pragma once

#include "session.hpp"

namespace tw::tiled {

[[nodiscard]] Tileset read_tileset(Session& session, Node node);

/// Adds the tilesets that a map or a template embeds or refers to, in the order of their ids.
void add_map_tilesets(Session& session, const std::vector<Node>& nodes, Map& map);

/// That of a map or a tileset. A side that is not given is 0.
[[nodiscard]] Size read_tile_size(Node node);

/// The picture of a tileset, a tile or an image layer, if it has one.
[[nodiscard]] std::optional<ImageRef> read_image(Node owner);

}  // namespace tw::tiled
