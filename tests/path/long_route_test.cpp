#include <random>

#include "random_grids.hpp"
#include "support/check.hpp"

namespace tw::test {
namespace {

/// Two grids, large enough for landmarks to matter, of which one is prepared.
class TwinGrids {
public:
    static constexpr int side = 150;

    TwinGrids(unsigned seed, Topology topology) : random_(seed) {
        const CellRect bounds{0, 0, side, side};
        for (int copy = 0; copy < 2; ++copy) grids_.push_back(must(Grid::create({bounds, topology})));
        for (int patch = 0; patch < 30; ++patch) {
            const Cell corner = any_cell();
            const int width = 1 + below(30);
            const CellRect area = CellRect{corner.x, corner.y, width, 1 + below(120 / width)}.intersection(bounds);
            const std::vector costs(Size{area.width, area.height}.area(),
                                    seed % 3 == 0 && patch % 2 == 0 ? Cost(3) : Cost::blocked());
            for (Grid& grid : grids_) must(grid.set_costs(area, costs));
        }
        grids_[1].prepare();
    }

    int below(int limit) { return static_cast<int>(random_() % limit); }
    Cell any_cell() { return {below(side - 1), below(side)}; }

    /// Two cells wide and open both ways, so that many routes through it cost the same. Returns one of its cells.
    Cell add_door() {
        const std::array ends{any_cell(), any_cell()};
        const bool warp = below(2) == 0;
        const std::optional<Cost> toll = below(3) == 0 ? std::optional(Cost(2.25)) : std::nullopt;
        for (Grid& grid : grids_) {
            for (int link = 0; link < 4; ++link) {
                const Cell lane{link / 2, 0};
                must(grid.set_link(ends[link % 2] + lane, Link{ends[1 - link % 2] + lane, toll}));
                must(grid.set_warp(ends[link % 2] + lane, warp));
            }
        }
        return ends[0];
    }

    void block_a_cell() {
        const Cell cell = any_cell();
        for (Grid& grid : grids_) must(grid.set_cost(cell, Cost::blocked()));
    }

    void compare(Cell from, Cell to) {
        REQUIRE(must(grids_[1].find_route(from, to)) == must(grids_[0].find_route(from, to)));
    }

private:
    std::mt19937 random_;
    std::vector<Grid> grids_;
};

TEST_CASE("long routes are the same cells with an index as without, through doors too") {
    const std::vector<Topology> topologies = all_topologies();
    for (unsigned seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        TwinGrids twins(seed, topologies[seed % topologies.size()]);
        for (int query = 0; query < 24; ++query) {
            CAPTURE(query);
            if (query >= 12 && query % 4 == 0) {
                const Cell door = twins.add_door();
                twins.compare(door, twins.any_cell());
                twins.compare(twins.any_cell(), door);
            }
            const Cell from = twins.any_cell();
            twins.compare(from, twins.any_cell());
            twins.block_a_cell();
        }
    }
}

TEST_CASE("a grid with links keeps its index") {
    Grid grid = must(Grid::create({.bounds = {0, 0, 512, 512}}));
    must(grid.set_costs({256, 0, 1, 512}, std::vector(512, Cost::blocked())));
    must(grid.set_link({10, 500}, Link{{500, 10}}));
    must(grid.set_link({500, 10}, Link{{10, 500}}));
    grid.prepare();
    const std::size_t memory = grid.memory_bytes();
    CHECK(must(grid.find_route({10, 0}, {500, 510})).cost == 1000);
    // A search by cells would have left more than a megabyte of scratch space.
    CHECK(grid.memory_bytes() - memory < 200'000);
}

}  // namespace
}  // namespace tw::test
