#include <tilewalk/path/route_search.hpp>

#include "beeline.hpp"
#include "question.hpp"

namespace tw {

struct RouteSearch::State {
    const routing::Board& board;
    Cell from;
    std::vector<Cell> goals;
    routing::Question question;
    std::optional<std::uint64_t> revision;  ///< Of the board when the search last began.
    std::optional<Route> route;
    routing::CellSearch search;

    void start_again(std::int64_t& work) {
        revision = board.revision();
        question = *routing::Question::ask(board, from, goals, question.options);
        route = question.hopeless(board) ? Route{} : routing::Beeline().route(board, question);
        if (route) {
            work -= std::min(work, std::ssize(route->cells));
        } else {
            search.begin(board, question.start, question.goals);
        }
    }
};

Result<RouteSearch> RouteSearch::begin(const Grid& grid, Cell from, std::span<const Cell> goals,
                                       const RouteOptions& options) {
    return routing::Question::ask(grid.board(), from, goals, options).transform([&](routing::Question question) {
        return RouteSearch(
            std::make_unique<State>(State{grid.board(), from, {goals.begin(), goals.end()}, std::move(question)}));
    });
}

RouteSearch::RouteSearch(std::unique_ptr<State> state) : state_(std::move(state)) {}
RouteSearch::RouteSearch(RouteSearch&& other) noexcept = default;
RouteSearch& RouteSearch::operator=(RouteSearch&& other) noexcept = default;
RouteSearch::~RouteSearch() = default;

std::optional<Route> RouteSearch::advance(std::int64_t& work) {
    State& state = *state_;
    if (state.revision != state.board.revision()) {
        if (work <= 0) return std::nullopt;
        state.start_again(work);
    }
    if (!state.route && state.search.advance(work)) state.route = answer(state.board, state.question, state.search);
    return state.route;
}

}  // namespace tw
