#pragma once

#include <functional>
#include <random>
#include <vector>

#include <tilewalk/path/grid.hpp>

#include "model.hpp"

namespace tw::test {

/// Squares and diamonds with 4 and 8 directions, and hexagons, in every layout.
[[nodiscard]] std::vector<Topology> all_topologies();

/// A model and three grids that get the same random contents and edits, all drawn from a seed. One grid is never
/// prepared, one is prepared, and one is prepared a little at a time.
class RandomGrids {
public:
    explicit RandomGrids(unsigned seed);

    /// Makes a few random edits.
    void edit();
    [[nodiscard]] int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    [[nodiscard]] Cell any_cell() { return model_.cell(below(model_.cell_count())); }
    /// Mostly an open cell, and often a warp if there are any.
    [[nodiscard]] Cell likely_cell();

    [[nodiscard]] const GridModel& model() const { return model_; }
    [[nodiscard]] const std::vector<Grid>& grids() const { return grids_; }

private:
    [[nodiscard]] GridDef any_def(unsigned seed);
    [[nodiscard]] Cost any_cost();
    void apply(const std::function<Result<>(Grid&)>& change);
    void fill(CellRect area, const std::function<Cost()>& cost);
    void paint_patch();
    void add_feature();

    std::mt19937 random_;
    GridDef def_;
    GridModel model_;
    std::vector<Grid> grids_;
    std::vector<Cost> palette_;
    int blocked_percent_;
    int features_;  ///< 0 for none, and then walls, ledges, warps and links, each added to those before.
    std::vector<Cell> warps_;
};

}  // namespace tw::test
