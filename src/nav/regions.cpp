#include <algorithm>
#include <queue>

#include <tilewalk/nav/regions.hpp>

namespace tw {

Regions::Regions(const NavGrid& nav) : ids_(nav.level().map().infinite ? CellRect{} : nav.grid().bounds()) {
    const Grid& grid = nav.grid();
    const Topology sides = sides_of(grid);
    std::vector<std::pair<Id, Cell>> ways_off;
    std::queue<Cell> waiting;
    const auto flood = [&](Cell seed) {
        if (at(seed) != none || !nav.open(seed)) return;
        const Id region = ids_[seed] = id_count();
        std::int64_t& size = sizes_.emplace_back();
        const bool on_warp = grid.is_warp(seed);
        for (waiting.push(seed); !waiting.empty(); waiting.pop(), ++size) {
            const Cell from = waiting.front();
            const unsigned steps = grid.steps(from);
            const Neighbours neighbours = sides.neighbours(from);
            for (std::size_t i = 0; i < neighbours.size(); ++i) {
                const Cell to = neighbours[i];
                if ((steps >> i & 1) == 0 || at(to) == region || grid.is_warp(to)) continue;
                if (on_warp || !grid.can_step(to, from)) {
                    ways_off.emplace_back(region, to);
                } else {
                    ids_[to] = region;
                    waiting.push(to);
                }
            }
        }
    };
    const Landscape& landscape = nav.level().landscape();
    for (const CellRect& part : landscape.parts_of(landscape.bounds())) for_each_cell(part, flood);

    for (const auto& [region, cell] : ways_off) {
        if (at(cell) != region) one_way_steps_.emplace_back(region, at(cell));
    }
    std::ranges::sort(one_way_steps_);
    one_way_steps_.erase(std::ranges::unique(one_way_steps_).begin(), one_way_steps_.end());
}

}  // namespace tw
