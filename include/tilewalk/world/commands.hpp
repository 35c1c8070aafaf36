#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tilewalk/world/actor.hpp>
#include <tilewalk/world/placeable.hpp>

namespace tw {

/// Every change to a world, as plain data. The function of `World` with the like name says what each one does.
namespace command {

struct StartMap {
    MapId map{};
};
struct SetWorldProperty {
    std::string name;
    PropertyValue value;
};

struct Spawn {
    ActorDef def;
};
struct RemoveActor {
    ActorId actor;
};
struct GiveOrder {
    ActorId actor;
    Order order;
};
struct SetRunning {
    ActorId actor;
    bool running = false;
};
struct Face {
    ActorId actor;
    Direction direction{};
};
struct Teleport {
    ActorId actor;
    Location to;
};
struct SetActorState {
    ActorId actor;
    std::string state;
};
struct SetActorProperty {
    ActorId actor;
    std::string name;
    PropertyValue value;
};

struct PlaceThing {
    PlaceableDef def;
};
struct RemoveThing {
    PlaceableId thing;
};
struct SetThingState {
    PlaceableId thing;
    std::string state;
};
struct SetLocked {
    PlaceableId thing;
    bool locked = false;
};
struct SetThingProperty {
    PlaceableId thing;
    std::string name;
    PropertyValue value;
};
struct SetWarpUsers {
    PlaceableId warp;
    std::optional<std::vector<std::string>> users;  ///< As `Warp::users`.
};

struct SetTile {
    Place place;
    std::string layer;
    TileRef tile;
};
struct SetCost {
    Place place;
    std::optional<double> cost;
};
struct SetSolid {
    Place place;
    std::optional<bool> solid;
};

/// Walks an actor along a route that was found elsewhere, as far as its steps can be taken. It costs no search, and
/// the actor does not plan again if the way is shut. It fails unless the route begins within a few cells of the actor.
struct TakeRoute {
    ActorId actor;
    Leg leg;
};

}  // namespace command

/// Replays store a command's position in this list, so a new one goes at its end.
using Command =
    std::variant<command::StartMap, command::SetWorldProperty, command::Spawn, command::RemoveActor, command::GiveOrder,
                 command::SetRunning, command::Face, command::Teleport, command::SetActorState,
                 command::SetActorProperty, command::PlaceThing, command::RemoveThing, command::SetThingState,
                 command::SetLocked, command::SetThingProperty, command::SetWarpUsers, command::SetTile,
                 command::SetCost, command::SetSolid, command::TakeRoute>;

/// What a command added to the world, if anything.
struct Made {
    ActorId actor;
    PlaceableId thing;
};

}  // namespace tw
