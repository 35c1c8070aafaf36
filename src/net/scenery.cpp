#include "scenery.hpp"

#include "simulation.hpp"

namespace tw::net {
namespace {

/// Whether a placeable differs from a definition only in what can be changed in place.
bool can_become(const Placeable& it, const PlaceableDef& def) {
    const auto shape_of = [](Object object) {
        object.properties = {};
        return wire::encoded(object);
    };
    const auto kind_of = [](const auto& kind) {
        return kind ? std::pair(&kind->tileset(), kind->name()) : std::pair<const Tileset*, std::string>();
    };
    return it.map == def.map && kind_of(it.kind) == kind_of(def.kind) && it.trigger == def.trigger &&
           it.flat == def.flat && shape_of(it.object) == shape_of(def.object);
}

MapId map_of(const Fact& fact) {
    const auto each = []<class Stated>(const Stated& it) {
        if constexpr (std::same_as<Stated, ThingFact>) {
            return it.def.map;
        } else if constexpr (std::same_as<Stated, RemovalFact>) {
            return it.map;
        } else {
            return it.place.map;
        }
    };
    return std::visit(each, fact);
}

}  // namespace

void Scenery::note_objects_of(MapId map) {
    if (!noted_.insert(map).second) return;
    for (const PlaceableId id : world_.placeables()) {
        const Placeable& it = *world_.placeable(id);
        if (it.map == map && it.source != nullptr) of_objects_[it.source] = {{}, id};
    }
}

Scenery::Copy& Scenery::copy_of(PlaceableId on_server, const LevelObject* owned) {
    return owned != nullptr ? of_objects_[owned] : others_[on_server.index];
}

bool Scenery::replace(Copy& copy, const ThingFact& fact) {
    Simulation& sim = Simulation::of(world_);
    Stage& stage = *sim.stage(fact.def.map);
    if (fact.def.source != nullptr) {
        const std::size_t object = stage.level.index_of(*fact.def.source);
        if (fact.owns_source) set_aside(stage, object);
        stage.claimed[object] = fact.owns_source ? 0 : 1;
    }
    perform(sim, command::RemoveThing{copy.local});
    copy.local = perform(sim, command::PlaceThing{fact.def}).value_or(PlaceableId{});
    return static_cast<bool>(copy.local);
}

bool Scenery::take(const ThingFact& fact) {
    if (fact.owns_source && fact.def.source == nullptr) return false;
    Simulation& sim = Simulation::of(world_);
    Copy& copy = copy_of(fact.id, fact.owns_source ? fact.def.source : nullptr);
    const Placeable* old = world_.placeable(copy.local);
    const bool same = old != nullptr && (fact.owns_source || copy.on_server == fact.id) && can_become(*old, fact.def);
    copy.on_server = fact.id;
    if (!same && !replace(copy, fact)) return false;
    Placeable& it = sim.things[copy.local.index].placeable;
    it.locked = fact.def.locked;
    it.object.properties = fact.def.object.properties;
    if (it.state_name() != fact.def.state) perform(sim, command::SetThingState{copy.local, fact.def.state});
    if (fact.owns_source) perform(sim, command::SetWarpUsers{copy.local, fact.warp_users});
    return true;
}

bool Scenery::take(const RemovalFact& fact) {
    Copy& copy = copy_of(fact.id, fact.source);
    // The server may have used the index again, for a thing in a zone that was heard of first.
    if (fact.source != nullptr || copy.on_server.generation <= fact.id.generation)
        perform(Simulation::of(world_), command::RemoveThing{std::exchange(copy.local, {})});
    return true;
}

bool Scenery::take(std::string_view bytes, MapId map) {
    wire::Reader reader(bytes, &world_.navigator().levels());
    const auto fact = reader.take<Fact>();
    if (!reader.finished() || map_of(fact) != map) return false;
    note_objects_of(map);
    const auto take_each = [&]<class Stated>(const Stated& it) {
        if constexpr (requires { it.id; }) {
            return take(it);
        } else {
            perform(Simulation::of(world_), it);
            return true;
        }
    };
    return std::visit(take_each, fact);
}

std::optional<ThingName> Scenery::name_of(PlaceableId local) const {
    const Placeable* it = world_.placeable(local);
    if (it == nullptr) return std::nullopt;
    const auto other = std::ranges::find(others_, local, [](const auto& entry) { return entry.second.local; });
    if (other != others_.end()) return other->second.on_server;
    return it->source != nullptr ? std::optional<ThingName>(world_.level(it->map).index_of(*it->source)) : std::nullopt;
}

}  // namespace tw::net
