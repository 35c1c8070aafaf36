#include "link_search.hpp"

#include <numeric>

namespace tw::routing {
namespace {

constexpr int patience_a_leg = 12;
constexpr int estimates_a_patience = 32;

}  // namespace

void LinkSearch::begin(const Board& board, const Index& index) {
    board_ = &board;
    index_ = &index;
    patience_ = std::int64_t{board.block_count()} * patience_a_block;
}

std::optional<Weight> LinkSearch::run(Site start, Site goal, Weight bound) {
    if (board_->jumps().empty()) {
        const std::optional<Weight> weight = measure(start, goal, bound);
        return weight.value_or(endless) == endless || gates_.retrace() ? weight : std::nullopt;
    }
    list_stops(start, goal);
    bound_ = std::min(bound, endless - 1);
    tasks_ = {};
    // The leg without links gives a bound, by which most others are dismissed unmeasured or at their first step.
    if (!try_leg(0, 0) || !estimate_rests()) return std::nullopt;
    go_on_from(0);
    while (!tasks_.empty() && tasks_.top().key <= bound_) {
        const auto [key, from, to] = tasks_.top();
        tasks_.pop();
        if (from && !try_leg(*from, to)) return std::nullopt;
        if (!from && key == stops_[to].arrival + stops_[to].rest) go_on_from(to);
    }
    if (stops_[0].arrival != endless && !retrace()) return std::nullopt;
    return stops_[0].arrival;
}

std::optional<Weight> LinkSearch::measure(Site from, Site to, Weight bound) {
    if (patience_ < 0) return std::nullopt;
    const int shift = index_->scale().shift;
    const Span span =
        gates_.run(*board_, *index_, from, to, static_cast<Span>(std::min<Weight>(bound >> shift, no_way)));
    spend(patience_a_leg + gates_.blocks_touched());
    if (span == too_far) return std::nullopt;
    return span == no_way ? endless : Weight{span} << shift;
}

Weight LinkSearch::at_least(int from, int to) const {
    const Site way = is_loop(from, to) ? Site{2, 0} : stops_[to].from - stops_[from].jump.to;
    return board_->least_cost() * board_->lattice().walk_length(way);
}

/// A search by gates cannot step off a warp and back onto it. Such a leg is taken for as cheap as it can be, and if the
/// route then uses it, which is rare, that is left to a search by cells.
bool LinkSearch::is_loop(int from, int to) const {
    return stops_[from].jump.to == stops_[to].from && to != 0 && board_->is_warp(stops_[to].from);
}

Weight LinkSearch::toll(int stop) const { return Weight{stops_[stop].jump.toll} * board_->lattice().straight_length(); }

void LinkSearch::list_stops(Site start, Site goal) {
    stops_.assign(1, {.from = goal, .jump = {start}, .rest = 0});
    for (const auto& [from, jump] : board_->jumps()) {
        if (board_->is_open(from) && board_->is_open(jump.to)) stops_.push_back({from, jump});
    }
}

/// Dijkstra's algorithm, backward over open ground as far as the bound. Returns false if patience runs out.
bool LinkSearch::estimate_rests() {
    std::vector<int> open(stops_.size() - 1);
    std::iota(open.begin(), open.end(), 1);
    for (int settled = 0; !open.empty() && stops_[settled].rest <= bound_; open.pop_back()) {
        if (!spend(std::ssize(open) / estimates_a_patience)) return false;
        for (const int stop : open)
            stops_[stop].rest =
                std::min(stops_[stop].rest, toll(stop) + at_least(stop, settled) + stops_[settled].rest);
        std::swap(*std::ranges::min_element(open, {}, [this](int stop) { return stops_[stop].rest; }), open.back());
        settled = open.back();
    }
    return true;
}

void LinkSearch::go_on_from(int stop) {
    for (int to = stop == 0 ? 1 : 0; to < std::ssize(stops_); ++to) {
        const Weight key = landing(stop) + at_least(stop, to) + stops_[to].rest;
        if (key <= bound_) tasks_.push({key, stop, to});
    }
}

/// The most with which a route can reach a link, and still land no dearer than some route already has: as a rule, the
/// way back through a door is not worth a search.
Weight LinkSearch::worth_arriving(int link) const {
    const Site to = stops_[link].jump.to;
    Weight most = endless;
    for (int stop = 0; link != 0 && stop < std::ssize(stops_); ++stop) {
        if (stops_[stop].jump.to == to) most = std::min(most, landing(stop) - toll(link));
        if (stops_[stop].from == to && !board_->is_warp(to)) most = std::min(most, stops_[stop].arrival - toll(link));
    }
    return most;
}

/// Returns false if it cannot tell whether the leg is of use.
bool LinkSearch::try_leg(int from, int to) {
    Stop& end = stops_[to];
    const Site start = stops_[from].jump.to;
    const Weight room = std::min({end.arrival, bound_ - end.rest, worth_arriving(to)}) - landing(from);
    if (room < at_least(from, to)) return true;
    const std::optional<Weight> way = is_loop(from, to) ? at_least(from, to) : measure(start, end.from, room);
    if (!way || *way == endless) return way.has_value();
    const Weight arrival = landing(from) + *way;
    if (arrival < end.arrival) {
        end.arrival = arrival;
        end.cheapest.clear();
        if (to != 0) tasks_.push({arrival + end.rest, std::nullopt, to});
    }
    end.cheapest.push_back(from);
    bound_ = std::min(bound_, stops_[0].arrival);
    return true;
}

bool LinkSearch::retrace() {
    // Breadth first from the goal. Each stop is listed with the one after it on the route.
    std::vector<int> after(stops_.size(), -1);
    std::vector<int> order{0};
    for (std::size_t next = 0; after[0] < 0; ++next) {
        std::vector<int>& before = stops_[order[next]].cheapest;
        std::ranges::sort(before);
        for (const int stop : before) {
            if (after[stop] >= 0) continue;
            after[stop] = order[next];
            order.push_back(stop);
        }
    }
    trail_.clear();
    for (int stop = 0;; stop = after[stop]) {
        const Stop& end = stops_[after[stop]];
        if (is_loop(stop, after[stop])) return false;
        if (!measure(stops_[stop].jump.to, end.from, end.arrival - landing(stop)) || !gates_.retrace()) return false;
        trail_.insert(trail_.end(), gates_.trail().begin(), gates_.trail().end());
        if (after[stop] == 0) return true;
        trail_.emplace_back(Step::link, end.jump.toll);
    }
}

}  // namespace tw::routing
