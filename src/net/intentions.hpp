#pragma once

#include "scenery.hpp"

namespace tw::net {

/// Turns what a client's hero does into intentions. Whatever its order, the server is told only the way that the hero
/// takes and what it uses, so all searching is done here.
class Intentions : public Observer {
public:
    Intentions(World& world, ActorId hero) : world_(world), hero_(hero) {}

    void on_command(const World& world, const Command& command) override;
    /// Call it before each tick, once routes have been found.
    [[nodiscard]] std::optional<Intention> for_next_tick();
    /// Call it with each of the tick's events.
    [[nodiscard]] std::optional<Intention> for_event(const Event& event, const Scenery& scenery);
    [[nodiscard]] bool any_unsent() const { return ordered_ || face_; }
    /// The hero was moved, so even the same route must be sent again.
    void forget_path() { leg_.reset(); }

private:
    [[nodiscard]] Intention blank();
    [[nodiscard]] std::optional<Path> next_path(const Itinerary& route);

    World& world_;
    ActorId hero_;
    bool ordered_ = false;
    bool running_ = false;
    std::optional<Direction> face_;
    std::optional<Leg> leg_;      // The one that the server has been given a part of.
    std::size_t first_sent_ = 0;  // Where that part begins.
    std::optional<std::pair<MapId, std::uint32_t>> tag_;
};

}  // namespace tw::net
