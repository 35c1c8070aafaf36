#pragma once

#include <tilewalk/save/save.hpp>

/// The contents of a save, which a replay holds too.
namespace tw::wire {

[[nodiscard]] Result<std::string> take_snapshot(const World& world);

enum class MissingMaps { report, refuse };

/// Reads the world's maps again with `options`, and replaces all that it holds. On failure it is left as it was.
[[nodiscard]] Result<Restored> restore_snapshot(World& world, std::string_view snapshot, WorldOptions options,
                                                MissingMaps missing);

}  // namespace tw::wire
