#pragma once

#include <tilewalk/save/save.hpp>

/// The contents of a save, which a replay holds too.
namespace tw::wire {

[[nodiscard]] Result<std::string> take_snapshot(const World& world);

/// A reload lets no map get lost, and the hero follows the rules.
enum class Purpose { load, reload };

/// Reads the world's maps again with `options`, and replaces all that it holds. On failure it is left as it was.
[[nodiscard]] Result<Restored> restore_snapshot(World& world, std::string_view bytes, WorldOptions options,
                                                Purpose purpose);

}  // namespace tw::wire
