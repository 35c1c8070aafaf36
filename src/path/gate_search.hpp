#pragma once

#include <vector>

#include "index.hpp"
#include "sweep.hpp"
#include "trail.hpp"

namespace tw::routing {

/// Finds a route by way of the index, which must be usable. It knows nothing of links.
class GateSearch {
public:
    /// The span of the cheapest route between two open cells: `no_way` if there is none within `bound`, and `too_far`
    /// if this search cannot tell.
    [[nodiscard]] Span run(const Board& board, const Index& index, Site start, Site goal, Span bound);
    /// Works out the steps of the route that the last run found, by the rule of `retrace`. Fails only if a hop turns
    /// out `too_far`.
    [[nodiscard]] bool retrace();
    /// What the last `retrace` gave.
    [[nodiscard]] std::span<Step> trail() { return {steps_.data(), step_count_}; }

    [[nodiscard]] std::int64_t blocks_touched() const { return std::ssize(pages_.touched()); }
    [[nodiscard]] std::size_t memory_bytes() const {
        return pages_.memory_bytes() + frontier_.memory_bytes() + hops_.capacity() * sizeof(Hop) +
               steps_.capacity() * sizeof(Step);
    }

private:
    static constexpr int most_copies = 4;

    [[nodiscard]] std::span<const RouteEnd> starts() const { return {starts_.data(), start_count_}; }
    [[nodiscard]] int start_slot_in(BlockId block) const;
    [[nodiscard]] bool sweep_end(Spot spot, Flow flow, RouteEnd& end, CellSpans& cells) const;
    [[nodiscard]] bool in_one_region() const;

    /// Writes the steps of a hop and returns their end, or null if it is `too_far`.
    [[nodiscard]] Step* walk(const Hop& hop, Step* out) const;

    std::array<RouteEnd, most_copies> starts_;
    RouteEnd goal_;
    CellSpans to_goal_;
    std::size_t start_count_ = 0;
    const Board* board_ = nullptr;
    const Index* index_ = nullptr;

    Pages<GatePage> pages_;
    Frontier frontier_;
    std::vector<Hop> hops_;
    std::vector<Step> steps_;
    std::size_t step_count_ = 0;
};

}  // namespace tw::routing
