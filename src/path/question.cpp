#include "question.hpp"

#include <numbers>

namespace tw::routing {
namespace {

void add_goals_beside(const Board& board, Site target, std::vector<Site>& goals) {
    for (const int direction : Bits{board.lattice().directions() & ~board.lattice().corners()}) {
        const Site site = target - offsets[direction];
        if (board.cost(site) != 0 && (board.mark(site) >> direction & 1) == 0) goals.push_back(site);
    }
}

/// The reached cells on which a partial route comes nearest to a target, in reading order.
std::vector<Site> nearest_reached(const Board& board, const Question& question, const CellSearch& search) {
    std::vector<Site> nearest;
    std::int64_t least = endless;
    search.for_each_reached([&](Site site, Weight) {
        const std::int64_t distance = question.crow_distance(board.lattice(), site);
        if (distance > least || !question.may_rest_on(board, site)) return;
        if (distance < least) nearest.clear();
        least = distance;
        nearest.push_back(site);
    });
    std::ranges::sort(nearest, ReadingOrder{});
    return nearest;
}

}  // namespace

Result<Question> Question::ask(const Board& board, Cell from, std::span<const Cell> to, const RouteOptions& options) {
    const Result<Site> start = board.site_of(from);
    if (!start) return fail(start.error());
    Question question{.start = *start, .options = options};
    for (const Cell cell : to) {
        const Result<Site> target = board.site_of(cell);
        if (!target) return fail(target.error());
        question.targets.push_back(*target);
        if (options.beside) {
            add_goals_beside(board, *target, question.goals);
        } else if (board.cost(*target) != 0) {
            question.goals.push_back(*target);
        }
    }
    if (options.beside) std::erase_if(question.goals, [&](Site site) { return !question.may_rest_on(board, site); });
    return question;
}

bool Question::hopeless(const Board& board) const {
    return board.cost(start) == 0 || (options.nearest ? targets : goals).empty();
}

std::int64_t Question::crow_distance(const Lattice& lattice, Site site) const {
    std::int64_t least = endless;
    for (const Site target : targets) least = std::min(least, lattice.crow_distance(target - site));
    return least;
}

Route answer(const Board& board, const Question& question, const CellSearch& search) {
    std::optional<Site> end = search.cheapest(question.goals);
    const RouteStatus status = end ? RouteStatus::found : RouteStatus::partial;
    if (!end && question.options.nearest) end = search.cheapest(nearest_reached(board, question, search));
    if (!end) return {};
    Trail trail = retrace(board, search, *end);
    return finish_route(board, trail, status, question.options);
}

Route finish_route(const Board& board, Trail& trail, RouteStatus status, const RouteOptions& /*options*/) {
    Route route{.status = status};
    std::int64_t straight = 0;
    std::int64_t diagonal = 0;
    for (std::size_t at = 0; at < trail.sites.size(); ++at) {
        const Site site = trail.sites[at];
        route.cells.push_back(board.lattice().cell(site));
        if (at == 0) continue;
        const Site step = site - trail.sites[at - 1];
        if (std::ranges::binary_search(trail.landings, at)) {
            straight += board.jumps().at(site - step).toll;
        } else {
            (board.lattice().corners() != 0 && step.x != 0 && step.y != 0 ? diagonal : straight) += board.cost(site);
        }
    }
    route.cost =
        (static_cast<double>(straight) + std::numbers::sqrt2 * static_cast<double>(diagonal)) / Cost::units_per_one;
    return route;
}

}  // namespace tw::routing
