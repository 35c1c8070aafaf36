#include "beeline.hpp"

namespace tw::routing {
namespace {

/// In cells, and below half the bits of `Stop::visited`.
constexpr int farthest_from_line = 15;

/// The shortest walk by `offset` on ground of one cost.
Line line_by(const Lattice& lattice, Site offset, std::uint32_t cost) {
    const Site sign{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const Site size{std::abs(offset.x), std::abs(offset.y)};
    const Step across(sign.x > 0 ? 0 : 2, cost);
    const Step down(sign.y > 0 ? 1 : 3, cost);
    const std::optional<int> diagonal = lattice.direction(sign);
    if (!diagonal) return {{across, down}, size.x + size.y, size.y};
    return {
        {size.x > size.y ? across : down, Step(*diagonal, cost)}, std::max(size.x, size.y), std::min(size.x, size.y)};
}

}  // namespace

std::optional<Route> Beeline::route(const Board& board, const Question& question) {
    if (question.goals.size() != 1 || !board.jumps().empty()) return std::nullopt;
    const Line line = line_by(board.lattice(), question.goals[0] - question.start, board.least_cost());
    const std::optional<int> dodges = walk(board, board.home(question.start), line);
    if (!dodges) return std::nullopt;
    const RouteOptions options{.straight = question.options.straight && *dodges > 0};
    return route_along(board, question.start, trail_, RouteStatus::found, options);
}

std::optional<int> Beeline::walk(const Board& board, Spot start, const Line& line) {
    stops_.assign(1, {start});
    trail_.clear();
    std::int64_t drift = 0;
    int seconds = 0;
    int dodges = 0;
    int retreats = 0;
    const auto try_step = [&](int kind) {
        const auto taken = static_cast<int>(trail_.size());
        const std::uint32_t place = 1U << (seconds + kind) % 32;
        if (std::ssize(stops_) == taken + 1) stops_.emplace_back();
        Stop& stop = stops_[taken + 1];
        if ((stop.visited & place) != 0 || seconds + kind > line.seconds ||
            line.seconds - seconds - kind >= line.count - taken)
            return false;
        stop.visited |= place;
        stop.spot = stride(board, stops_[taken].spot, line.kinds[kind], taken + 1 == line.count);
        if (stop.spot.block == no_block) return false;
        trail_.push_back(line.kinds[kind]);
        seconds += kind;
        drift += line.drift_of(kind);
        return true;
    };
    while (std::ssize(trail_) < line.count) {
        const int kind = line.best_kind(drift);
        if (try_step(kind)) continue;
        ++dodges;
        if (std::abs(drift) < std::int64_t{farthest_from_line} * line.count && try_step(1 - kind)) continue;
        if (trail_.empty() || ++retreats > 4 + std::ssize(trail_) / 4) return std::nullopt;
        const int undone = trail_.back() == line.kinds[1] ? 1 : 0;
        trail_.pop_back();
        seconds -= undone;
        drift -= line.drift_of(undone);
    }
    return dodges;
}

}  // namespace tw::routing
