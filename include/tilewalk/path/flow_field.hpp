#pragma once

#include <memory>
#include <optional>
#include <span>

#include <tilewalk/path/grid.hpp>

namespace tw {

/// The cheapest way from every cell to the nearest of some goals, for many movers that share them.
/// The grid must outlive it. An edit of the grid makes it not `ready`, until it has been worked out again.
class FlowField {
public:
    /// A field that is yet to be worked out by `advance`.
    [[nodiscard]] static Result<FlowField> toward(const Grid& grid, std::span<const Cell> goals);
    static Result<FlowField> toward(const Grid&& grid, std::span<const Cell> goals) = delete;
    /// The same for goals that each add a cost of their own, such as that of the rest of a journey. The field leads on
    /// from a goal if another is cheaper in all.
    [[nodiscard]] static Result<FlowField> toward(const Grid& grid, std::span<const ReachedCell> goals);
    static Result<FlowField> toward(const Grid&& grid, std::span<const ReachedCell> goals) = delete;
    FlowField(FlowField&& other) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    FlowField& operator=(FlowField&& other) noexcept;  ///< The same.
    ~FlowField();

    /// Examines a cell for each unit of `work`, which it counts down, and returns `ready()`.
    bool advance(std::int64_t& work);
    /// Does all the work that is left.
    void finish();
    /// Whether it has been worked out for the grid as it is now.
    [[nodiscard]] bool ready() const;

    /// The cost from a cell to the nearest goal, within 1 part in 10,000. Nothing if there is no route or the field is
    /// not ready.
    [[nodiscard]] std::optional<double> cost(Cell from) const;
    /// Where a mover that stands on `from` goes next: to a neighbour, or along a link. Nothing on a goal, or where
    /// `cost` has nothing. A mover that this sends onto a warp that is not a goal must take the warp's link.
    [[nodiscard]] std::optional<Cell> next(Cell from) const;
    /// Whether `next` goes along the link that leaves `from`. The cell alone does not tell if the link is to a
    /// neighbour.
    [[nodiscard]] bool takes_link(Cell from) const;

private:
    class State;
    explicit FlowField(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace tw
