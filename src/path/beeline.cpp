#include "beeline.hpp"

#include "stride.hpp"

namespace tw::routing {
namespace {

/// In cells, and below half the bits of `Stop::tried`.
constexpr int farthest_stray = 14;
constexpr int noticeable_stray = 4;
/// How many steps before the first obstacle it may begin to dodge.
constexpr int run_up = 8;

/// What a step adds to the distance from the line, which is counted in cells times `line.count`.
int drift_of(const Line& line, bool is_second) { return line.seconds - (line.count & -static_cast<int>(is_second)); }

}  // namespace

std::optional<Route> Beeline::route(const Board& board, const Question& question) {
    if (question.goals.size() != 1 || !board.jumps().empty()) return std::nullopt;
    const Line line = line_by(board.lattice(), question.goals[0] - question.start, board.least_cost());
    const int clear = clear_steps(board, question.start, line);
    const int kept = clear == line.count ? clear : std::max(0, clear - run_up);
    make_room(kept);
    deal(line, std::span(trail_).first(kept));
    const Line head = line_of(std::span(trail_).first(kept), line);
    const std::optional<int> strayed =
        clear == line.count ? 0 : walk(board, board.home(question.start + head.offset()), line, head);
    if (!strayed) return std::nullopt;
    const RouteOptions options{.straight = question.options.straight && *strayed > noticeable_stray};
    return route_along(board, question.start, std::span(trail_).first(line.count), RouteStatus::found, options);
}

void Beeline::make_room(int depth) {
    if (depth < std::ssize(stops_)) [[likely]]
        return;
    stops_.resize(2 * static_cast<std::size_t>(depth) + 64);
    trail_.resize(stops_.size());
}

std::optional<int> Beeline::walk(const Board& board, Spot start, const Line line, const Line head) {
    Strider strider(board, start, line.cost);
    int taken = head.count;
    int seconds_left = line.seconds - head.seconds;
    std::int64_t drift = std::int64_t{line.seconds} * head.count - std::int64_t{line.count} * head.seconds;
    std::int64_t widest = 0;
    bool dodging = false;
    for (int deepest = -1, retreats = 0; taken < line.count;) {
        if (taken > deepest) {
            make_room(deepest = taken);
            stops_[taken].tried = 0;
        }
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
        if (taken == head.count || ++retreats > 4 + (taken - head.count) / 4) return std::nullopt;
        const bool undone = trail_[--taken].direction() == line.second;
        strider.go_to(stops_[taken].spot);
        seconds_left += static_cast<int>(undone);
        drift -= drift_of(line, undone);
    }
    return static_cast<int>(widest / std::max(1, line.count));
}

}  // namespace tw::routing
