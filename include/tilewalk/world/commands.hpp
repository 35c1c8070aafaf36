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

/// `World::start_map`.
struct StartMap {
    MapId map{};  ///< One that has been read.
};
/// `World::set_property`, for the world itself.
struct SetWorldProperty {
    std::string name;     ///< A server keeps it from clients if it begins with `_`.
    PropertyValue value;  ///< It replaces any earlier one, of any type.
};

/// `World::spawn`.
struct Spawn {
    ActorDef def;  ///< The new id comes back in `Made::actor`.
};
/// `World::remove`, for an actor.
struct RemoveActor {
    ActorId actor;  ///< It is stale afterwards.
};
/// `World::order`, and so `walk_to`, `steer`, `use` and `stop`.
struct GiveOrder {
    ActorId actor;  ///< Who is to do it.
    Order order;    ///< It replaces the one before.
};
/// `World::set_running`.
struct SetRunning {
    ActorId actor;         ///< Its order stays.
    bool running = false;  ///< False to walk.
};
/// `World::face`.
struct Face {
    ActorId actor;          ///< Its order stays.
    Direction direction{};  ///< As drawn.
};
/// `World::teleport`.
struct Teleport {
    ActorId actor;  ///< Its order stays.
    Location to;    ///< For its feet. If it does not fit, it goes to the nearest free spot.
};
/// `World::set_state`, for an actor.
struct SetActorState {
    ActorId actor;      ///< It needs a look, unless the state is empty.
    std::string state;  ///< Empty to let it choose again.
};
/// `World::set_property`, for an actor.
struct SetActorProperty {
    ActorId actor;  ///< Whose `properties` change.
    /// @{ As in `SetWorldProperty`.
    std::string name;
    PropertyValue value;
    /// @}
};

/// `World::place`.
struct PlaceThing {
    PlaceableDef def;  ///< The new id comes back in `Made::thing`.
};
/// `World::remove`, for a placeable.
struct RemoveThing {
    PlaceableId thing;  ///< It is stale afterwards.
};
/// `World::set_state`, for a placeable.
struct SetThingState {
    PlaceableId thing;  ///< It must have a kind.
    std::string state;  ///< The name of one of that kind's.
};
/// `World::set_locked`.
struct SetLocked {
    PlaceableId thing;    ///< Its state stays.
    bool locked = false;  ///< False to let using it work again.
};
/// `World::set_property`, for a placeable.
struct SetThingProperty {
    PlaceableId thing;  ///< Whose object's properties change.
    /// @{ As in `SetWorldProperty`.
    std::string name;
    PropertyValue value;
    /// @}
};
/// `World::switch_warp` and `World::keep_warp_for`.
struct SetWarpUsers {
    PlaceableId warp;                               ///< It must stand for a warp of its map.
    std::optional<std::vector<std::string>> users;  ///< As `Warp::users`.
};

/// `World::set_tile`.
struct SetTile {
    Place place;        ///< An infinite map grows to hold it.
    std::string layer;  ///< The exact name of a tile layer.
    TileRef tile;       ///< One of that map's; empty to erase.
};
/// `World::set_cost`.
struct SetCost {
    Place place;                 ///< A cell that its map holds.
    std::optional<double> cost;  ///< Absent for what the map says.
};
/// `World::set_solid`.
struct SetSolid {
    Place place;                ///< A cell that its map holds.
    std::optional<bool> solid;  ///< Absent for what the map says.
};

/// Walks an actor along a route that was found elsewhere, as far as its steps can be taken. It costs no search, and
/// the actor does not plan again if the way is shut. It fails unless the route begins within a few cells of the actor.
struct TakeRoute {
    ActorId actor;  ///< The route replaces its order.
    Leg leg;        ///< On the actor's own map.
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
    ActorId actor;      ///< False unless it spawned one.
    PlaceableId thing;  ///< False unless it placed one.
};

}  // namespace tw
