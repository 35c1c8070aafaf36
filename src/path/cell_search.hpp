#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "board.hpp"
#include "pages.hpp"
#include "radix_queue.hpp"

namespace tw::routing {

/// A* from cell to cell, which needs no index and copes with everything that a board can hold. It settles every cell of
/// every cheapest route, so that `retrace` can choose among them. The board must not change while it is in use.
class CellSearch {
public:
    /// With no goals it visits all that can be reached within `limit`.
    void begin(const Board& board, Site start, std::span<const Site> goals, Weight limit = endless - 1);
    /// Settles a cell for each unit of `work`, which it counts down, and returns whether the search is over.
    bool advance(std::int64_t& work);

    /// The first of `goals` that is cheapest to reach, if any was reached.
    [[nodiscard]] std::optional<Site> cheapest(std::span<const Site> goals) const;
    /// The weight of the cheapest route found to a cell; `endless` if none was.
    [[nodiscard]] Weight weight_to(Site site) const;
    /// Calls `visit` with each cell that was reached within the limit, and its weight.
    template <class Visit>
    void for_each_reached(Visit visit) const;

    /// The weight with which a route enters a cell and may take its link. It differs from `leaving` only on warps.
    [[nodiscard]] Weight entering(Spot home) const { return pages_.weight(home); }
    /// The weight with which a route may step off a cell.
    [[nodiscard]] Weight leaving(Spot home) const;

    [[nodiscard]] std::size_t memory_bytes() const { return pages_.memory_bytes() + queue_.memory_bytes(); }

private:
    /// A lower bound on the way to the box around the goals.
    struct Estimate {
        Site low;
        Site high;
        Weight straight = 0;
        std::array<Weight, 2> sidesteps{};  ///< As `Lattice::sidestep_length`.
        Weight cap = endless;

        [[nodiscard]] Weight from(Site site) const {
            const int dx = std::max(low.x - site.x, 0) + std::min(high.x - site.x, 0);
            const int dy = std::max(low.y - site.y, 0) + std::min(high.y - site.y, 0);
            const int shorter = std::min(std::abs(dx), std::abs(dy));
            const int longer = std::abs(dx) + std::abs(dy) - shorter;
            return std::min(cap, longer * straight + shorter * sidesteps[(dx ^ dy) >= 0 ? 1 : 0]);
        }
    };

    void aim_at(std::span<const Site> goals);
    void land(Site site, Weight weight);
    void follow_link(Site site, Weight weight);
    void step_from(Spot home, Weight weight);
    void notice_goal(Site site, Weight weight);

    const Board* board_ = nullptr;
    std::vector<Site> goals_;  ///< In reading order.
    Estimate estimate_;
    Weight limit_ = 0;
    WeightPages pages_;
    RadixQueue queue_;
    std::unordered_map<Site, Weight, SiteHash> landings_;  ///< Where the route began or a link set it down.
};

template <class Visit>
void CellSearch::for_each_reached(Visit visit) const {
    for (const BlockId block : pages_.touched()) {
        for (int slot = 0; slot < block_cells; ++slot) {
            const Weight weight = entering({block, slot});
            if (weight > limit_) continue;
            const Site site = board_->site({block, slot});
            visit(site, (*board_)[block].is_warp(slot) ? weight_to(site) : weight);
        }
    }
    for (const auto& [site, landed] : landings_) {
        if (landed <= limit_ && entering(board_->home(site)) > limit_) visit(site, landed);
    }
}

}  // namespace tw::routing
