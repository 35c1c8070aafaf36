#pragma once

#include <cstdint>
#include <filesystem>

namespace tw::bench {

struct TimedLoad {
    double milliseconds = 0;
    std::int64_t nonempty_cells = 0;  ///< Counted after the clock stops, to show that both loaders did the work.
};

/// Loads a map as Tiled does, with nothing cached. Throws if it fails.
[[nodiscard]] TimedLoad load_with_libtiled(const std::filesystem::path& file);

}  // namespace tw::bench
