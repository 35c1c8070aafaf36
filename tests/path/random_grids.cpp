#include "random_grids.hpp"

#include "support/check.hpp"

namespace tw::test {

std::vector<Topology> all_topologies() {
    std::vector<Topology> topologies;
    for (const Shifted shifted : {Shifted::odd_rows, Shifted::even_rows, Shifted::odd_columns, Shifted::even_columns}) {
        for (const bool diagonals : {true, false}) {
            topologies.push_back({CellShape::square, diagonals, shifted});
            topologies.push_back({CellShape::diamond, diagonals, shifted});
        }
        topologies.push_back({CellShape::hexagon, true, shifted});
    }
    return topologies;
}

RandomGrids::RandomGrids(unsigned seed)
    : random_(seed),
      def_(any_def(seed)),
      model_(def_),
      blocked_percent_(std::array{0, 3, 15, 33}[below(4)]),
      features_(below(5)) {
    const std::vector<std::vector<Cost>> palettes{
        {Cost(1)},
        {Cost(3)},
        {Cost(1), Cost(1), Cost(1), Cost(2)},
        {Cost(1), Cost(3), Cost(8), Cost(20)},
        {Cost(0.25), Cost(0.3), Cost(1), Cost(2.5)},
        {Cost(40), Cost(90), Cost(245), Cost(1000)},
        {Cost(1), Cost(1), Cost(1.0 / 256), Cost(500), Cost(65535)},
        {Cost(20000), Cost(30001)},
    };
    palette_ = palettes[below(static_cast<int>(palettes.size()))];
    for (int copy = 0; copy < 3; ++copy) grids_.push_back(must(Grid::create(def_)));
    if (below(2) == 0) grids_[2].prepare();
    if (below(4) != 0) fill(def_.bounds, [&] { return any_cost(); });
    for (int patch = 0; patch < 6; ++patch) paint_patch();
    for (int feature = 0; feature < model_.cell_count() / 40; ++feature) add_feature();
    grids_[1].prepare();
}

GridDef RandomGrids::any_def(unsigned seed) {
    const std::vector<Topology> topologies = all_topologies();
    return {.bounds = {below(60) - 40, below(60) - 40, 1 + below(80), 1 + below(80)},
            .topology = topologies[seed % topologies.size()],
            .fill = Cost::blocked()};
}

Cost RandomGrids::any_cost() {
    return below(100) < blocked_percent_ ? Cost::blocked() : palette_[below(static_cast<int>(palette_.size()))];
}

Cell RandomGrids::likely_cell() {
    if (!warps_.empty() && below(5) == 0) return warps_[below(static_cast<int>(warps_.size()))];
    Cell cell = any_cell();
    for (int tries = 0; tries < 4 && model_.cost(cell).is_blocked(); ++tries) cell = any_cell();
    return cell;
}

void RandomGrids::apply(const std::function<Result<>(Grid&)>& change) {
    for (Grid& grid : grids_) must(change(grid));
}

void RandomGrids::fill(CellRect area, const std::function<Cost()>& cost) {
    std::vector<Cost> costs;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) costs.push_back(model_.cost({x, y}) = cost());
    }
    apply([&](Grid& grid) { return grid.set_costs(area, costs); });
}

/// A field of one cost, or a long wall.
void RandomGrids::paint_patch() {
    const Cell corner = any_cell();
    const bool wall = below(2) == 0;
    CellRect area{corner.x - 10, corner.y - 10, 11 + below(40), 11 + below(40)};
    if (wall) (below(2) == 0 ? area.width : area.height) = 2;
    const Cost cost = wall ? Cost::blocked() : palette_[0];
    fill(area.intersection(def_.bounds), [cost] { return cost; });
}

void RandomGrids::add_feature() {
    if (features_ == 0) return;
    const Cell cell = any_cell();
    const Neighbours around = def_.topology.neighbours(cell);
    const Cell other = around[below(static_cast<int>(around.size()))];
    const bool on = below(4) != 0;
    const int feature = below(features_);
    if (feature <= 1 && def_.bounds.contains(other)) {
        model_.set_step_closed(cell, other, on);
        if (feature == 0) model_.set_step_closed(other, cell, on);
        apply([&](Grid& grid) {
            return feature == 0 ? grid.set_wall(cell, other, on) : grid.set_step_closed(cell, other, on);
        });
    } else if (feature == 2) {
        model_.set_warp(cell, on);
        warps_.push_back(cell);
        apply([&](Grid& grid) { return grid.set_warp(cell, on); });
    } else if (feature == 3) {
        const Cell from = likely_cell();
        std::optional<Link> link;
        if (on) link = Link{likely_cell(), below(2) == 0 ? std::optional(palette_[0]) : std::nullopt};
        model_.set_link(from, link);
        apply([&](Grid& grid) { return grid.set_link(from, link); });
    }
}

void RandomGrids::edit() {
    for (int count = below(6); count > 0; --count) {
        const Cell cell = any_cell();
        const Cost cost = model_.cost(cell) = below(3) == 0 ? Cost::blocked() : any_cost();
        apply([&](Grid& grid) { return grid.set_cost(cell, cost); });
    }
    add_feature();
    if (below(5) == 0) paint_patch();
    if (below(4) == 0) REQUIRE(grids_[1].prepare());
    grids_[2].prepare(below(150));
    if (below(12) == 0) REQUIRE(grids_[2].prepare());
}

}  // namespace tw::test
