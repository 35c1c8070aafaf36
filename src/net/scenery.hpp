#pragma once

#include <set>
#include <unordered_map>

#include "messages.hpp"

namespace tw::net {

/// Makes a client's placeables and cells what the server says that they are.
class Scenery {
public:
    explicit Scenery(World& world) : world_(world) {}

    /// A fact about a map that has started. Returns false if it makes no sense.
    [[nodiscard]] bool take(std::string_view bytes, MapId map);
    /// Nothing for one that the server does not have.
    [[nodiscard]] std::optional<ThingName> name_of(PlaceableId local) const;

private:
    struct Copy {
        PlaceableId on_server;  // False for one that the client made from its own map.
        PlaceableId local;
    };

    void note_objects_of(MapId map);
    [[nodiscard]] Copy& copy_of(PlaceableId on_server, const LevelObject* owned);
    [[nodiscard]] bool take(const ThingFact& fact);
    [[nodiscard]] bool take(const RemovalFact& fact);
    [[nodiscard]] bool replace(Copy& copy, const ThingFact& fact);

    World& world_;
    std::set<MapId> noted_;
    std::unordered_map<const LevelObject*, Copy> of_objects_;
    std::unordered_map<std::uint32_t, Copy> others_;  // By the server's index.
};

}  // namespace tw::net
