#include "itinerary.hpp"

namespace tw::routing {
namespace {

/// Follows cheapest routes backward from their end, a link at a time, until it comes to their start.
class Backtrack {
public:
    Backtrack(const Board& board, const CellSearch& search) : board_(board), search_(search) {
        for (const auto& [from, jump] : board.jumps()) {
            if (!board.is_open(from) || !board.is_open(jump.to)) continue;
            const Weight toll = Weight{jump.toll} * board.lattice().straight_length();
            if (entering(from) + toll == leaving(jump.to)) links_into_[jump.to].push_back(from);
        }
    }

    std::vector<Leg> legs(Site start, Site end) {
        ends_ = {{end, search_.weight_to(end), 0}};
        std::size_t next = 0;
        for (spread_from(next); !claimed_.contains(start); spread_from(next)) ++next;
        std::vector<Leg> legs{leg(start, next)};
        for (; next != 0; next = ends_[next].after)
            legs.push_back(leg(board_.jumps().at(ends_[next].site).to, ends_[next].after));
        return legs;
    }

private:
    /// Where a leg may end, and the end of the leg after it.
    struct End {
        Site site;
        Weight weight;
        std::size_t after;
    };

    [[nodiscard]] Weight entering(Site site) const { return search_.entering(board_.home(site)); }
    [[nodiscard]] Weight leaving(Site site) const { return search_.leaving(board_.home(site)); }

    /// The weight of a route that takes a step, or `endless` if that is not allowed.
    [[nodiscard]] Weight after_step(Site from, int direction) const {
        if ((board_.steps(from) >> direction & 1) == 0) return endless;
        return leaving(from) + Weight{board_.cost(from + offsets[direction])} * board_.lattice().length(direction);
    }

    /// Claims the cells that lead to an end and to no earlier one, and lists the links into them as further ends.
    void spread_from(std::size_t number) {
        const End end = ends_[number];
        std::vector<Site> links;
        std::vector<Site> entered;
        const auto claim = [&](Site site) {
            if (!claimed_.insert(site).second) return;
            if (!board_.is_warp(site)) entered.push_back(site);
            const auto found = links_into_.find(site);
            if (found != links_into_.end()) links.insert(links.end(), found->second.begin(), found->second.end());
        };
        const bool warp = board_.is_warp(end.site);
        if (!warp || (number == 0 && leaving(end.site) == end.weight)) claim(end.site);
        if (warp && entering(end.site) == end.weight) entered.push_back(end.site);
        while (!entered.empty()) {
            const Site site = entered.back();
            entered.pop_back();
            for (const int direction : Bits{board_.lattice().directions()}) {
                const Site from = site - offsets[direction];
                if (after_step(from, direction) == entering(site)) claim(from);
            }
        }
        std::ranges::sort(links, ReadingOrder{});
        for (const Site link : links) ends_.push_back({link, entering(link), number});
    }

    [[nodiscard]] Leg leg(Site start, std::size_t number) const {
        Leg leg{start, leaving(start), ends_[number].site, ends_[number].weight, {start}};
        for (std::vector<Site> open{start}; !open.empty();) {
            const Site site = open.back();
            open.pop_back();
            for (const int direction : Bits{board_.steps(site)}) {
                const Site to = site + offsets[direction];
                if (!claimed_.contains(to) || board_.is_warp(to) || after_step(site, direction) != entering(to))
                    continue;
                if (leg.cells.insert(to).second) open.push_back(to);
            }
        }
        return leg;
    }

    const Board& board_;
    const CellSearch& search_;
    std::unordered_map<Site, std::vector<Site>, SiteHash> links_into_;  ///< Those that cheapest routes take.
    std::unordered_set<Site, SiteHash> claimed_;
    std::vector<End> ends_;
};

}  // namespace

std::vector<Leg> itinerary(const Board& board, const CellSearch& search, Site start, Site end) {
    if (board.jumps().empty()) return {{start, 0, end, search.weight_to(end)}};
    return Backtrack(board, search).legs(start, end);
}

}  // namespace tw::routing
