#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grid_files.hpp"
#include "scenario_file.hpp"

namespace tw::bench {

/// A grid with queries, and perhaps edits among them. Hexagons have their odd rows shifted.
struct Scene {
    std::string name;
    app::CostRaster raster;
    Topology topology;
    std::vector<app::ScenarioRow> rows;
};

/// The scene of NAME.4.scen or NAME.8.scen, with `.edits` or not, whose grid is NAME.png or NAME.map beside it.
[[nodiscard]] Result<Scene> load_scene(const std::filesystem::path& scenario);

enum class Ground {
    country,  ///< Lakes, and patches of three costs.
    fields,   ///< One cost, with hedges and ponds.
};

struct SceneDef {
    Ground ground = Ground::country;
    int side = 512;
    Topology topology;
    int queries = 100;
    int reach = 0;        ///< If above 0, each goal is within this many cells of its start.
    int edits_first = 0;  ///< Random edits before the first query.
};

[[nodiscard]] Scene generate_scene(std::string name, const SceneDef& def);

}  // namespace tw::bench
