#pragma once

#include <deque>

#include "chronicle.hpp"

namespace tw::net {

/// Carries out one client's intentions on its hero, as far apart as the client had them. The hero then does on the
/// server just what it did on the client, a little later. No intention starts a search for a route.
class Reins {
public:
    /// Returns false if it makes no sense.
    [[nodiscard]] bool add(Intention intention, const World& world, ActorId hero);
    [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }
    /// Call it before each tick. All clients share `way_felt`, which is false at the start of the tick.
    void pull(World& world, ActorId hero, Chronicle& chronicle, bool& way_felt);
    [[nodiscard]] Report report(const World& world, ActorId hero) const;

private:
    /// Returns false if the hero is not where the intention expects it.
    [[nodiscard]] bool carry_out(World& world, ActorId hero, Chronicle& chronicle, const Intention& intention);

    std::deque<Intention> waiting_;
    std::int64_t lag_ = 0;       // The server's tick, less the client's that is due in it.
    std::int64_t last_lag_ = 0;  // What that was for the last intention.
    std::int64_t may_feel_at_ = 0;
    std::uint32_t done_ = 0;
    int ticks_held_ = 0;
    bool on_path_ = false;
    bool using_ = false;
};

}  // namespace tw::net
