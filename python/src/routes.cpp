#include <chrono>
#include <cmath>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/path/grid.hpp>

#include "convert.hpp"

namespace tw::python {
namespace {

template <class Number>
using DenseArray = py::array_t<Number, py::array::c_style | py::array::forcecast>;

/// A grid that is searched without the GIL. The count of searches changes only with the GIL held, as the grid does.
class SharedGrid {
public:
    explicit SharedGrid(Grid grid) : grid_(std::move(grid)) {}

    [[nodiscard]] const Grid& to_read() const { return grid_; }
    [[nodiscard]] Grid& to_edit() {
        if (searches_ > 0) throw std::runtime_error("a pathfinder cannot be changed while it is searching");
        return grid_;
    }

    template <class Work>
    auto search(Work work) {
        ++searches_;
        const std::unique_ptr<int, void (*)(int*)> counted(&searches_, [](int* count) { --*count; });
        const py::gil_scoped_release unlocked;
        return work(std::as_const(grid_));
    }

private:
    Grid grid_;
    int searches_ = 0;
};

struct Batch {
    std::vector<Route> routes;
};

Size size_of(const py::array& costs) {
    if (costs.ndim() != 2) throw py::value_error(std::format("costs need 2 dimensions, not {}", costs.ndim()));
    if (costs.size() == 0) throw py::value_error("the array of costs is empty");
    if (costs.size() > limits::map_cells)
        throw py::value_error(std::format("{} cells are past the limit of {}", costs.size(), limits::map_cells));
    return {static_cast<int>(costs.shape(1)), static_cast<int>(costs.shape(0))};
}

Result<> set_costs(SharedGrid& shared, Cell corner, const py::array& any_numbers) {
    const Size size = size_of(any_numbers);
    const DenseArray<double> numbers(any_numbers);
    std::vector<Cost> costs;
    costs.reserve(numbers.size());
    for (const double number : std::span(numbers.data(), numbers.size())) {
        const Result<Cost> cost = number == 0 || number == INFINITY ? Cost::blocked() : Cost::from(number);
        if (!cost) {
            throw py::value_error(std::format("row {}, column {}: {}", costs.size() / size.width,
                                              costs.size() % size.width, cost.error().cause));
        }
        costs.push_back(*cost);
    }
    return shared.to_edit().set_costs({corner.x, corner.y, size.width, size.height}, costs);
}

std::shared_ptr<SharedGrid> make_grid(const py::array& costs, const std::string& shape, bool diagonals,
                                      const std::string& shifted) {
    const Size size = size_of(costs);
    const Topology topology{
        static_cast<CellShape>(choose(shape, {"square", "diamond", "hexagon"})), diagonals,
        static_cast<Shifted>(choose(shifted, {"odd_rows", "even_rows", "odd_columns", "even_columns"}))};
    auto shared = std::make_shared<SharedGrid>(
        or_raise(Grid::create({{0, 0, size.width, size.height}, topology, Cost::blocked()})));
    or_raise(set_costs(*shared, {}, costs));
    return shared;
}

std::vector<Cell> cells_in(const DenseArray<std::int64_t>& pairs) {
    if (pairs.ndim() != 2 || pairs.shape(1) != 2) throw py::value_error("cells need the shape (n, 2)");
    std::vector<Cell> cells;
    for (const std::int64_t* at = pairs.data(); at != pairs.data() + pairs.size(); at += 2) {
        if (!std::in_range<int>(at[0]) || !std::in_range<int>(at[1]))
            raise({std::format("cell {},{} is beyond any grid", at[0], at[1])});
        cells.push_back({static_cast<int>(at[0]), static_cast<int>(at[1])});
    }
    return cells;
}

py::object describe_route(const Route& route) {
    if (route.status == RouteStatus::none) return py::none();
    return py::make_tuple(route.cells, route.cost, !route.found());
}

py::object find_route(SharedGrid& shared, Cell start, Cell goal, bool nearest, bool beside) {
    return describe_route(
        or_raise(shared.search([&](const Grid& grid) { return grid.find_route(start, goal, {nearest, beside}); })));
}

/// Lets Ctrl-C stop a job that does not hold the GIL.
class SignalWatch {
public:
    void look() {
        if (Clock::now() < next_) return;
        const py::gil_scoped_acquire locked;
        check_signals();
        next_ = Clock::now() + interval;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{100};
    Clock::time_point next_ = Clock::now() + interval;
};

Result<Batch> find_routes(SharedGrid& shared, const DenseArray<std::int64_t>& start_pairs,
                          const DenseArray<std::int64_t>& goal_pairs, bool nearest, bool beside) {
    const std::vector<Cell> starts = cells_in(start_pairs);
    const std::vector<Cell> goals = cells_in(goal_pairs);
    if (starts.size() != goals.size())
        throw py::value_error(std::format("there are {} starts and {} goals", starts.size(), goals.size()));
    return shared.search([&](const Grid& grid) -> Result<Batch> {
        Batch batch;
        batch.routes.reserve(starts.size());
        SignalWatch signals;
        for (std::size_t i = 0; i < starts.size(); ++i) {
            Result<Route> route = grid.find_route(starts[i], goals[i], {nearest, beside});
            if (!route) return fail(std::format("query {}: {}", i, route.error().cause));
            batch.routes.push_back(std::move(*route));
            if (i % 8 == 0) signals.look();
        }
        return batch;
    });
}

py::array costs_of(const Batch& batch) {
    py::array_t<double> costs(std::ssize(batch.routes));
    std::ranges::transform(batch.routes, costs.mutable_data(),
                           [](const Route& route) { return route.cells.empty() ? INFINITY : route.cost; });
    return costs;
}

py::dict cells_within(SharedGrid& shared, Cell start, double budget) {
    const auto cells = or_raise(shared.search([&](const Grid& grid) { return grid.cells_within(start, budget); }));
    py::dict costs;
    for (const auto& [cell, cost] : cells) costs[py::cast(cell)] = cost;
    return costs;
}

}  // namespace

void bind_routes(py::module_& module) {
    bind_class<Batch>(module, "Batch").def("costs", costs_of).def("route", [](const Batch& batch, std::size_t index) {
        return describe_route(batch.routes.at(index));
    });
    bind_class<SharedGrid>(module, "Grid")
        .def(py::init(&make_grid))
        .def("cost", [](const SharedGrid& shared, Cell cell) { return shared.to_read().cost(cell).value(); })
        .def("set_costs", set_costs)
        .def("prepare", [](SharedGrid& shared, std::int64_t work) { return shared.to_edit().prepare(work); })
        .def("route", find_route)
        .def("routes", find_routes)
        .def("within", cells_within);
}

}  // namespace tw::python
