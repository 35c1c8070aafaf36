#pragma once

#include "session.hpp"

namespace tw::tiled {

/// Reads a `.tiled-project` file, and the object types file that it names if it is from before Tiled 1.9.
[[nodiscard]] std::shared_ptr<const ProjectFile> read_project(Session& session, Node root);

}  // namespace tw::tiled
