#include "facts.hpp"

#include "simulation.hpp"

namespace tw::net {
namespace {

/// Whether a client's own copy of a map makes a placeable of an object.
bool is_placed_by_default(const LevelObject& object) { return !object.kind || !object.kind->is_character(); }

ThingFact fact_of(PlaceableId id, const Placeable& it, bool owns_source) {
    ThingFact fact{
        id,
        owns_source,
        {it.map, it.object, it.kind, std::string(it.state_name()), it.trigger, it.flat, it.locked, it.source}};
    fact.def.object.properties = public_part(it.object.properties);
    return fact;
}

bool is_as_designed(const Simulation& sim, const ThingFact& fact) {
    const PlaceableDef& is = fact.def;
    if (!fact.owns_source || !is_placed_by_default(*is.source) || fact.warp_users) return false;
    const Placeable designed = placeable_from(blueprint_of(sim, is.map, *is.source).placeable, is.source->state, 0);
    const PlaceableDef was = fact_of({}, designed, true).def;
    return std::tie(is.kind, is.state, is.trigger, is.flat, is.locked) ==
               std::tie(was.kind, was.state, was.trigger, was.flat, was.locked) &&
           wire::encoded(is.object) == wire::encoded(was.object);
}

}  // namespace

void Facts::note(const Command& command) {
    const auto note_cell = [&](Place place, Subject::Type type, std::size_t layer) {
        if (world_.has_started(place.map))
            changed_cells_.insert({place.map, {type, layer, place.cell.x, place.cell.y}});
    };
    const auto note_each = [&]<class Change>(const Change& change) {
        if constexpr (requires { change.thing; }) {
            note_change(change.thing);
        } else if constexpr (std::same_as<Change, command::SetWarpUsers>) {
            note_change(change.warp);
        } else if constexpr (std::same_as<Change, command::SetWorldProperty>) {
            properties_changed_ |= !change.name.starts_with('_');
        } else if constexpr (std::same_as<Change, command::SetCost>) {
            note_cell(change.place, Subject::Type::cost, 0);
        } else if constexpr (std::same_as<Change, command::SetSolid>) {
            note_cell(change.place, Subject::Type::solid, 0);
        } else if constexpr (std::same_as<Change, command::SetTile>) {
            if (!world_.has_started(change.place.map)) return;
            const Map& map = world_.level(change.place.map).map();
            const Layer* layer = map.find_layer(change.layer);
            if (layer != nullptr && layer->tiles() != nullptr)
                note_cell(change.place, Subject::Type::tile, layer - map.layers.data());
        }
    };
    std::visit(note_each, command);
}

PlaceableId Facts::find(MapId map, const ThingName& name) const {
    if (const auto* id = std::get_if<PlaceableId>(&name)) return *id;
    const std::vector<LevelObject>& objects = world_.level(map).objects();
    const std::size_t index = std::get<std::size_t>(name);
    const auto owner = index < objects.size() ? owners_.find(&objects[index]) : owners_.end();
    return owner == owners_.end() ? PlaceableId{} : owner->second;
}

void Facts::file(MapId map, Position place, const Subject& subject, const Fact& fact) {
    Region& region = regions_[map];
    const CellRect all = region.scale.zones_of(region.level);
    const Cell wanted = region.scale.zone_at(place);
    Zone& zone =
        region.zone({std::clamp(wanted.x, all.x, all.right() - 1), std::clamp(wanted.y, all.y, all.bottom() - 1)});
    zone.facts[subject] = {beat_, encoded_in(world_.levels(), fact)};
    zone.note_facts(beat_);
}

Subject Facts::subject_of(const Known& known) const {
    if (known.owned == nullptr) return {Subject::Type::thing, known.id.index};
    return {Subject::Type::object, world_.level(known.map).index_of(*known.owned)};
}

void Facts::state_removal(const Known& gone) {
    file(gone.map, gone.place, subject_of(gone), RemovalFact{gone.id, gone.map, gone.owned});
}

void Facts::state_thing(const Known& known, bool if_changed) {
    ThingFact fact = fact_of(known.id, *world_.placeable(known.id), known.owned != nullptr);
    if (known.owned != nullptr && known.owned->role == ObjectRole::warp) {
        const std::vector<Warp>& warps = world_.level(known.map).warps();
        const auto warp = std::ranges::find(warps, subject_of(known).index, &Warp::object);
        if (warp != warps.end()) fact.warp_users = warp->users;
    }
    if (!if_changed || !is_as_designed(Simulation::of(world_), fact))
        file(known.map, known.place, subject_of(known), fact);
}

void Facts::state_cell(MapId map, const Subject& subject) {
    const Level& level = world_.level(map);
    const Place place{map, {subject.x, subject.y}};
    if (!level.landscape().bounds().contains(place.cell)) return;
    const auto found = level.overrules().find(place.cell);
    const Overrule overrule = found == level.overrules().end() ? Overrule{} : found->second;
    Fact fact = command::SetSolid{place, overrule.solid};
    if (subject.type == Subject::Type::tile) {
        const Layer& layer = level.map().layers[subject.index];
        fact = command::SetTile{place, layer.name, layer.tiles()->at(place.cell)};
    } else if (subject.type == Subject::Type::cost) {
        fact = command::SetCost{
            place, overrule.cost ? std::optional(*overrule.cost / double{Cost::units_per_one}) : std::nullopt};
    }
    file(map, level.cells().centre(place.cell), subject, fact);
}

void Facts::look_at_new_maps() {
    const Simulation& sim = Simulation::of(world_);
    for (const auto& stage : sim.stages) {
        if (!stage || !started_.insert(stage->id).second) continue;
        const Level& level = stage->level;
        for (const LevelObject& object : level.objects()) {
            if (!owners_.contains(&object) && is_placed_by_default(object))
                state_removal({{}, stage->id, &object, object.feet});
        }
        for (const auto& [edit, original] : level.replaced_tiles())
            state_cell(stage->id, {Subject::Type::tile, edit.layer, edit.cell.x, edit.cell.y});
        for (const auto& [cell, overrule] : level.overrules()) {
            if (overrule.cost) state_cell(stage->id, {Subject::Type::cost, 0, cell.x, cell.y});
            if (overrule.solid) state_cell(stage->id, {Subject::Type::solid, 0, cell.x, cell.y});
        }
    }
}

void Facts::look_at_slots() {
    const auto& things = Simulation::of(world_).things;
    if (things.generations() == generations_) return;
    generations_ = things.generations();
    things_.resize(things.capacity());
    for (std::uint32_t index = 0; index < things_.size(); ++index) {
        Known& known = things_[index];
        const PlaceableId id = things.id_at(index);
        if (known.id == id) continue;
        if (known.id) state_removal(std::exchange(known, {}));
        if (!things.contains(id)) continue;
        const Placeable& it = things[index].placeable;
        const bool owner = things[index].footprint_key < std::ssize(world_.level(it.map).objects());
        known = {id, it.map, owner ? it.source : nullptr, owner ? it.source->feet : it.feet};
        if (owner) owners_[it.source] = id;
        // On a map that has been looked at, its object may have been said to be gone.
        state_thing(known, !started_.contains(it.map));
    }
}

void Facts::look(Beat beat) {
    beat_ = beat;
    look_at_slots();
    look_at_new_maps();
    for (const PlaceableId id : std::exchange(changed_things_, {})) {
        if (world_.placeable(id) != nullptr) state_thing(things_[id.index], false);
    }
    for (const auto& [map, subject] : std::exchange(changed_cells_, {})) state_cell(map, subject);
    if (std::exchange(properties_changed_, false))
        properties_ = {beat, encoded_in(world_.levels(), public_part(world_.properties()))};
}

}  // namespace tw::net
