#include "model.hpp"

#include <numbers>
#include <queue>

namespace tw::test {

GridModel::GridModel(const GridDef& def)
    : def_(def),
      costs_(Size{def.bounds.width, def.bounds.height}.area(), def.fill),
      warps_(costs_.size()),
      links_(costs_.size()) {
    ways_.resize(costs_.size());
    for (int at = 0; at < cell_count(); ++at) {
        std::vector<Cell> edges;
        for (const Cell to : def.topology.neighbours(cell(at))) {
            Way way{.to = number(to), .diagonal = crow_distance(cell(at), to) > 1};
            if (!way.diagonal) edges.push_back(to);
            if (!def.bounds.contains(to)) continue;
            for (int found = 0, edge = 0; way.diagonal && found < 2; ++edge) {
                if (crow_distance(edges[edge], to) == 1)
                    way.sides[found++] = def.bounds.contains(edges[edge]) ? number(edges[edge]) : -1;
            }
            ways_[at].push_back(way);
        }
    }
}

const GridModel::Way* GridModel::way(int from, int to) const {
    for (const Way& way : ways_[from]) {
        if (way.to == to) return &way;
    }
    return nullptr;
}

void GridModel::set_step_closed(Cell from, Cell to, bool closed) {
    for (Way& way : ways_[number(from)]) way.closed = way.to == number(to) ? closed : way.closed;
}

std::vector<Cell> GridModel::edge_neighbours(Cell of) const {
    std::vector<Cell> cells;
    for (const Way& way : ways_[number(of)]) {
        if (!way.diagonal) cells.push_back(cell(way.to));
    }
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

bool GridModel::can_cross(int from, int to) const { return !costs_[to].is_blocked() && !way(from, to)->closed; }

double GridModel::way_cost(int from, const Way& way) const {
    if (way.closed || costs_[from].is_blocked() || costs_[way.to].is_blocked()) return unreachable;
    if (!way.diagonal) return costs_[way.to].value();
    for (const int side : way.sides) {
        if (side < 0 || warps_[side] || !can_cross(from, side) || !can_cross(side, way.to)) return unreachable;
    }
    return std::numbers::sqrt2 * costs_[way.to].value();
}

double GridModel::step_cost(Cell from, Cell to) const {
    const Way* found = way(number(from), number(to));
    return found != nullptr ? way_cost(number(from), *found) : unreachable;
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
    const auto reach = [&](int to, double total, bool landing) {
        if (total == unreachable) return;
        const bool on_warp = landing && warps_[to];
        if (total >= known[to][on_warp ? 1 : 0]) return;
        known[to][on_warp ? 1 : 0] = total;
        cheapest[to] = std::min(cheapest[to], total);
        open.emplace(total, to, on_warp);
    };
    if (!cost(start).is_blocked()) reach(number(start), 0, true);
    while (!open.empty()) {
        const auto [total, at, landed] = open.top();
        open.pop();
        if (total > known[at][landed ? 1 : 0]) continue;
        if (links_[at] && !landed) reach(number(links_[at]->to), total + toll(cell(at), links_[at]->to), true);
        if (warps_[at] && !landed) continue;
        for (const Way& way : ways_[at]) reach(way.to, total + way_cost(at, way), false);
    }
    return cheapest;
}

}  // namespace tw::test
