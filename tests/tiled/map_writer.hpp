#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tilewalk/base/geometry.hpp>

/// Writes tile layers in each of Tiled's encodings, for the tests and the benchmark. It shares no code with the
/// readers.
namespace tw::test {

enum class Format { xml, json };
enum class Encoding { csv, base64, zlib, gzip, zstd, elements };

inline constexpr std::array all_encodings{Encoding::csv,  Encoding::base64, Encoding::zlib,
                                          Encoding::gzip, Encoding::zstd,   Encoding::elements};

/// A whole layer of a finite map, or a chunk of an infinite one.
struct Gids {
    CellRect area;
    std::vector<std::uint32_t> values;
};

struct MapSketch {
    Size size;
    bool infinite = false;
    int tile_count = 0;  ///< Of its one tileset, which has 16 px tiles.
    std::vector<std::vector<Gids>> layers;
};

[[nodiscard]] std::string to_base64(std::string_view bytes);
/// Gids as the text of one of the base64 encodings.
[[nodiscard]] std::string to_packed_text(std::span<const std::uint32_t> gids, Encoding encoding);
/// JSON has no `elements`, and writes a plain array for it.
[[nodiscard]] std::string write_map(const MapSketch& map, Format format, Encoding encoding);

}  // namespace tw::test
