#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include <tilewalk/world/actor.hpp>
#include <tilewalk/world/placeable.hpp>

namespace tw {

class World;

/// A map's object, and the two things that it could become by default. Change one and hand it to the world.
struct Blueprint {
    const Object& object;    ///< As the map has it. It lasts as long as the level.
    PlaceableDef placeable;  ///< For `World::place`.
    /// For `World::spawn`. A start object's is the hero, and a character's has its look and patrol.
    ActorDef actor;
};

/// Lets a program decide what the objects of a class become. Objects of other classes stay generic: characters become
/// actors, and all else placeables.
class ObjectFactory {
public:
    /// Called once for each such object, when its map starts and never while actors are moving. An object that it
    /// does not place has no picture, is not solid and is no warp; only a cost that it gave to cells stays.
    /// It must not keep the reference to the world, which may yet move, nor step, save or restore the world.
    using Maker = std::function<void(World&, Blueprint)>;

    /// Classes match ignoring case, spaces, `_` and `-`. The class `start` also gets any object that the rules take
    /// for the start by another class or by its name.
    void add(std::string_view object_class, Maker maker) { makers_[plain_name(object_class)] = std::move(maker); }

    /// The classes that have a function, as `plain_name` spells them.
    [[nodiscard]] std::vector<std::string> classes() const {
        std::vector<std::string> names;
        names.reserve(makers_.size());
        for (const auto& [name, maker] : makers_) names.push_back(name);
        return names;
    }

    /// The function for an object, or null.
    [[nodiscard]] const Maker* find(const LevelObject& entry) const {
        auto found = makers_.find(plain_name(entry.object->class_name));
        if (found == makers_.end() && entry.kind) found = makers_.find(plain_name(entry.kind->name()));
        if (found == makers_.end() && entry.role == ObjectRole::start) found = makers_.find("start");
        return found == makers_.end() ? nullptr : &found->second;
    }

private:
    std::map<std::string, Maker> makers_;
};

}  // namespace tw
