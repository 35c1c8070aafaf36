#include "model.hpp"

#include <numbers>
#include <queue>

namespace tw::test {

GridModel::GridModel(const GridDef& def)
    : def_(def),
      costs_(Size{def.bounds.width, def.bounds.height}.area(), def.fill),
      warps_(costs_.size()),
      links_(costs_.size()) {
    for (int at = 0; at < cell_count(); ++at) neighbours_.push_back(def.topology.neighbours(cell(at)));
}

void GridModel::set_step_closed(Cell from, Cell to, bool closed) {
    closed_.erase({number(from), number(to)});
    if (closed) closed_.insert({number(from), number(to)});
}

std::vector<Cell> GridModel::edge_neighbours(Cell cell) const {
    std::vector<Cell> cells = neighbours_[number(cell)];
    std::erase_if(cells, [&](Cell other) { return crow_distance(cell, other) > 1 || !def_.bounds.contains(other); });
    return cells;
}

double GridModel::crow_distance(Cell a, Cell b) const {
    const Topology topology = def_.topology;
    const bool columns = topology.shifted == Shifted::odd_columns || topology.shifted == Shifted::even_columns;
    const int shifted_parity =
        topology.shifted == Shifted::odd_rows || topology.shifted == Shifted::odd_columns ? 1 : 0;
    if (columns) {
        std::swap(a.x, a.y);
        std::swap(b.x, b.y);
    }
    const double across = a.y - b.y;
    if (topology.shape == CellShape::square) return (a.x - b.x) * (a.x - b.x) + across * across;
    const auto middle = [&](Cell cell) { return cell.x + ((cell.y & 1) == shifted_parity ? 0.5 : 0); };
    const double along = middle(a) - middle(b);
    return topology.shape == CellShape::hexagon ? along * along + 0.75 * across * across
                                                : 2 * along * along + 0.5 * across * across;
}

bool GridModel::can_cross(Cell from, Cell to) const {
    return !cost(from).is_blocked() && !cost(to).is_blocked() && !is_closed(from, to);
}

double GridModel::step_cost(Cell from, Cell to) const {
    const std::vector<Cell>& around = neighbours_[number(from)];
    if (std::ranges::count(around, to) == 0 || !can_cross(from, to)) return unreachable;
    if (crow_distance(from, to) == 1) return cost(to).value();
    for (const Cell side : around) {
        if (crow_distance(from, side) != 1 || crow_distance(side, to) != 1) continue;
        if (!can_cross(from, side) || !can_cross(side, to) || is_warp(side)) return unreachable;
    }
    return std::numbers::sqrt2 * cost(to).value();
}

double GridModel::toll(Cell from, Cell to) const {
    const std::optional<Link>& link = links_[number(from)];
    if (!link || link->to != to || cost(to).is_blocked()) return unreachable;
    return link->toll ? link->toll->value() : 0;
}

double GridModel::price(std::span<const Cell> cells) const {
    double stepped = unreachable;
    double landed = 0;
    for (std::size_t at = 1; at < cells.size(); ++at) {
        const Cell from = cells[at - 1];
        const double to_walk = is_warp(from) ? landed : std::min(landed, stepped);
        const double to_jump = is_warp(from) ? stepped : to_walk;
        stepped = to_walk + step_cost(from, cells[at]);
        landed = to_jump + toll(from, cells[at]);
    }
    return std::min(stepped, landed);
}

std::vector<double> GridModel::costs_from(Cell start) const {
    using State = std::tuple<double, int, bool>;  // The cost, the cell, and whether the mover landed on a warp there.
    std::priority_queue<State, std::vector<State>, std::greater<>> open;
    std::vector<double> cheapest(costs_.size(), unreachable);
    std::vector<std::array<double, 2>> known(costs_.size(), {unreachable, unreachable});
    const auto reach = [&](Cell to, double total, bool landing) {
        if (total == unreachable) return;
        const bool on_warp = landing && is_warp(to);
        if (total >= known[number(to)][on_warp ? 1 : 0]) return;
        known[number(to)][on_warp ? 1 : 0] = total;
        cheapest[number(to)] = std::min(cheapest[number(to)], total);
        open.emplace(total, number(to), on_warp);
    };
    if (!cost(start).is_blocked()) reach(start, 0, true);
    while (!open.empty()) {
        const auto [total, at, landed] = open.top();
        open.pop();
        if (total > known[at][landed ? 1 : 0]) continue;
        if (links_[at] && !landed) reach(links_[at]->to, total + toll(cell(at), links_[at]->to), true);
        if (warps_[at] && !landed) continue;
        for (const Cell to : neighbours_[at]) reach(to, total + step_cost(cell(at), to), false);
    }
    return cheapest;
}

}  // namespace tw::test
