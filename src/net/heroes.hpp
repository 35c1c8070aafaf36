#pragma once

#include <tilewalk/net/server.hpp>

#include "messages.hpp"

/// Players are kept in hidden properties of the world and of their heroes, so that any save holds them.
namespace tw::net {

/// Whether a name is new, or first came with this key.
[[nodiscard]] bool may_use_name(const World& world, const Hello& hello);
/// Spawns a player's hero as it was left, or else a new one.
[[nodiscard]] Result<ActorId> bring_in_hero(World& world, const Hello& hello, const ServerOptions& options);
/// Takes a hero out of the world, and remembers it unless it is a guest's.
void put_away_hero(World& world, ActorId hero);
/// The same for all that a save caught in play.
void put_away_heroes(World& world);

}  // namespace tw::net
