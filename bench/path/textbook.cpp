#include <queue>

#include "rivals.hpp"

namespace tw::bench {
namespace {

struct Squares {
    static std::span<const Cell> steps(const CostTable& table, Cell /*from*/) {
        return std::span(square_steps).first(table.topology.diagonals ? 8 : 4);
    }
    static float step_cost(const CostTable& table, Cell from, Cell to) { return table.step_cost(from, to); }
    static float distance(const CostTable& table, Cell a, Cell b) { return table.distance(a, b); }
};

struct Hexagons {
    static std::span<const Cell> steps(const CostTable& /*table*/, Cell from) {
        static constexpr std::array<Cell, 6> even{{{1, 0}, {-1, 0}, {-1, -1}, {0, -1}, {-1, 1}, {0, 1}}};
        static constexpr std::array<Cell, 6> odd{{{1, 0}, {-1, 0}, {0, -1}, {1, -1}, {0, 1}, {1, 1}}};
        return from.y % 2 == 0 ? even : odd;
    }
    static float step_cost(const CostTable& table, Cell /*from*/, Cell to) {
        return static_cast<float>(table.at(to.x, to.y));
    }
    static float distance(const CostTable& /*table*/, Cell a, Cell b) {
        const int across = (a.x - a.y / 2) - (b.x - b.y / 2);
        const int down = a.y - b.y;
        return static_cast<float>(std::max({std::abs(across), std::abs(down), std::abs(across + down)}));
    }
};

template <class Shape>
std::vector<Cell> textbook_search(const CostTable& table, Cell start, Cell goal) {
    struct Open {
        Cell cell;
        float priority;

        bool operator<(const Open& other) const { return priority > other.priority; }
    };
    std::vector spent(table.size.height, std::vector<float>(table.size.width, -1));
    std::vector parent(table.size.height, std::vector<Cell>(table.size.width, {-1, -1}));
    std::priority_queue<Open> open;
    open.push({start, 0});
    spent[start.y][start.x] = 0;
    while (!open.empty() && open.top().cell != goal) {
        const Cell from = open.top().cell;
        open.pop();
        for (const Cell step : Shape::steps(table, from)) {
            const Cell to = from + step;
            const float cost = Shape::step_cost(table, from, to);
            if (cost == 0) continue;
            const float total = spent[from.y][from.x] + cost;
            if (spent[to.y][to.x] >= 0 && total >= spent[to.y][to.x]) continue;
            spent[to.y][to.x] = total;
            parent[to.y][to.x] = from;
            open.push({to, total + Shape::distance(table, to, goal)});
        }
    }
    std::vector<Cell> cells;
    for (Cell cell = goal; cell.x >= 0 && !open.empty(); cell = parent[cell.y][cell.x]) cells.push_back(cell);
    return cells;
}

}  // namespace

Finder textbook_finder(const CostTable& table) {
    return std::bind_front(
        table.topology.shape == CellShape::hexagon ? textbook_search<Hexagons> : textbook_search<Squares>,
        std::cref(table));
}

}  // namespace tw::bench
