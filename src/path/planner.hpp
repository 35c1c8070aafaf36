#pragma once

#include <optional>

#include "beeline.hpp"
#include "cell_search.hpp"
#include "link_search.hpp"
#include "question.hpp"

namespace tw::routing {

/// Answers a question by the fastest search that can. It holds the scratch space of one thread.
class Planner {
public:
    /// `index` is null if the grid was never prepared.
    [[nodiscard]] Route plan(const Board& board, const Index* index, const Question& question);

    [[nodiscard]] CellSearch& cell_search() { return cells_; }
    [[nodiscard]] std::size_t memory_bytes() const {
        return beeline_.memory_bytes() + cells_.memory_bytes() + links_.memory_bytes();
    }

private:
    enum class Outcome { found, none, unknown };

    Route plan_without_index(const Board& board, const Question& question);
    /// Nothing if it needs more than that much work.
    std::optional<Route> plan_by_cells(const Board& board, const Question& question, std::int64_t work);
    /// These take one goal at a time, so they give way to one search by cells when patience runs out.
    /// Each leaves what it found in the trail of `links_`.
    Outcome reach_cheapest(const Board& board, Site start, std::span<const Site> goals);
    Outcome reach_nearest(const Board& board, const Question& question);

    Beeline beeline_;
    CellSearch cells_;
    LinkSearch links_;
    std::vector<std::pair<Weight, std::size_t>> by_distance_;
};

}  // namespace tw::routing
