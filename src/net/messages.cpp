#include "messages.hpp"

#include "simulation.hpp"

namespace tw::net {

const char* to_string(Parting parting) {
    switch (parting) {
        case Parting::lost: return "the connection was lost";
        case Parting::other_version: return "the client and the server speak different versions of the protocol";
        case Parting::left: return "the player quit";
        case Parting::stopped: return "the server has stopped";
        case Parting::full: return "the server is full";
        case Parting::wrong_token: return "the join token is wrong or missing";
        case Parting::bad_name: return "a name must be printable text of up to 32 bytes";
        case Parting::name_taken: return "that name belongs to a player with another key";
        case Parting::no_room: return "the server could not make a hero";
        case Parting::joined_again: return "the same player has joined again";
        case Parting::kicked: return "the server sent the player away";
        case Parting::restored: return "the server's world was replaced from a save";
        case Parting::other_maps: return "the client's maps differ from the server's";
        case Parting::malformed: return "a message was malformed";
        case Parting::oversized: return "a message was too long";
        case Parting::too_frequent: return "messages came too often";
        case Parting::silent: return "nothing was heard for too long";
        case Parting::backlog: return "the client did not acknowledge what it was sent";
    }
    return "the connection was closed";
}

std::uint32_t tag_of(const LevelSet& levels, MapId map) {
    return static_cast<std::uint32_t>(wire::hash_of(wire::name_of(levels, map)));
}

Properties public_part(const Properties& properties) {
    std::vector<Property> shown;
    std::ranges::copy_if(properties, std::back_inserter(shown),
                         [](const Property& each) { return !each.name.starts_with('_'); });
    return Properties(std::move(shown));
}

ActorDef def_of(const World& world, ActorId id) {
    const Walker& walker = Simulation::of(world).walkers[id.index];
    const Actor& actor = walker.actor;
    const Build& build = walker.fit->build;
    return {.at = actor.at,
            .name = actor.name,
            .look = actor.look,
            .mover = build.mover,
            .speed = build.speed,
            .run_factor = build.run_factor,
            .nudge = build.nudge,
            .facing = actor.facing,
            .crowding = actor.crowding,
            .properties = actor.properties};
}

}  // namespace tw::net
