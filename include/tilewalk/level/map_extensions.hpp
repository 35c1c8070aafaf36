#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tw {

/// The extensions that a map's name may have left out, the likeliest first, in a game that has the map `another`.
/// There are none if it has one of them.
[[nodiscard]] std::vector<std::string> extensions_to_try(const std::filesystem::path& name,
                                                         const std::filesystem::path& another);

}  // namespace tw
