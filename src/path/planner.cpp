#include "planner.hpp"

#include <tuple>

#include "pockets.hpp"

namespace tw::routing {
namespace {

constexpr int lookups_a_patience = 32;

/// A search by gates begins by sweeping two whole blocks, which takes as long as settling this many cells.
constexpr int next_door_work = 32;
constexpr int next_door_steps = 3;

bool is_next_door(const Board& board, const Question& question) {
    return std::ranges::any_of(question.goals, [&](Site goal) {
        return board.lattice().walk_length(goal - question.start) <=
               next_door_steps * board.lattice().straight_length();
    });
}

/// The cells on which a partial route may end that are from `least` up to `most` from the target, squared: nearest
/// first.
std::vector<std::pair<std::int64_t, Site>> resting_places(const Board& board, const Question& question, int least,
                                                          int most) {
    std::vector<std::pair<std::int64_t, Site>> places;
    const int reach = most + most / 4 + 1;  // Hexagons are sheared, so theirs is a leaning circle.
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const std::int64_t distance = board.lattice().crow_distance({x, y});
            if (distance < std::int64_t{least} * least || distance >= std::int64_t{most} * most) continue;
            const Site site = question.targets[0] + Site{x, y};
            if (board.cost(site) != 0 && question.may_rest_on(board, site)) places.emplace_back(distance, site);
        }
    }
    std::ranges::sort(places, {},
                      [](const auto& place) { return std::tuple(place.first, place.second.y, place.second.x); });
    return places;
}

/// The cells nearest to the one target that are not known to be cut off; none if they are far from it.
std::vector<Site> nearest_outside(Pockets& pockets, const Board& board, const Question& question) {
    constexpr int farthest = 64;
    std::vector<Site> nearest;
    for (int least = 0, most = 3; nearest.empty() && least < farthest; least = most, most += most / 2) {
        std::int64_t found_at = endless;
        for (const auto& [distance, site] : resting_places(board, question, least, most)) {
            if (distance > found_at || pockets.hold(site)) continue;
            found_at = distance;
            nearest.push_back(site);
        }
    }
    return nearest;
}

}  // namespace

Route Planner::plan(const Board& board, const Index* index, const Question& question) {
    if (question.hopeless(board)) return {};
    if (std::optional<Route> route = beeline_.route(board, question)) return std::move(*route);
    if (index != nullptr && index->usable()) {
        if (is_next_door(board, question)) {
            if (std::optional<Route> route = plan_by_cells(board, question, next_door_work)) return std::move(*route);
        }
        links_.begin(board, *index);
        Outcome outcome = reach_cheapest(board, question.start, question.goals);
        const RouteStatus status = outcome == Outcome::found ? RouteStatus::found : RouteStatus::partial;
        if (outcome == Outcome::none && question.options.nearest) outcome = reach_nearest(board, question);
        if (outcome == Outcome::none) return {};
        if (outcome == Outcome::found)
            return route_along(board, question.start, links_.trail(), status, question.options);
    }
    return plan_without_index(board, question);
}

Route Planner::plan_without_index(const Board& board, const Question& question) {
    constexpr int work_a_pocket_cell = 64;
    cells_.begin(board, question.start, question.goals);
    // Looking round the goals only when the search drags on adds little to a route that is merely long.
    for (const std::int64_t stage : {1 << 11, 1 << 16}) {
        if (std::int64_t work = stage; cells_.advance(work) || !board.jumps().empty()) break;
        Pockets pockets(board, question.start, stage / work_a_pocket_cell);
        if (!std::ranges::all_of(question.goals, [&](Site goal) { return pockets.hold(goal); })) continue;
        if (!question.options.nearest) return {};
        if (question.targets.size() > 1) break;
        // If these cannot be reached either, the search visits all that can, and the answer is still right.
        const std::vector<Site> nearest = nearest_outside(pockets, board, question);
        cells_.begin(board, question.start, nearest);
    }
    std::int64_t work = Grid::unlimited;
    cells_.advance(work);
    return answer(board, question, cells_);
}

std::optional<Route> Planner::plan_by_cells(const Board& board, const Question& question, std::int64_t work) {
    cells_.begin(board, question.start, question.goals);
    if (!cells_.advance(work)) return std::nullopt;
    return answer(board, question, cells_);
}

Planner::Outcome Planner::reach_cheapest(const Board& board, Site start, std::span<const Site> goals) {
    // By a link, any goal may be near.
    const Weight least_cost = board.jumps().empty() ? board.least_cost() : 0;
    by_distance_.clear();
    for (const Site goal : goals)
        by_distance_.emplace_back(least_cost * board.lattice().walk_length(goal - start), by_distance_.size());
    std::ranges::sort(by_distance_);

    Weight best = endless;
    std::size_t winner = goals.size();
    for (const auto& [at_least, goal] : by_distance_) {
        const Weight bound = goal < winner ? best : best - 1;
        if (at_least > bound) continue;
        const std::optional<Weight> weight = links_.run(start, goals[goal], bound);
        if (!weight) return Outcome::unknown;
        if (*weight == endless) continue;
        best = *weight;
        winner = goal;
    }
    return best == endless ? Outcome::none : Outcome::found;
}

Planner::Outcome Planner::reach_nearest(const Board& board, const Question& question) {
    std::vector<Site> equally_near;
    for (int least = 0, most = 3; question.targets.size() == 1; least = most, most += most / 2) {
        if (!links_.spend(std::int64_t{most} * most * 4 / lookups_a_patience)) break;
        const auto places = resting_places(board, question, least, most);
        for (auto place = places.begin(); place != places.end();) {
            equally_near.clear();
            for (const std::int64_t distance = place->first; place != places.end() && place->first == distance;
                 ++place) {
                equally_near.push_back(place->second);
            }
            const Outcome outcome = reach_cheapest(board, question.start, equally_near);
            if (outcome != Outcome::none) return outcome;
        }
    }
    return Outcome::unknown;
}

}  // namespace tw::routing
