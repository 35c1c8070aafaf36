#pragma once

#include <cstdint>

/// The largest input that Tilewalk accepts. Anything larger is refused before memory is spent on it.
namespace tw::limits {

inline constexpr std::int64_t file_bytes = std::int64_t{1} << 30;
/// The farthest that a cell may lie from (0, 0), on either axis.
inline constexpr int cell_coordinate = 1 << 24;
/// Cells stored by one map, summed over its tile layers. Decompressed layer data is four bytes a cell.
inline constexpr std::int64_t map_cells = std::int64_t{1} << 27;
/// Pixels of one decoded image.
inline constexpr std::int64_t image_pixels = std::int64_t{1} << 28;
/// Depth of groups within groups, and of properties within properties.
inline constexpr int nesting = 64;

}  // namespace tw::limits
