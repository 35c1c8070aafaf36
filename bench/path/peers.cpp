#include <memory>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <libtcod/path.h>

#include "rivals.hpp"

namespace tw::bench {
namespace {

struct Arc {
    float cost;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc, boost::no_property,
                                                 std::uint32_t, std::uint32_t>;

/// Boost.Graph's way to end a search early.
struct GoalReached : std::exception {};

struct StopAtGoal : boost::default_astar_visitor {
    std::uint32_t goal = 0;

    void examine_vertex(std::uint32_t vertex, const Graph& /*graph*/) const {
        if (vertex == goal) throw GoalReached();
    }
};

class BoostFinder {
public:
    explicit BoostFinder(const CostTable& table)
        : table_(table), parents_(table.costs.size()), spent_(table.costs.size()) {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
        std::vector<Arc> arcs;
        for (std::uint32_t from = 0; from < table.costs.size(); ++from) {
            for (const Cell step : std::span(square_steps).first(table.topology.diagonals ? 8 : 4)) {
                const float cost = table.step_cost(cell(from), cell(from) + step);
                if (cost == 0 || table.costs[from] == 0) continue;
                ends.emplace_back(from, vertex(cell(from) + step));
                arcs.push_back({cost});
            }
        }
        graph_ = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), arcs.begin(), table.costs.size());
    }

    std::vector<Cell> operator()(Cell from, Cell to) {
        StopAtGoal stop;
        stop.goal = vertex(to);
        const auto estimate = [&](std::uint32_t at) { return table_.distance(cell(at), to); };
        std::vector<Cell> cells;
        try {
            boost::astar_search(graph_, vertex(from), estimate,
                                boost::predecessor_map(parents_.data())
                                    .distance_map(spent_.data())
                                    .weight_map(get(&Arc::cost, graph_))
                                    .visitor(stop));
        } catch (const GoalReached&) {
            for (cells.push_back(to); cells.back() != from;) cells.push_back(cell(parents_[vertex(cells.back())]));
        }
        return cells;
    }

private:
    [[nodiscard]] std::uint32_t vertex(Cell cell) const { return cell.y * table_.size.width + cell.x; }
    [[nodiscard]] Cell cell(std::uint32_t vertex) const {
        return {static_cast<int>(vertex) % table_.size.width, static_cast<int>(vertex) / table_.size.width};
    }

    const CostTable& table_;
    Graph graph_;
    std::vector<std::uint32_t> parents_;
    std::vector<float> spent_;
};

}  // namespace

Finder libtcod_finder(const CostTable& table) {
    const auto walk_cost = [](int from_x, int from_y, int to_x, int to_y, void* costs) {
        return static_cast<const CostTable*>(costs)->step_cost({from_x, from_y}, {to_x, to_y});
    };
    // The callback prices diagonals itself, so their factor is 1; 0 forbids them.
    const std::shared_ptr<TCOD_Path> path(
        TCOD_path_new_using_function(table.size.width, table.size.height, walk_cost, const_cast<CostTable*>(&table),
                                     table.topology.diagonals ? 1 : 0),
        TCOD_path_delete);
    return [path](Cell from, Cell to) {
        if (!TCOD_path_compute(path.get(), from.x, from.y, to.x, to.y)) return std::vector<Cell>();
        std::vector<Cell> cells(TCOD_path_size(path.get()) + 1, from);
        for (int at = 1; at < std::ssize(cells); ++at) TCOD_path_get(path.get(), at - 1, &cells[at].x, &cells[at].y);
        return cells;
    };
}

Finder boost_finder(const CostTable& table) { return BoostFinder(table); }

}  // namespace tw::bench
