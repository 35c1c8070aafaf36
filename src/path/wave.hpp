#pragma once

#include <memory>
#include <span>

#include "board.hpp"
#include "crossing.hpp"
#include "frontier.hpp"
#include "pages.hpp"

/// Spans spread from gate to gate in waves, a block at a time, for routes and for landmarks alike.
namespace tw::routing {

/// Work on the index is counted in ticks, of roughly an eighth of a microsecond.
using Ticks = std::int64_t;

/// For each block with open gates, an array of potentials by landmark.
using Potentials = std::span<const std::unique_ptr<GateSpans[]>>;

struct Overlay {
    const Board& board;
    std::span<const Crossing> crossings;
    Potentials potentials;
};

/// Lowers the potentials of a landmark from the fresh gates on, until the frontier is empty or the ticks are spent.
void settle_potentials(const Overlay& overlay, int landmark, Frontier& frontier, Ticks& ticks);

struct GatePage {
    GateSpans spans;
    GateSet tried = 0;  ///< The gates from which the block has been crossed.

    void reset() {
        spans.fill(no_way);
        tried = 0;
    }
};

/// The ways between an end of a route and the gates of a block that holds it.
struct RouteEnd {
    GateSpans gates;
    Spot spot;
};

/// An A* search from gate to gate.
struct Quest {
    std::span<const RouteEnd> starts;
    const RouteEnd* goal = nullptr;
    std::uint64_t landmarks = 0;  ///< A bit for each that may be used.
    const Scale* scale = nullptr;
    Span best = no_way;   ///< The cheapest route that stays in the goal's block.
    Span bound = no_way;  ///< Dearer routes are of no interest.
};

/// The part of a route that lies in one block.
struct Hop {
    BlockId block = no_block;
    int from = 0;  ///< A slot, as is `to`.
    int to = 0;
    Span span = no_way;                       ///< Of the route up to `from`.
    Span way = 0;                             ///< From there to `to`.
    const std::uint16_t* headings = nullptr;  ///< Null if there are none that lead along it.
};

/// Returns the span of the cheapest route, or more than the bound. If it is within the bound and not `too_far`, `hops`
/// are those that the rule of `retrace` picks, last first.
[[nodiscard]] Span explore(const Overlay& overlay, const Quest& quest, Pages<GatePage>& pages, Frontier& frontier,
                           std::vector<Hop>& hops);

}  // namespace tw::routing
