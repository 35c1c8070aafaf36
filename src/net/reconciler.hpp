#pragma once

#include <deque>

#include "messages.hpp"

namespace tw::net {

/// Compares each of the server's reports with where the client had its hero at the matching tick, and makes up the
/// difference: over a few ticks if it is small, and otherwise at once.
class Reconciler {
public:
    Reconciler(World& world, ActorId hero) : world_(world), hero_(hero) {}

    void note_sent(const Intention& intention) { unanswered_.push_back(intention.tick); }
    /// Returns false if it makes no sense.
    [[nodiscard]] bool take(const Report& report, MapId map);
    /// Call it after each tick. Returns whether the hero jumped.
    bool correct();
    [[nodiscard]] bool settled() const;

private:
    struct Moment {
        Location at;  // Less all that had been made up by then.
        bool on_route = false;
    };

    [[nodiscard]] Location reported() const { return {map_, report_->feet}; }
    [[nodiscard]] bool both_at_rest() const;
    [[nodiscard]] std::size_t index_of(std::int64_t tick) const;
    [[nodiscard]] double cells_from_report(const Moment& moment) const;
    /// Returns false if the difference is too great to make up gently.
    [[nodiscard]] bool compare();
    /// Returns false if there is a wall in the way.
    [[nodiscard]] bool make_up();
    void jump();

    World& world_;
    ActorId hero_;
    std::deque<Moment> history_;            // The last is of the world's tick.
    std::deque<std::uint32_t> unanswered_;  // The ticks of intentions that the server has not dealt with.
    std::uint32_t answered_ = 0;
    std::optional<Report> report_;
    MapId map_{};
    bool fresh_ = false;
    Position owed_;
    Position made_up_;
};

}  // namespace tw::net
