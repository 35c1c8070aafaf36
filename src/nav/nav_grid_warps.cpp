#include <algorithm>

#include <tilewalk/nav/nav_grid.hpp>

namespace tw {

bool NavGrid::fires_by_direction(Cell cell, Position movement) const {
    return level_->warp_at(cell, mover_, movement) != nullptr && level_->warp_at(cell, mover_) == nullptr;
}

void NavGrid::close_steps_that_fire(Cell cell) {
    for (const Cell next : grid_.topology().neighbours(cell)) {
        if (!open(cell) || !open(next)) continue;
        if (fires_by_direction(cell, spot(next) - spot(cell))) grid_.set_step_closed(cell, next, true);
        if (fires_by_direction(cell, spot(cell) - spot(next))) grid_.set_step_closed(next, cell, true);
    }
}

void NavGrid::measure_warps(std::span<const std::size_t> warps) {
    const auto for_each_warp_cell = [&](auto visit) {
        for (const std::size_t index : warps) {
            const Warp& warp = level_->warps()[index];
            for (const Cell cell : warp.cells) {
                if (grid_.bounds().contains(cell)) visit(warp, cell);
            }
        }
    };
    std::vector<Cell> touched;
    for_each_warp_cell([&](const Warp& warp, Cell cell) {
        grid_.set_warp(cell, level_->warp_at(cell, mover_) != nullptr);
        if (warp.direction) close_steps_that_fire(cell);
        touched.push_back(cell);
        touched.append_range(grid_.topology().neighbours(cell));
    });
    const auto row_by_row = [](Cell cell) { return std::pair(cell.y, cell.x); };
    std::ranges::sort(touched, {}, row_by_row);
    touched.erase(std::ranges::unique(touched).begin(), touched.end());

    const auto is_outdated = [&](const Approach& way) {
        return std::ranges::binary_search(warps, static_cast<std::size_t>(way.warp - level_->warps().data()));
    };
    for (const Cell cell : touched) std::erase_if(approaches_[cell], is_outdated);
    for_each_warp_cell([&](const Warp& warp, Cell cell) { add_approaches(warp, cell); });
    for (const Cell cell : touched) {
        std::ranges::stable_sort(approaches_[cell], {}, &Approach::warp);
        const auto place = std::ranges::lower_bound(approach_cells_, row_by_row(cell), {}, row_by_row);
        const bool listed = place != approach_cells_.end() && *place == cell;
        if (approaches_[cell].empty()) {
            approaches_.erase(cell);
            if (listed) approach_cells_.erase(place);
        } else if (!listed) {
            approach_cells_.insert(place, cell);
        }
    }
}

void NavGrid::add_approaches(const Warp& warp, Cell cell) {
    if (!open(cell)) return;
    if (warp.direction) {
        const Position push = to_position(level_->cells().from_drawn(offset_of(*warp.direction)));
        if (level_->warp_at(cell, mover_, push) == &warp) approaches_[cell].push_back({&warp, cell, push, 0});
    }
    for (const Cell from : grid_.topology().neighbours(cell)) {
        const Position heading = spot(cell) - spot(from);
        if (!open(from) || level_->warp_at(cell, mover_, heading) != &warp) continue;
        // The grid has closed the steps that fire a warp by their direction, so it cannot say if they are possible.
        const bool possible = grid_.is_warp(cell)
                                  ? grid_.can_step(from, cell)
                                  : !across_corner(from, cell) && !fires_by_direction(from, heading) &&
                                        level_->landscape().clear_way(body_, spot(from), spot(cell), scratch_);
        if (possible) approaches_[from].push_back({&warp, cell, heading, step_cost(from, cell)});
    }
}

std::span<const Approach> NavGrid::approaches(Cell cell) const {
    const auto found = approaches_.find(cell);
    return found == approaches_.end() ? std::span<const Approach>{} : found->second;
}

}  // namespace tw
