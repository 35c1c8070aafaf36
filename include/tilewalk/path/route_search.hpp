#pragma once

#include <memory>
#include <optional>
#include <span>

#include <tilewalk/path/grid.hpp>

namespace tw {

/// A search that pauses when its budget of work is spent. It gives the same route as `Grid::find_route_to_any`.
///
/// It does not use the grid's index, so the work that it needs depends only on the question and on what the grid holds.
/// The grid must outlive it. If the grid is edited, the search starts again.
class RouteSearch {
public:
    /// A search that has done no work yet. Fails if a cell is out of bounds.
    [[nodiscard]] static Result<RouteSearch> begin(const Grid& grid, Cell from, std::span<const Cell> goals,
                                                   const RouteOptions& options = {});
    static Result<RouteSearch> begin(const Grid&& grid, Cell, std::span<const Cell>, const RouteOptions& = {}) = delete;
    RouteSearch(RouteSearch&& other) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    RouteSearch& operator=(RouteSearch&& other) noexcept;  ///< The same.
    ~RouteSearch();

    /// Examines a cell for each unit of `work`, which it counts down. Returns the route once the search is over.
    [[nodiscard]] std::optional<Route> advance(std::int64_t& work);

private:
    struct State;
    explicit RouteSearch(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace tw
