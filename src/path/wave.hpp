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
    Span best = no_way;   ///< The cheapest route known.
    Span bound = no_way;  ///< Dearer routes are of no interest.
};

/// Returns the span of the cheapest route, or more than the bound. Every gate on a cheapest route gets its true span.
[[nodiscard]] Span explore(const Overlay& overlay, const Quest& quest, Pages<GatePage>& pages, Frontier& frontier);

/// Of the tried gates from which the way to gate `to` makes up `total`, the one with the least span, or `no_gate`.
[[nodiscard]] int first_on_way(const Crossing& crossing, const GatePage& page, int to, Span total);

}  // namespace tw::routing
