#pragma once

#include <optional>
#include <queue>
#include <vector>

#include "gate_search.hpp"

namespace tw::routing {

/// Finds a route by way of the index, which must be usable, as legs joined by links. It is an A* from link to link, in
/// which a leg is known by its distance alone until it matters, and is then measured by a `GateSearch`.
class LinkSearch {
public:
    /// Patience is counted in blocks crossed, and a search of all cells takes about this much for each block.
    static constexpr int patience_a_block = 48;

    /// Starts on a question, with the patience for one search of all cells.
    void begin(const Board& board, const Index& index);
    /// Returns whether any patience is left.
    bool spend(std::int64_t patience) { return (patience_ -= patience) >= 0; }

    /// The weight of the cheapest route between two open cells, or `endless` if there is none within `bound`. Nothing
    /// if it cannot tell, or has run out of patience.
    [[nodiscard]] std::optional<Weight> run(Site start, Site goal, Weight bound);
    /// The last route that was found, chosen by the rules of `itinerary` and `retrace`.
    [[nodiscard]] std::span<Step> trail() { return board_->jumps().empty() ? gates_.trail() : trail_; }

    [[nodiscard]] std::size_t memory_bytes() const {
        return gates_.memory_bytes() + stops_.capacity() * sizeof(Stop) + trail_.capacity() * sizeof(Step);
    }

private:
    /// A link. The first is not a real one: it leads from the goal to the start.
    struct Stop {
        Site from;
        Jump jump;
        Weight arrival = endless;   ///< At `from`.
        Weight rest = endless;      ///< A lower bound on the way from there to the goal.
        std::vector<int> cheapest;  ///< The stops whose legs arrive with that weight.
    };

    /// A leg to be measured or, with no `from`, a stop to go on from.
    struct Task {
        Weight key;
        std::optional<int> from;
        int to;

        friend bool operator<(const Task& a, const Task& b) { return a.key > b.key; }
    };

    [[nodiscard]] std::optional<Weight> measure(Site from, Site to, Weight bound);
    [[nodiscard]] Weight at_least(int from, int to) const;
    [[nodiscard]] bool is_loop(int from, int to) const;
    [[nodiscard]] Weight toll(int stop) const;
    [[nodiscard]] Weight landing(int stop) const { return stop == 0 ? 0 : stops_[stop].arrival + toll(stop); }
    [[nodiscard]] Weight worth_arriving(int link) const;
    void list_stops(Site start, Site goal);
    [[nodiscard]] bool estimate_rests();
    void go_on_from(int stop);
    [[nodiscard]] bool try_leg(int from, int to);
    [[nodiscard]] bool retrace();

    GateSearch gates_;
    const Board* board_ = nullptr;
    const Index* index_ = nullptr;
    std::int64_t patience_ = 0;
    Weight bound_ = endless;
    std::vector<Stop> stops_;
    std::priority_queue<Task> tasks_;
    Trail trail_;
};

}  // namespace tw::routing
