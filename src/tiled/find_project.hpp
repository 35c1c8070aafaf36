#pragma once

#include "session.hpp"

namespace tw::tiled {

/// The project that applies to a file, as the library's options say. Its value is null if there is none.
[[nodiscard]] Shared<Project> find_project(Library& library, const std::filesystem::path& file);

}  // namespace tw::tiled
