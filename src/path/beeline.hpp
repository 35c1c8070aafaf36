#pragma once

#include <optional>
#include <vector>

#include "line.hpp"
#include "question.hpp"

namespace tw::routing {

/// Tries to walk straight at the goal over the cheapest ground, dodging what little is in the way without losing
/// ground. Such a route needs no search to prove it cheapest. Every search tries this first, so all agree on it.
class Beeline {
public:
    [[nodiscard]] std::optional<Route> route(const Board& board, const Question& question);

    [[nodiscard]] std::size_t memory_bytes() const {
        return stops_.capacity() * sizeof(Stop) + trail_.capacity() * sizeof(Step);
    }

private:
    /// Where the walk was before some step, and where that step has led so far.
    struct Stop {
        Spot spot;
        std::uint32_t tried = 0;  ///< A bit for each place at this depth.
    };

    /// Dodges along `line` from `start`, where its first steps, `head`, have led. Returns how many cells it strayed
    /// from the line at most, or nothing if it gave up.
    std::optional<int> walk(const Board& board, Spot start, Line line, Line head);
    void make_room(int depth);

    std::vector<Stop> stops_;
    Trail trail_;
};

}  // namespace tw::routing
