#pragma once

#include <unordered_set>

#include "board.hpp"

namespace tw::routing {

/// Tells that a cell cannot be reached by looking round it, where a search from the start would visit the whole board.
/// The board must have no links.
class Pockets {
public:
    /// It looks at about `allowance` cells for each question.
    Pockets(const Board& board, Site start, std::int64_t allowance)
        : board_(board), start_(start), allowance_(allowance) {}

    /// Whether no route leads from the start to `site`. False if in doubt.
    [[nodiscard]] bool hold(Site site);

private:
    const Board& board_;
    Site start_;
    std::int64_t allowance_;
    std::unordered_set<Site, SiteHash> cut_off_;
};

}  // namespace tw::routing
