#pragma once

#include <string>
#include <vector>

#include <tilewalk/level/level.hpp>

namespace tw {

/// Whether a mover can stand at its spot in a cell.
[[nodiscard]] bool fits_in(const Level& level, const Mover& mover, Cell cell);

/// `Level::explain`, after what is particular to the mover: its own cost for the terrain, or a wall in the next cell
/// that its body would reach into. If it cannot stand there, the first line says why.
[[nodiscard]] std::vector<std::string> explain_for(const Level& level, const Mover& mover, Cell cell);

}  // namespace tw
