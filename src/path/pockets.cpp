#include "pockets.hpp"

namespace tw::routing {

bool Pockets::hold(Site site) {
    if (cut_off_.contains(site)) return true;
    std::unordered_set<Site, SiteHash> seen{site};
    for (std::vector<Site> open{site}; !open.empty();) {
        const Site to = open.back();
        open.pop_back();
        if (to == start_ || std::ssize(seen) > allowance_) return false;
        for (const int direction : Bits{board_.lattice().directions()}) {
            const Site from = to - offsets[direction];
            const bool leads_here = board_.is_open(from) && (board_.steps(from) >> direction & 1) != 0;
            if (leads_here && !cut_off_.contains(from) && seen.insert(from).second) open.push_back(from);
        }
    }
    cut_off_.merge(seen);
    return true;
}

}  // namespace tw::routing
