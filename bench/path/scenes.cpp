#include "scenes.hpp"

#include <cmath>
#include <random>

namespace tw::bench {
namespace {

/// Smooth random heights from 0 to 1, with features about `grain` cells across.
class Noise {
public:
    Noise(int side, int grain, std::mt19937& random)
        : grain_(grain), stride_(side / grain + 2), knots_(stride_ * stride_) {
        for (double& knot : knots_) knot = static_cast<double>(random() % 1000) / 1000;
    }

    [[nodiscard]] double at(Cell cell) const {
        const double* knot = &knots_[cell.y / grain_ * stride_ + cell.x / grain_];
        const double across = static_cast<double>(cell.x % grain_) / grain_;
        return std::lerp(std::lerp(knot[0], knot[1], across), std::lerp(knot[stride_], knot[stride_ + 1], across),
                         static_cast<double>(cell.y % grain_) / grain_);
    }

private:
    int grain_;
    std::size_t stride_;
    std::vector<double> knots_;
};

app::CostRaster generate_ground(Ground ground, int side, std::mt19937& random) {
    const Noise broad(side, 47, random);
    const Noise fine(side, 11, random);
    const Noise soil(side, 19, random);
    app::CostRaster raster{.size = {side, side}};
    for (int at = 0; at < side * side; ++at) {
        const Cell cell{at % side, at / side};
        const double height = 0.75 * broad.at(cell) + 0.25 * fine.at(cell);
        const double wet = soil.at(cell);
        if (height < 0.28 || (ground == Ground::fields && std::abs(wet - 0.5) < 0.03 && fine.at(cell) > 0.4)) {
            raster.costs.push_back(Cost::blocked());
        } else {
            raster.costs.push_back(ground == Ground::fields || wet < 0.45 ? Cost(1) : wet < 0.7 ? Cost(3) : Cost(8));
        }
    }
    return raster;
}

}  // namespace

Result<Scene> load_scene(const std::filesystem::path& scenario) {
    const std::string name = scenario.stem().string();
    std::filesystem::path grid = scenario.parent_path() / (name.substr(0, name.find('.')) + ".png");
    if (!exists(grid)) grid.replace_extension(".map");
    return app::read_grid_file(grid).and_then([&](app::CostRaster raster) {
        return app::read_scenario(scenario).transform([&](std::vector<app::ScenarioRow> rows) {
            return Scene{name, std::move(raster), {.diagonals = name.ends_with('8')}, std::move(rows)};
        });
    });
}

Scene generate_scene(std::string name, const SceneDef& def) {
    std::mt19937 random(def.side);
    Scene scene{std::move(name), generate_ground(def.ground, def.side, random), def.topology};
    std::vector<Cost> costs = scene.raster.costs;
    const CellRect bounds{0, 0, def.side, def.side};
    const auto any_cell = [&](CellRect area) {
        return area.corner() + Cell{static_cast<int>(random() % area.width), static_cast<int>(random() % area.height)};
    };
    const auto open_cell = [&](CellRect area) {
        Cell cell = any_cell(area);
        while (costs[cell.y * def.side + cell.x].is_blocked()) cell = any_cell(area);
        return cell;
    };
    for (int edit = 0; edit < def.edits_first; ++edit) {
        const Cell cell = any_cell(bounds);
        const Cost cost = costs[cell.y * def.side + cell.x] = costs[random() % costs.size()];
        scene.rows.push_back({.from = cell, .to = cell, .edit = cost});
    }
    for (int query = 0; query < def.queries; ++query) {
        const Cell from = open_cell(bounds);
        const CellRect near = CellRect{from.x, from.y, 1, 1}.grown(def.reach).intersection(bounds);
        scene.rows.push_back({.from = from, .to = open_cell(def.reach > 0 ? near : bounds)});
    }
    return scene;
}

}  // namespace tw::bench
