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

    least_cost_ = goals.empty() ? 0 : board.least_cost();
    goals_low_ = goals_high_ = goals.empty() ? start : goals[0];
    for (const Site goal : goals) {
        goals_low_ = {std::min(goals_low_.x, goal.x), std::min(goals_low_.y, goal.y)};
        goals_high_ = {std::max(goals_high_.x, goal.x), std::max(goals_high_.y, goal.y)};
    }
    // A route that takes links pays at least for the last one and the way from there.
    estimate_cap_ = endless;
    for (const auto& [from, jump] : board.jumps()) {
        const Weight toll = Weight{jump.toll} * board.lattice().straight_length();
        estimate_cap_ = std::min(estimate_cap_, toll + estimate(jump.to));
    }
    land(start, {.weight = 0});
}

bool CellSearch::advance(std::int64_t& work) {
    while (!queue_.empty() && queue_.top().key <= limit_) {
        const auto [key, home] = queue_.top();
        const Site site = board_->site(home);
        const Weight weight = entering(home);
        const Weight rest = estimate(site);
        const bool current = key == weight + rest;
        if (current && work <= 0) return false;
        queue_.pop();
        if (!current) continue;
        --work;
        if (rest == 0) notice_goal(site, weight);
        settle(home, site, weight);
    }
    return true;
}

Weight CellSearch::estimate(Site site) const {
    const Site nearest{std::clamp(site.x, goals_low_.x, goals_high_.x),
                       std::clamp(site.y, goals_low_.y, goals_high_.y)};
    return std::min(estimate_cap_, least_cost_ * board_->lattice().walk_length(nearest - site));
}

void CellSearch::notice_goal(Site site, Weight weight) {
    if (std::ranges::binary_search(goals_, site, ReadingOrder{})) limit_ = std::min(limit_, weight);
}

void CellSearch::land(Site site, Landing landing) {
    if (board_->cost(site) == 0) return;
    const Spot home = board_->home(site);
    if (landing.weight >= leaving(home)) return;
    landings_[site] = landing;
    if ((*board_)[home.block].is_warp(home.slot)) {
        notice_goal(site, landing.weight);
        step_from(home, landing.weight);
    } else {
        pages_[home.block].weights[home.slot] = landing.weight;
        queue_.push({landing.weight + estimate(site), home});
    }
}

void CellSearch::settle(Spot home, Site site, Weight weight) {
    if (!(*board_)[home.block].is_warp(home.slot)) step_from(home, weight);
    if (const auto found = board_->jumps().find(site); found != board_->jumps().end()) {
        land(found->second.to, {weight + Weight{found->second.toll} * board_->lattice().straight_length(), site});
    }
}

void CellSearch::step_from(Spot home, Weight weight) {
    const Site site = board_->site(home);
    const Lattice& lattice = board_->lattice();
    const auto step_within = [&](Spot copy, auto find_next) {
        const Block& block = (*board_)[copy.block];
        std::array<std::pair<Weight, Spot>, direction_count> gains;
        // Gathered without branches, because whether a step gains is anyone's guess.
        unsigned gained = 0;
        for (const int direction : Bits{block.steps(copy.slot)}) {
            const int slot = copy.slot + slot_steps[direction];
            const Weight total = weight + Weight{block.cost(slot)} * lattice.length(direction);
            const auto [next, known] = find_next(Spot{copy.block, slot});
            gains[direction] = {total, next};
            gained |= static_cast<unsigned>(total < *known) << direction;
            *known = std::min(*known, total);
        }
        for (const int direction : Bits{gained}) {
            queue_.push({gains[direction].first + estimate(site + offsets[direction]), gains[direction].second});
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
    return found == landings_.end() ? endless : found->second.weight;
}

const CellSearch::Landing* CellSearch::landing(Site site, Weight weight) const {
    const auto found = landings_.find(site);
    return found != landings_.end() && found->second.weight == weight ? &found->second : nullptr;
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
