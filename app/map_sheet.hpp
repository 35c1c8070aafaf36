#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/level/level.hpp>

namespace tw::app {

inline constexpr Color route_color{255, 64, 96};

/// A part of a map, with marks on it.
struct Panel {
    const Level* level = nullptr;
    CellRect cells;
    std::function<void(Canvas&)> draw_marks;  ///< The canvas looks at the map itself.
};

/// Rectangles around the parts of a map that lie near each other. Only an infinite map has more than one.
[[nodiscard]] std::vector<CellRect> islands_of(const Level& level);

/// Writes panels side by side, in rows if they are many, and scaled down if they are large. Collision layers are left
/// out. A map whose pictures cannot be read shows only its solid cells, with a message.
[[nodiscard]] Result<> save_sheet(std::span<const Panel> panels, const std::filesystem::path& file);

}  // namespace tw::app
