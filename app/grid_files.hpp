#pragma once

#include <filesystem>
#include <vector>

#include <tilewalk/path/grid.hpp>

namespace tw::app {

/// Square cells from (0, 0), row by row.
struct CostRaster {
    Size size;
    std::vector<Cost> costs;
};

/// Whether the name is that of a Moving AI `.map` or of a picture, rather than of a Tiled map.
[[nodiscard]] bool is_grid_file(const std::filesystem::path& file);
/// Reads a Moving AI `.map`, or a cost image with one pixel for each cell.
[[nodiscard]] Result<CostRaster> read_grid_file(const std::filesystem::path& file);
[[nodiscard]] Result<Grid> make_grid(const CostRaster& raster, Topology topology);

}  // namespace tw::app
