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
    /// The route that the last run found, chosen by the rule of `retrace`. Fails only if a hop turns out `too_far`.
    [[nodiscard]] bool retrace(Trail& trail);

    [[nodiscard]] std::int64_t blocks_touched() const { return std::ssize(pages_.touched()); }
    [[nodiscard]] std::size_t memory_bytes() const {
        return pages_.memory_bytes() + frontier_.memory_bytes() + hops_.capacity() * sizeof(Hop);
    }

private:
    static constexpr int most_copies = 4;

    struct Hop {
        BlockId block = no_block;
        int from = 0;  ///< A slot, as is `to`.
        int to = 0;
        Span span = no_way;  ///< Of the route up to `from`.
        const std::uint16_t* headings = nullptr;
    };

    [[nodiscard]] std::span<const RouteEnd> starts() const { return {starts_.data(), start_count_}; }
    [[nodiscard]] int start_slot_in(BlockId block) const;
    [[nodiscard]] bool sweep_end(Spot spot, Flow flow, RouteEnd& end, CellSpans& cells) const;
    [[nodiscard]] bool in_one_region() const;

    [[nodiscard]] Hop hop_before(const Hop& next) const;
    [[nodiscard]] Hop hop_to(Spot home, Span total, BlockId except) const;
    void find_headings(Hop& hop) const;
    [[nodiscard]] Hop hop_through(Spot to, Span total) const;
    [[nodiscard]] bool walk(const Hop& hop, Trail& trail) const;

    std::array<RouteEnd, most_copies> starts_;
    std::array<CellSpans, most_copies> from_starts_;
    RouteEnd goal_;
    CellSpans to_goal_;
    std::size_t start_count_ = 0;
    const Board* board_ = nullptr;
    const Index* index_ = nullptr;
    Span best_ = no_way;

    Pages<GatePage> pages_;
    Frontier frontier_;
    std::vector<Hop> hops_;
};

}  // namespace tw::routing
