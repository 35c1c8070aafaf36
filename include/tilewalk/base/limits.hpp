#pragma once

#include <cstdint>

/// The largest input that Tilewalk accepts. Anything larger is refused before memory is spent on it.
namespace tw::limits {

/// Any one file that is read.
inline constexpr std::int64_t file_bytes = std::int64_t{1} << 30;
/// The farthest that a cell may lie from (0, 0), on either axis.
inline constexpr int cell_coordinate = 1 << 24;
/// Cells stored by one map, summed over its tile layers. Decompressed layer data is four bytes a cell.
inline constexpr std::int64_t map_cells = std::int64_t{1} << 27;
/// Pixels of one decoded image.
inline constexpr std::int64_t image_pixels = std::int64_t{1} << 28;
/// @{ The width or height, and the pixels, of a picture that is rendered to a file.
inline constexpr int picture_side = 1 << 20;
inline constexpr std::int64_t picture_pixels = std::int64_t{1} << 34;
/// @}
/// Depth of groups within groups, and of properties within properties.
inline constexpr int nesting = 64;
/// Tilesets that one map lists.
inline constexpr int map_tilesets = 4096;
/// Pixels along one side of a tile or a cell.
inline constexpr int tile_side = 1 << 16;
/// @{ Bytes that one load may copy from templates, tiles and classes to what inherits from them: a fixed amount, and
/// more
/// for each byte of the files read.
inline constexpr std::int64_t inherited_bytes = std::int64_t{64} << 20;
inline constexpr std::int64_t inherited_bytes_per_file_byte = 32;
/// @}
/// Warnings kept from one load.
inline constexpr int warnings = 100;
/// @{ Patterns in one `.world` file, and the steps that one may take to match a file's name.
inline constexpr int world_patterns = 256;
inline constexpr int pattern_steps = 10'000;
/// @}

}  // namespace tw::limits
