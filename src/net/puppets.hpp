#pragma once

#include <map>
#include <unordered_map>

#include "scale.hpp"

namespace tw::net {

/// Null if the bytes make no sense.
[[nodiscard]] std::shared_ptr<const Guise> read_guise(World& world, std::string_view bytes);
/// Spawns an actor exactly there, whatever this copy of the world has in its way.
[[nodiscard]] Result<ActorId> spawn_in_guise(World& world, const Guise& guise, Location at, Direction facing);
/// Moves an actor on its map through anything, as if it had walked there during the last tick.
void slide(World& world, ActorId id, Position to);
void show_gait(World& world, ActorId id, Gait gait);

/// A client's copies of the other actors. They have no orders, and follow the server's lines one beat late, so that
/// they mostly move between places that are known.
class Puppets {
public:
    Puppets(World& world, const Welcome& welcome, ActorId hero);

    /// Returns false if it makes no sense.
    [[nodiscard]] bool take(const Update& update, MapId map);
    /// Call it after each tick.
    void move();

    [[nodiscard]] ActorId local_id(ActorId on_server) const;
    [[nodiscard]] ActorId server_id(ActorId local) const;

private:
    struct Puppet {
        ActorId on_server;
        ActorId local;
        std::shared_ptr<const Guise> guise;
        Cell zone;
        std::optional<std::int64_t> left_at;  // The beat at which it was heard to have left its zone.
        Course course;
        std::int64_t begins = 0;  // The tick at which it is at the start of its course.
        std::int64_t joins = 0;   // The tick by which it is back on its course.
        std::int64_t lasts = 0;   // For how many ticks from its start the course is more than a guess.
        Direction facing{};
        Gait gait{};
        bool at_rest = false;
    };

    void set_clock(std::int64_t beat);
    [[nodiscard]] bool take(const ZoneNews& news, const Update& update);
    [[nodiscard]] bool take(const Line& line, Cell zone, std::int64_t beat);
    void dress(ActorId id, std::shared_ptr<const Guise>& worn, const std::shared_ptr<const Guise>& guise);
    [[nodiscard]] Position course_at(const Puppet& puppet, std::int64_t tick) const;
    void move(Puppet& puppet);

    World& world_;
    int ticks_per_beat_;
    ActorId hero_on_server_;
    ActorId hero_;
    std::shared_ptr<const Guise> heros_guise_;
    MapId map_{};
    std::optional<double> lead_;  // The server's ticks less this world's, for news that comes as fast as any has.
    std::unordered_map<std::uint32_t, std::shared_ptr<const Guise>> guises_;
    std::map<std::uint32_t, Puppet> puppets_;  // By the server's index.
};

}  // namespace tw::net
