#include "cell_search.hpp"

namespace tw::routing {

void CellSearch::begin(const Board& board, Site start, std::span<const Site> goals, Weight limit) {
    board_ = &board;
    limit_ = limit;
    pages_.clear(board.block_count());
    queue_.clear();
    landings_.clear();
    goals_.assign(goals.begin(), goals.end());
    std::ranges::sort(goals_, ReadingOrder{});
    estimate_ = {};
    if (!goals.empty()) aim_at(goals);
    land(start, 0);
}

void CellSearch::aim_at(std::span<const Site> goals) {
    const Lattice& lattice = board_->lattice();
    const Weight cost = board_->least_cost();
    auto& [low, high, straight, sidesteps, cap] = estimate_;
    straight = cost * lattice.straight_length();
    sidesteps = {cost * lattice.sidestep_length(false), cost * lattice.sidestep_length(true)};
    low = high = goals[0];
    for (const Site goal : goals) {
        low = {std::min(low.x, goal.x), std::min(low.y, goal.y)};
        high = {std::max(high.x, goal.x), std::max(high.y, goal.y)};
    }
    // A route that takes links pays at least for the last one and the way from there.
    for (const auto& [from, jump] : board_->jumps()) {
        cap = std::min(cap, Weight{jump.toll} * lattice.straight_length() + estimate_.from(jump.to));
    }
}

bool CellSearch::advance(std::int64_t& work) {
    while (!queue_.empty()) {
        const auto [key, weight, home] = queue_.top();
        if (key > limit_) break;
        const bool current = weight == entering(home);
        if (current && work <= 0) return false;
        queue_.pop();
        if (!current) continue;
        --work;
        if (key == weight) notice_goal(board_->site(home), weight);
        if (!(*board_)[home.block].is_warp(home.slot)) step_from(home, weight);
        if (!board_->jumps().empty()) follow_link(board_->site(home), weight);
    }
    return true;
}

void CellSearch::notice_goal(Site site, Weight weight) {
    if (std::ranges::binary_search(goals_, site, ReadingOrder{})) limit_ = std::min(limit_, weight);
}

void CellSearch::land(Site site, Weight weight) {
    if (board_->cost(site) == 0) return;
    const Spot home = board_->home(site);
    if (weight >= leaving(home)) return;
    landings_[site] = weight;
    if ((*board_)[home.block].is_warp(home.slot)) {
        notice_goal(site, weight);
        step_from(home, weight);
    } else {
        pages_[home.block].weights[home.slot] = weight;
        queue_.push({weight + estimate_.from(site), weight, home});
    }
}

void CellSearch::follow_link(Site site, Weight weight) {
    if (const auto found = board_->jumps().find(site); found != board_->jumps().end()) {
        land(found->second.to, weight + Weight{found->second.toll} * board_->lattice().straight_length());
    }
}

void CellSearch::step_from(Spot home, Weight weight) {
    const Site site = board_->site(home);
    const Lattice& lattice = board_->lattice();
    const auto step_within = [&](Spot copy, auto find_next) {
        const Block& block = (*board_)[copy.block];
        std::array<Weight, direction_count> totals;
        // Gathered without branches, because whether a step gains is anyone's guess.
        unsigned gained = 0;
        for (const int direction : Bits{block.steps(copy.slot)}) {
            const int slot = copy.slot + slot_steps[direction];
            const Weight total = weight + Weight{block.cost(slot)} * lattice.length(direction);
            Weight* known = find_next(Spot{copy.block, slot}).second;
            totals[direction] = total;
            gained |= static_cast<unsigned>(total < *known) << direction;
            *known = std::min(*known, total);
        }
        for (const int direction : Bits{gained}) {
            const Weight total = totals[direction];
            const Spot next = find_next(Spot{copy.block, copy.slot + slot_steps[direction]}).first;
            queue_.push({total + estimate_.from(site + offsets[direction]), total, next});
        }
    };
    const Site local = slot_site(home.slot);
    if (std::min(local.x, local.y) > 0 && std::max(local.x, local.y) < block_pitch - 1) {
        Weight* weights = pages_[home.block].weights.data();
        return step_within(home, [weights](Spot next) { return std::pair(next, weights + next.slot); });
    }
    board_->for_each_copy(home, [&](Spot copy) {
        step_within(copy, [this](Spot spot) {
            const Spot next = board_->home(spot);
            return std::pair(next, &pages_[next.block].weights[next.slot]);
        });
    });
}

Weight CellSearch::leaving(Spot home) const {
    if (!(*board_)[home.block].is_warp(home.slot)) return entering(home);
    const auto found = landings_.find(board_->site(home));
    return found == landings_.end() ? endless : found->second;
}

Weight CellSearch::weight_to(Site site) const {
    const Spot home = board_->home(site);
    return home.block == no_block ? endless : std::min(entering(home), leaving(home));
}

std::optional<Site> CellSearch::cheapest(std::span<const Site> goals) const {
    const auto best = std::ranges::min_element(goals, {}, [this](Site goal) { return weight_to(goal); });
    if (best == goals.end() || weight_to(*best) > limit_) return std::nullopt;
    return *best;
}

}  // namespace tw::routing
