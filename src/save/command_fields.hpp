#pragma once

#include <tilewalk/world/commands.hpp>
#include <tilewalk/world/events.hpp>

#include "map_fields.hpp"

/// The fields of ids, orders, definitions and commands.
namespace tw::wire {

template <>
inline constexpr auto last_of<Crowding> = Crowding::block;
template <>
inline constexpr auto last_of<Gait> = Gait::run;

template <>
inline constexpr auto last_of<EventType> = EventType::displaced;

template <class Archive, class Thing>
void fields(Archive& archive, Id<Thing>& id) {
    archive(id.index, id.generation);
}

// One line a type reads as the table that it is.
// clang-format off
void fields(auto& /*archive*/, Idle& /*order*/) {}
void fields(auto& archive, Steer& order) { archive(order.direction); }
void fields(auto& archive, Step& order) { archive(order.direction, order.keep_going); }
void fields(auto& archive, Target& target) { archive(target.map, target.cells); }
void fields(auto& archive, WalkTo& order) { archive(order.target, order.options.nearest, order.options.warps); }
void fields(auto& archive, Follow& order) { archive(order.leader, order.cells); }
void fields(auto& archive, Use& order) { archive(order.thing); }
void fields(auto& archive, Patrol& order) { archive(order.stops, order.next); }
void fields(auto& archive, Wander& order) { archive(order.home, order.radius); }

void fields(auto& archive, command::StartMap& it) { archive(it.map); }
void fields(auto& archive, command::SetWorldProperty& it) { archive(it.name, it.value); }
void fields(auto& archive, command::Spawn& it) { archive(it.def); }
void fields(auto& archive, command::RemoveActor& it) { archive(it.actor); }
void fields(auto& archive, command::GiveOrder& it) { archive(it.actor, it.order); }
void fields(auto& archive, command::SetRunning& it) { archive(it.actor, it.running); }
void fields(auto& archive, command::Face& it) { archive(it.actor, it.direction); }
void fields(auto& archive, command::Teleport& it) { archive(it.actor, it.to); }
void fields(auto& archive, command::SetActorState& it) { archive(it.actor, it.state); }
void fields(auto& archive, command::SetActorProperty& it) { archive(it.actor, it.name, it.value); }
void fields(auto& archive, command::PlaceThing& it) { archive(it.def); }
void fields(auto& archive, command::RemoveThing& it) { archive(it.thing); }
void fields(auto& archive, command::SetThingState& it) { archive(it.thing, it.state); }
void fields(auto& archive, command::SetLocked& it) { archive(it.thing, it.locked); }
void fields(auto& archive, command::SetThingProperty& it) { archive(it.thing, it.name, it.value); }
void fields(auto& archive, command::SetWarpUsers& it) { archive(it.warp, it.users); }
void fields(auto& archive, command::SetCost& it) { archive(it.place, it.cost); }
void fields(auto& archive, command::SetSolid& it) { archive(it.place, it.solid); }
void fields(auto& archive, command::TakeRoute& it) { archive(it.actor, it.leg.map, it.leg.cells, it.leg.exit); }
// clang-format on

void fields(auto& archive, command::SetTile& edit) {
    enter_map(archive, edit.place.map);
    archive(edit.place.cell, edit.layer, edit.tile);
}

/// Its message is left out, because it may name a file of this machine.
void fields(auto& archive, Event& event) { archive(event.type, event.actor, event.thing); }

void fields(auto& archive, ActorDef& def) {
    archive(def.at, def.name, def.look, def.mover, def.speed, def.run_factor, def.nudge, def.facing, def.crowding,
            def.order, def.properties);
}

void fields(auto& archive, PlaceableDef& def) {
    enter_map(archive, def.map);
    archive(def.object, def.kind, def.state, def.trigger, def.flat, def.locked, def.source);
}

}  // namespace tw::wire
