#pragma once

#include "intentions.hpp"
#include "puppets.hpp"
#include "reconciler.hpp"

namespace tw::net {

/// A failure, and what to tell the server of it.
struct Fault {
    Parting parting;
    Error error;
};

[[nodiscard]] inline Fault nonsense() { return {Parting::malformed, {"a message from the server makes no sense"}}; }

/// All of a client but its socket.
class Replica {
public:
    [[nodiscard]] static std::expected<std::unique_ptr<Replica>, Fault> create(const Welcome& welcome, LevelSet levels);
    Replica(std::unique_ptr<World> world, const Welcome& welcome, ActorId hero);

    [[nodiscard]] std::optional<Fault> take(const Update& update);
    Elapsed advance(double seconds);

    [[nodiscard]] World& world() { return *world_; }
    [[nodiscard]] ActorId hero() const { return hero_; }
    [[nodiscard]] const Puppets& puppets() const { return puppets_; }
    [[nodiscard]] bool settled() const { return !intentions_->any_unsent() && reconciler_.settled(); }

    std::vector<Intention> outbox;

private:
    void run_tick();
    void intend(std::optional<Intention> intention);

    std::unique_ptr<World> world_;
    ActorId hero_;
    MapId map_;  // Where the server has the hero.
    Puppets puppets_;
    Scenery scenery_;
    std::shared_ptr<Intentions> intentions_;
    Reconciler reconciler_;
    std::vector<Event> events_;
};

}  // namespace tw::net
