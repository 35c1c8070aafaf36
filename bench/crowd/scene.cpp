#include "scene.hpp"

#include <random>

namespace tw::bench {

CrowdScene::CrowdScene(int people) {
    std::mt19937 random(5);
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    constexpr int block_count = 6000;
    for (int i = 0; i < block_count; ++i) {
        blocks.push_back(
            CellRect{below(side), below(side), 1 + below(10), 1 + below(10)}.intersection({0, 0, side, side}));
    }

    Navigator navigator(LevelSet::from(map()).value());
    const Grid& grid = navigator.grid({}, {}).value()->grid();
    std::vector<ReachedCell> region;
    while (region.size() < side * side / 2) region = grid.cells_within({below(side), below(side)}, 1e9).value();
    for (int i = 0; i < people; ++i) {
        std::swap(region[i], region[i + below(static_cast<int>(region.size()) - i)]);
        starts.push_back(region[i].cell);
        goals.push_back(region[below(static_cast<int>(region.size()))].cell);
    }
}

Map CrowdScene::map() const {
    TileLayer walls({side, side});
    for (const CellRect& block : blocks) for_each_cell(block, [&](Cell cell) { walls.set(cell, TileRef(1)); });
    Map town{.projection = {.size = {side, side}, .tile_size = {tile, tile}}};
    town.layers.push_back({.name = "collision", .content = std::move(walls)});
    return town;
}

}  // namespace tw::bench
