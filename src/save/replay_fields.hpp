#pragma once

#include "command_fields.hpp"

/// A replay is a list of entries, in the order in which an observer is told of them. It begins with a `Start`.
namespace tw::wire {

/// The world at the beginning, or after it was restored. Maps and kinds are named afresh after it.
struct Start {
    std::string snapshot;
    std::vector<std::string> factory_classes;
};
struct Tick {};
/// The end of the commands that the factory gave for one object.
struct ObjectMade {};
/// The low half of the state hash, after each tick and at the end.
struct Checkpoint {
    std::uint32_t hash = 0;
};
/// A map that has been read since the entry before.
struct MapRead {
    std::string name;
    std::uint64_t fingerprint = 0;
};

using Entry = std::variant<Start, Tick, Checkpoint, Command, ObjectMade, MapRead>;

void fields(auto& archive, Start& start) { archive(start.snapshot, start.factory_classes); }
void fields(auto& /*archive*/, Tick& /*tick*/) {}
void fields(auto& /*archive*/, ObjectMade& /*made*/) {}
void fields(auto& archive, Checkpoint& checkpoint) { archive(checkpoint.hash); }
void fields(auto& archive, MapRead& map) { archive(map.name, map.fingerprint); }

}  // namespace tw::wire
