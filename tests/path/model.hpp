#pragma once

#include <optional>
#include <span>
#include <vector>

#include <tilewalk/path/grid.hpp>

namespace tw::test {

/// The rules of a grid written as plainly as can be, with no code in common with it but `Topology::neighbours`.
class GridModel {
public:
    static constexpr double unreachable = std::numeric_limits<double>::infinity();

    explicit GridModel(const GridDef& def);

    [[nodiscard]] Cost& cost(Cell cell) { return costs_[number(cell)]; }
    [[nodiscard]] Cost cost(Cell cell) const {
        return def_.bounds.contains(cell) ? costs_[number(cell)] : Cost::blocked();
    }
    void set_step_closed(Cell from, Cell to, bool closed);
    void set_warp(Cell cell, bool warp) { warps_[number(cell)] = warp; }
    void set_link(Cell from, std::optional<Link> link) { links_[number(from)] = link; }

    [[nodiscard]] bool is_warp(Cell cell) const { return warps_[number(cell)]; }
    [[nodiscard]] bool is_closed(Cell from, Cell to) const { return way(number(from), number(to))->closed; }
    [[nodiscard]] std::vector<Cell> edge_neighbours(Cell of) const;
    /// `unreachable` if the step is not allowed.
    [[nodiscard]] double step_cost(Cell from, Cell to) const;
    /// What it costs to follow `cells`; `unreachable` if a mover cannot.
    [[nodiscard]] double price(std::span<const Cell> cells) const;
    /// The cost of the cheapest route to each cell, by Dijkstra's algorithm.
    [[nodiscard]] std::vector<double> costs_from(Cell start) const;
    /// The square of the distance between two centres, where neighbours across an edge are 1 apart.
    [[nodiscard]] double crow_distance(Cell a, Cell b) const;

    [[nodiscard]] int number(Cell cell) const {
        return (cell.y - def_.bounds.y) * def_.bounds.width + cell.x - def_.bounds.x;
    }
    [[nodiscard]] Cell cell(int number) const {
        return def_.bounds.corner() + Cell{number % def_.bounds.width, number / def_.bounds.width};
    }
    [[nodiscard]] int cell_count() const { return static_cast<int>(costs_.size()); }

private:
    struct Way {
        int to = 0;
        bool closed = false;
        int sides[2] = {-1, -1};  ///< For a diagonal, the cells beside it; -1 if out of bounds.
        bool diagonal = false;
    };

    [[nodiscard]] const Way* way(int from, int to) const;
    [[nodiscard]] double way_cost(int from, const Way& way) const;
    [[nodiscard]] bool can_cross(int from, int to) const;
    [[nodiscard]] double toll(Cell from, Cell to) const;

    GridDef def_;
    std::vector<Cost> costs_;
    std::vector<bool> warps_;
    std::vector<std::optional<Link>> links_;
    std::vector<std::vector<Way>> ways_;  ///< To the neighbours within bounds.
};

}  // namespace tw::test
