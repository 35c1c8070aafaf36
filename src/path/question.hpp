#pragma once

#include <span>
#include <vector>

#include "cell_search.hpp"

namespace tw::routing {

/// A request for a route, checked and put in the lattice's terms.
struct Question {
    Site start;
    std::vector<Site> targets;  ///< As the caller gave them.
    std::vector<Site> goals;    ///< The open cells on which the route may end.
    RouteOptions options;

    [[nodiscard]] static Result<Question> ask(const Board& board, Cell from, std::span<const Cell> to,
                                              const RouteOptions& options);

    /// Whether there is plainly no route, not even a partial one.
    [[nodiscard]] bool hopeless(const Board& board) const;
    /// How far `site` is from the nearest target, as `Lattice::crow_distance` has it.
    [[nodiscard]] std::int64_t crow_distance(const Lattice& lattice, Site site) const;
    /// Whether a partial route may end on `site`, if it can be reached.
    [[nodiscard]] bool may_rest_on(const Board& board, Site site) const {
        return site == start || !board.is_warp(site);
    }
};

/// The answer to `question`, from a search for its goals that is over.
[[nodiscard]] Route answer(const Board& board, const Question& question, const CellSearch& search);

}  // namespace tw::routing
