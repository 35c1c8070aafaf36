#include "beeline.hpp"

namespace tw::routing {
namespace {

/// In cells, and below half the bits of `Stop::tried`.
constexpr int farthest_stray = 14;
constexpr int noticeable_stray = 4;

/// What a step adds to the distance from the line, which is counted in cells times `line.count`.
int drift_of(const Line& line, bool is_second) { return line.seconds - (line.count & -static_cast<int>(is_second)); }

/// The shortest walk by `offset` on ground of one cost.
Line line_by(const Lattice& lattice, Site offset, std::uint32_t cost) {
    const Site sign{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const Site size{std::abs(offset.x), std::abs(offset.y)};
    const int across = sign.x > 0 ? 0 : 2;
    const int down = sign.y > 0 ? 1 : 3;
    const std::optional<int> diagonal = lattice.direction(sign);
    if (!diagonal) return {across, down, cost, size.x + size.y, size.y};
    return {size.x > size.y ? across : down, *diagonal, cost, std::max(size.x, size.y), std::min(size.x, size.y)};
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

void Beeline::open_stop(int depth) {
    if (depth == std::ssize(stops_)) [[unlikely]] {
        stops_.resize(2 * stops_.size() + 64);
        trail_.resize(stops_.size());
    }
    stops_[depth].tried = 0;
}

std::optional<int> Beeline::walk(const Board& board, Spot start, const Line line) {
    Strider strider(board, start, line.cost);
    int taken = 0;
    int seconds_left = line.seconds;
    std::int64_t drift = 0;
    std::int64_t widest = 0;
    bool dodging = false;
    for (int deepest = -1, retreats = 0; taken < line.count;) {
        if (taken > deepest) open_stop(deepest = taken);
        Stop& stop = stops_[taken];
        stop.spot = strider.spot();
        const bool second = (2 * (drift + line.seconds) >= line.count) != dodging;
        const int then_left = seconds_left - static_cast<int>(second);
        const std::uint32_t place = 1U << static_cast<unsigned>(then_left) % 32;
        const bool worth_trying = (std::exchange(stop.tried, stop.tried | place) & place) == 0 && then_left >= 0 &&
                                  then_left < line.count - taken;
        if (worth_trying && strider.step(line.direction(second), taken + 1 == line.count)) {
            trail_[taken++] = {line.direction(second), line.cost};
            seconds_left = then_left;
            drift += drift_of(line, second);
            dodging = false;
            continue;
        }
        widest = std::max(widest, std::abs(drift));
        dodging = !dodging && std::abs(drift) < std::int64_t{farthest_stray} * line.count;
        if (dodging) continue;
        if (taken == 0 || ++retreats > 6 + taken / 4) return std::nullopt;
        const bool undone = trail_[--taken].direction() == line.second;
        strider.go_to(stops_[taken].spot);
        seconds_left += static_cast<int>(undone);
        drift -= drift_of(line, undone);
    }
    return static_cast<int>(widest / std::max(1, line.count));
}

}  // namespace tw::routing
