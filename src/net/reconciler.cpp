#include "reconciler.hpp"

#include "puppets.hpp"
#include "simulation.hpp"

namespace tw::net {
namespace {

constexpr int seconds_of_history = 4;
/// On a route the two ends step round others differently, and still end up in the same place.
constexpr double leeway_in_cells = 1.5;
constexpr double largest_gentle_cells = 4;
constexpr double seconds_to_make_up = 0.1;

}  // namespace

bool Reconciler::take(const Report& report, MapId map) {
    const std::uint32_t newly_answered = report.intentions - answered_;
    const Level& level = world_.level(map);
    if (newly_answered > unanswered_.size() || !level.landscape().bounds().contains(level.cells().cell_at(report.feet)))
        return false;
    unanswered_.erase(unanswered_.begin(), unanswered_.begin() + newly_answered);
    answered_ = report.intentions;
    report_ = report;
    // Until it has had an intention, the server cannot tell the client's time.
    if (answered_ == 0) report_->tick = static_cast<std::uint32_t>(world_.tick() + 1);
    map_ = map;
    fresh_ = true;
    return true;
}

bool Reconciler::both_at_rest() const {
    return report_ && report_->idle && unanswered_.empty() && world_.actor(hero_)->idle();
}

bool Reconciler::settled() const { return both_at_rest() && world_.actor(hero_)->at == reported(); }

std::size_t Reconciler::index_of(std::int64_t tick) const {
    const std::int64_t last = std::ssize(history_) - 1;
    return std::clamp<std::int64_t>(last - (world_.tick() - tick), 0, last);
}

double Reconciler::cells_from_report(const Moment& moment) const {
    if (moment.at.map != map_) return std::numeric_limits<double>::infinity();
    return static_cast<double>(length(report_->feet - moment.at.position - made_up_)) /
           static_cast<double>(Scale(world_.level(map_)).cell_side());
}

bool Reconciler::compare() {
    const Moment& then = both_at_rest() ? history_.back() : history_[index_of(report_->tick)];
    const bool far = cells_from_report(then) > largest_gentle_cells;
    if (!both_at_rest()) {
        // Either end may be a little ahead, and so have taken a warp first.
        const auto lately = history_.begin() + index_of(std::int64_t{report_->tick} - world_.ticks_per_second());
        const bool routed = std::any_of(lately, history_.end(), [](const Moment& each) { return each.on_route; });
        const auto close = [&](const Moment& each) { return cells_from_report(each) <= leeway_in_cells; };
        if ((routed || far) && std::any_of(lately, history_.end(), close)) return true;
        if (history_.back().on_route) return false;
    }
    owed_ = report_->feet - then.at.position - made_up_;
    return !far;
}

bool Reconciler::make_up() {
    const Walker& walker = Simulation::of(world_).walkers[hero_.index];
    const Actor& hero = walker.actor;
    if (!hero.route.empty() || hero.at.map != map_) owed_ = {};
    const bool carried = owed_ != Position{} && report_ && !report_->idle && unanswered_.empty();
    if (hero.idle() && hero.moved_at != world_.tick()) show_gait(world_, hero_, carried ? Gait::walk : Gait::stand);
    if (owed_ == Position{}) return true;

    const double ticks = std::max(1.0, seconds_to_make_up * world_.ticks_per_second());
    const std::int64_t distance =
        std::max<std::int64_t>(subpixels / 4, nearest_whole(static_cast<double>(length(owed_)) / ticks));
    const Position step = distance >= length(owed_) ? owed_ : with_length(owed_, distance);
    const Position feet = hero.at.position;
    Obstacles scratch;
    if (!world_.level(map_).landscape().clear_way(walker.fit->body, feet, feet + step, scratch)) {
        owed_ = {};
        return !both_at_rest();
    }
    slide(world_, hero_, feet + step);
    owed_ -= step;
    made_up_ += step;
    return true;
}

void Reconciler::jump() {
    Simulation& sim = Simulation::of(world_);
    if (world_.actor(hero_)->at.map != map_) sim.report(EventType::warped, hero_);
    put(sim, hero_, reported());
    sim.walkers[hero_.index].actor.route = {};
    history_.clear();
    owed_ = made_up_ = {};
}

bool Reconciler::correct() {
    const Actor& hero = *world_.actor(hero_);
    history_.push_back({{hero.at.map, hero.at.position - made_up_}, !hero.route.empty()});
    if (std::ssize(history_) > seconds_of_history * world_.ticks_per_second()) history_.pop_front();
    if (!report_) return false;

    // The server does not repeat that a hero is still at rest.
    const bool stays_true = report_->idle && unanswered_.empty();
    if (stays_true && !fresh_) ++report_->tick;
    const bool comparable = unanswered_.empty() || (answered_ > 0 && unanswered_.front() >= report_->tick);
    const bool due = (std::exchange(fresh_, false) || stays_true) && comparable;
    Simulation& sim = Simulation::of(world_);
    if (due && stays_true && std::holds_alternative<Steer>(hero.order)) perform(sim, command::GiveOrder{hero_, Idle{}});
    if (due && unanswered_.empty() && hero.idle()) perform(sim, command::Face{hero_, report_->facing});
    if ((!due || compare()) && make_up()) return false;
    jump();
    return true;
}

}  // namespace tw::net
