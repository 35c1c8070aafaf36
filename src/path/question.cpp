#include "question.hpp"

#include "retrace.hpp"

namespace tw::routing {
namespace {

void add_goals_beside(const Board& board, Site target, std::vector<Site>& goals) {
    for (const int direction : Bits{board.lattice().edges()}) {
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
    Result<std::vector<Site>> targets = board.sites_of(to);
    if (!targets) return fail(targets.error());
    Question question{.start = *start, .targets = std::move(*targets), .options = options};
    for (const Site target : question.targets) {
        if (options.beside) {
            add_goals_beside(board, target, question.goals);
        } else if (board.is_open(target)) {
            question.goals.push_back(target);
        }
    }
    if (options.beside) std::erase_if(question.goals, [&](Site site) { return !question.may_rest_on(board, site); });
    return question;
}

bool Question::hopeless(const Board& board) const {
    return !board.is_open(start) || (options.nearest ? targets : goals).empty();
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
    Trail trail = retrace(board, search, question.start, *end);
    return route_along(board, question.start, trail, status, question.options);
}

}  // namespace tw::routing
