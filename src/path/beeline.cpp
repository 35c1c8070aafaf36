#include "beeline.hpp"

namespace tw::routing {
namespace {

/// In cells, and below half the bits of `Stop::tried`.
constexpr int farthest_stray = 14;
constexpr int noticeable_stray = 4;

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
    const std::optional<int> strayed = walk(board, board.home(question.start), line);
    if (!strayed) return std::nullopt;
    const RouteOptions options{.straight = question.options.straight && *strayed > noticeable_stray};
    return route_along(board, question.start, std::span(trail_).first(line.count), RouteStatus::found, options);
}

std::optional<int> Beeline::walk(const Board& board, Spot start, const Line& line) {
    int taken = 0;
    int seconds = 0;
    std::int64_t drift = 0;
    std::int64_t widest = 0;
    int deepest = -1;
    Spot at = start;
    const auto try_step = [&](int kind) {
        Stop& stop = stops_[taken];
        const std::uint32_t place = 1U << static_cast<unsigned>(seconds + kind) % 32;
        const int seconds_left = line.seconds - seconds - kind;
        if ((stop.tried & place) != 0 || seconds_left < 0 || seconds_left >= line.count - taken) return false;
        stop.tried |= place;
        const Spot next = stride(board, at, line.kinds[kind], taken + 1 == line.count);
        if (next.block == no_block) return false;
        stop.spot = std::exchange(at, next);
        trail_[taken++] = line.kinds[kind];
        seconds += kind;
        drift += line.drift_of(kind);
        return true;
    };
    for (int retreats = 0; taken < line.count;) {
        if (taken > deepest) {
            if (taken == std::ssize(stops_)) [[unlikely]] {
                stops_.resize(2 * stops_.size() + 64);
                trail_.resize(stops_.size());
            }
            stops_[deepest = taken].tried = 0;
        }
        const int kind = line.best_kind(drift);
        if (try_step(kind)) continue;
        widest = std::max(widest, std::abs(drift));
        if (std::abs(drift) < std::int64_t{farthest_stray} * line.count && try_step(1 - kind)) continue;
        if (taken == 0 || ++retreats > 6 + taken / 4) return std::nullopt;
        const int undone = trail_[--taken] == line.kinds[1] ? 1 : 0;
        at = stops_[taken].spot;
        seconds -= undone;
        drift -= line.drift_of(undone);
    }
    return static_cast<int>(widest / std::max(1, line.count));
}

}  // namespace tw::routing
