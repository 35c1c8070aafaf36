#pragma once

#include <vector>

#include <tilewalk/world/world.hpp>

namespace tw::bench {

/// A town of random rectangular blocks, and people in it who each have somewhere to go.
struct CrowdScene {
    static constexpr int side = 1024;
    static constexpr int tile = 16;
    static constexpr double speed = 80;
    static constexpr MapPoint body{12, 8};

    /// Starts are distinct cells, and starts and goals all lie in one region.
    explicit CrowdScene(int people);
    [[nodiscard]] Map map() const;

    std::vector<CellRect> blocks;
    std::vector<Cell> starts;
    std::vector<Cell> goals;
};

/// The mean milliseconds of Box2D's step, with a body for each route, steered along it, among the scene's blocks.
[[nodiscard]] double box2d_step_ms(const CrowdScene& scene, const std::vector<std::vector<Cell>>& routes, int ticks);

}  // namespace tw::bench
