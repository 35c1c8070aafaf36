#pragma once

#include <variant>

#include <tilewalk/net/limits.hpp>
#include <tilewalk/world/world.hpp>

#include "command_fields.hpp"

/// What the two ends say, one message to a packet. A change to any of it needs a new `protocol_version`.
namespace tw::net {

/// Why a connection ended. It travels as ENet's disconnection data, so the values never change.
enum class Parting : std::uint32_t {
    lost,
    other_version,
    left,
    stopped,
    full,
    wrong_token,
    bad_name,
    name_taken,
    no_room,
    joined_again,
    kicked,
    restored,
    other_maps,
    malformed,
    oversized,
    too_frequent,
    silent,
    backlog,
};
[[nodiscard]] const char* to_string(Parting parting);

/// No message from a client is longer, so none is ever split into fragments.
inline constexpr std::size_t longest_packet = longest_client_message + 24;
inline constexpr std::size_t longest_path = 64;

/// A game's own message.
struct Note {
    std::string bytes;
};

struct Hello {
    std::string name;
    std::string token_proof;
    std::string public_key;  ///< Empty for a guest, as is the signature.
    std::string signature;
};

/// The next cells of the hero's route, which its client found.
struct Path {
    std::vector<Cell> cells;
    Position exit;
};

/// The index of the object of the hero's map that a placeable stands for, or else the server's id for it.
using ThingName = std::variant<std::size_t, PlaceableId>;

/// What a client wants of its hero from one of its ticks on. It names no actor and no file.
struct Intention {
    std::uint32_t tick = 0;
    std::uint32_t map = 0;  ///< Where it believes its hero to be, from `tag_of`.
    bool running = false;
    std::optional<std::variant<Idle, Steer, Step, Path>> move;
    std::optional<Direction> face;
    std::optional<ThingName> use;
};

/// A sign of life, from a client that has nothing else to say.
struct Pulse {};

using ToServer = std::variant<Hello, Intention, Note, Pulse>;

struct Challenge {
    std::string nonce;
};

struct MapName {
    std::string name;
    std::uint64_t fingerprint = 0;
};

struct Welcome {
    std::string map_file;
    std::string rules_file;
    std::string cost_image;
    std::uint64_t fingerprint = 0;  ///< Of the first map.
    int ticks_per_second = 0;
    int ticks_per_beat = 0;
    ActorId hero;
    std::string guise;
    MapName map;
    Position feet;
    Direction facing{};
};

/// Where the server has a client's own hero.
struct Report {
    std::uint32_t intentions = 0;  ///< How many it has dealt with.
    std::uint32_t tick = 0;        ///< The client's tick that this is the server's version of.
    Position feet;
    Direction facing{};
    bool idle = true;
    friend bool operator==(const Report&, const Report&) = default;
};

/// What has become of the actors in one zone since the client last heard of it.
struct ZoneNews {
    Cell zone;
    bool whole = false;      ///< Whoever has no line here has left.
    std::string departures;  ///< Indexes of actors.
    std::string lines;
};

struct Update {
    std::int64_t beat = 0;
    std::int64_t beats_behind = 0;  ///< How old the news is of the zone that has waited longest.
    std::optional<MapName> map;     ///< The hero is on another.
    CellRect window;                ///< The zones that the client hears of.
    Report hero;
    std::optional<std::string> properties;  ///< The world's.
    std::vector<std::pair<std::uint32_t, std::string>> guises;
    std::vector<std::string> facts;
    std::vector<ZoneNews> zones;
};

using ToClient = std::variant<Challenge, Welcome, Update, Note>;

/// How an actor moves from a beat on. The same bytes go to every client that hears of its zone.
struct Line {
    static constexpr int stamps = 128;

    ActorId actor;
    std::uint32_t guise = 0;
    Direction facing{};
    Gait gait{};
    Position offset;         ///< From the zone's centre: in subpixels if it stands, and otherwise in grains.
    Position velocity;       ///< In grains each half second.
    std::uint8_t stamp = 0;  ///< Its beat, modulo `stamps`.
    std::uint8_t beats = 0;  ///< For how long the actor's route bears it out; 0 if it only continues the last step.
};

/// All of an actor but its place and its movement. Actors that are alike share one.
struct Guise {
    ActorDef def;
    std::string own_state;
};

/// A placeable that is not as its map has it.
struct ThingFact {
    PlaceableId id;
    bool owns_source = false;
    PlaceableDef def;
    std::optional<std::vector<std::string>> warp_users;
};
/// One that is gone: one of the map's objects, or else one that the program placed.
struct RemovalFact {
    PlaceableId id;
    MapId map{};
    const LevelObject* source = nullptr;
};
using Fact = std::variant<ThingFact, RemovalFact, command::SetTile, command::SetCost, command::SetSolid>;

/// A number for a map that is the same at both ends.
[[nodiscard]] std::uint32_t tag_of(const LevelSet& levels, MapId map);
/// Those that clients may see.
[[nodiscard]] Properties public_part(const Properties& properties);
/// The definition of an actor like this one, with no order.
[[nodiscard]] ActorDef def_of(const World& world, ActorId id);

/// The bytes of a value that may name maps and kinds.
template <class Value>
[[nodiscard]] std::string encoded_in(const LevelSet& levels, const Value& value) {
    wire::Writer writer(&levels);
    writer(value);
    return writer.take_bytes();
}

// clang-format off
void fields(auto& archive, Note& it) { archive(it.bytes); }
void fields(auto& archive, Hello& it) { archive(it.name, it.token_proof, it.public_key, it.signature); }
void fields(auto& archive, Path& it) { archive(it.cells, it.exit); }
void fields(auto& /*archive*/, Pulse& /*it*/) {}
void fields(auto& archive, Intention& it) { archive(it.tick, it.map, it.running, it.move, it.face, it.use); }
void fields(auto& archive, Challenge& it) { archive(it.nonce); }
void fields(auto& archive, MapName& it) { archive(it.name, it.fingerprint); }
void fields(auto& archive, Report& it) { archive(it.intentions, it.tick, it.feet, it.facing, it.idle); }
void fields(auto& archive, ZoneNews& it) { archive(it.zone, it.whole, it.departures, it.lines); }
void fields(auto& archive, Guise& it) { archive(it.def, it.own_state); }
void fields(auto& archive, ThingFact& it) { archive(it.id, it.owns_source, it.def, it.warp_users); }
// clang-format on

void fields(auto& archive, RemovalFact& it) {
    wire::enter_map(archive, it.map);
    archive(it.id, it.source);
}

void fields(auto& archive, Welcome& it) {
    archive(it.map_file, it.rules_file, it.cost_image, it.fingerprint, it.ticks_per_second, it.ticks_per_beat, it.hero,
            it.guise, it.map, it.feet, it.facing);
}

void fields(auto& archive, Update& it) {
    Cell corner = it.window.corner();
    Cell size{it.window.width, it.window.height};
    archive(it.beat, it.beats_behind, it.map, corner, size, it.hero, it.properties, it.guises, it.facts, it.zones);
    if constexpr (std::remove_reference_t<decltype(archive)>::reading) it.window = {corner.x, corner.y, size.x, size.y};
}

template <class Archive>
void fields(Archive& archive, Line& it) {
    // One byte holds the facing, then the gait, and then whether `beats` follows.
    auto pose = static_cast<std::uint8_t>(static_cast<int>(it.facing) | static_cast<int>(it.gait) << 3 |
                                          (it.beats > 0 ? 32 : 0));
    archive(it.actor, it.guise, pose, it.offset);
    if constexpr (Archive::reading) {
        it.facing = static_cast<Direction>(pose & 7);
        it.gait = static_cast<Gait>(pose >> 3 & 3);
        if (it.gait > wire::last_of<Gait>) return archive.refuse();
    }
    if (it.gait != Gait::stand) archive(it.velocity, it.stamp);
    if ((pose & 32) != 0) archive(it.beats);
}

}  // namespace tw::net
