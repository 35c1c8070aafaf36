#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include <tilewalk/world/world.hpp>

#include "stage.hpp"

namespace tw::wire {

/// A hash of all that the simulation reads from a map as it was loaded. It does not depend on the file's format, on
/// pictures, or on where the game is.
[[nodiscard]] std::uint64_t fingerprint_of(const LevelSet& levels, MapId map);

/// What one of a map's objects becomes by default.
struct Design {
    ObjectRole role{};
    PlaceableDef placeable;
    std::optional<ActorDef> character;
};

/// The designs of all of a map's objects. A save keeps them, to tell later what the designer has changed.
[[nodiscard]] std::string write_designs(const Simulation& sim, MapId map);

/// What designers have done to maps since a save. Whatever the game has left as it was designed follows the new design,
/// and whatever the game has changed stays.
class MapEdits {
public:
    /// Notes that a map has changed. Returns false if `designs`, from `write_designs`, make no sense.
    [[nodiscard]] bool add(Simulation& sim, MapId map, std::string_view designs);
    /// Notes what the rules used to say of the hero.
    void set_former_hero(ActorDef hero) { former_hero_ = std::move(hero); }

    [[nodiscard]] bool empty() const { return by_map_.empty(); }
    [[nodiscard]] bool changed(MapId map) const { return by_map_.contains(map); }
    /// Whether an object was there before, and was the same sort of thing.
    [[nodiscard]] bool knew(MapId map, const LevelObject* object) const;

    /// For a placeable whose source it `knew`.
    void update(const Simulation& sim, PlaceableDef& placeable) const;
    /// For the actor made of an object that it `knew`.
    void update(Simulation& sim, MapId map, const LevelObject& object, ActorId actor) const;
    /// For any actor that has yet to join its map. Only one with the hero's name changes.
    void update_hero(const ActorDef& now, Actor& actor, Build& build) const;

private:
    std::optional<ActorDef> former_hero_;
    std::map<MapId, std::unordered_map<const LevelObject*, Design>> by_map_;
};

}  // namespace tw::wire
