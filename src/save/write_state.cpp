#include <tilewalk/save/state_hash.hpp>

#include "state.hpp"
#include "state_fields.hpp"

namespace tw {
namespace wire {
namespace {

template <class Table>
auto row_by_row(const Table& table) {
    std::vector<std::pair<Cell, typename Table::mapped_type>> entries(table.begin(), table.end());
    std::ranges::sort(entries, {}, [](const auto& entry) { return std::pair(entry.first.y, entry.first.x); });
    return entries;
}

void record_stage(MapRecord& record, const Stage& stage) {
    const std::vector<LevelObject>& objects = stage.level.objects();
    record.started = true;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (stage.claimed[index] != 0) record.claimed.push_back(&objects[index]);
    }
    for (const auto& [index, shapes] : stage.set_aside) record.set_aside.push_back(&objects[index]);
    for (const Warp& warp : stage.level.warps()) {
        if (warp.users) record.warp_users.emplace_back(&objects[warp.object], *warp.users);
    }
    for (const auto& [index, actor] : stage.characters) record.characters.emplace_back(&objects[index], actor);
}

MapRecord record_of(const Simulation& sim, MapId map) {
    const Level& level = sim.levels()[map];
    MapRecord record{.map = map, .overrules = row_by_row(level.overrules())};
    for (const auto& [edit, original] : level.replaced_tiles()) {
        const Layer& layer = level.map().layers[edit.layer];
        record.tiles.push_back({layer.name, edit.cell, layer.tiles()->at(edit.cell)});
    }
    if (const Stage* stage = sim.stage(map)) record_stage(record, *stage);
    return record;
}

/// In order of their names, because their ids follow from the order in which they happened to be read.
std::vector<MapRecord> map_records(const Simulation& sim) {
    std::map<std::string, MapId> by_name;
    for (const MapId map : sim.levels().ids()) {
        if (in_use(sim, map)) by_name.emplace(name_of(sim.levels(), map), map);
    }
    std::vector<MapRecord> records;
    records.reserve(by_name.size());
    for (const auto& [name, map] : by_name) records.push_back(record_of(sim, map));
    return records;
}

ThingRecord record_of(const Simulation& sim, const Thing& thing) {
    const Placeable& it = thing.placeable;
    const bool owner = thing.footprint_key < std::ssize(sim.levels()[it.map].objects());
    return {{it.map, it.object, it.kind, std::string(it.state_name()), it.trigger, it.flat, it.locked, it.source},
            owner                  ? Source::owned
            : it.source != nullptr ? Source::copied
                                   : Source::none,
            it.state_began,
            thing.next_state_at};
}

WalkerExtras extras_of(const Simulation& sim, std::uint32_t index) {
    const Walker& walker = sim.walkers[index];
    const Actor& actor = walker.actor;
    return {walker.fit->build, actor.own_state ? actor.look->states()[*actor.own_state].name : "",
            sim.presences[index].velocity, sim.busy.contains(index)};
}

}  // namespace

bool in_use(const Simulation& sim, MapId map) {
    const Level& level = sim.levels()[map];
    return sim.stage(map) != nullptr || !level.replaced_tiles().empty() || !level.overrules().empty();
}

void write_state(Writer& writer, const Simulation& sim) {
    clock_fields(writer, sim);
    writer(map_records(sim));

    writer(sim.things.generations(), sim.things.free_slots());
    for (const PlaceableId id : sim.things.ids()) writer(record_of(sim, sim.things[id.index]));
    writer(sim.walkers.generations(), sim.walkers.free_slots());
    for (const ActorId id : sim.walkers.ids()) writer(sim.walkers[id.index], extras_of(sim, id.index));

    PlannerExtras extras{row_by_row(sim.popularity)};
    if (const auto& goal = sim.shared_goal)
        extras.shared_goal = {goal->map(), goal->mover(), goal->errand(), goal->spent(), goal->waiting};
    planner_fields(writer, sim, extras);
}

}  // namespace wire

std::uint64_t state_hash(const World& world) {
    wire::Writer writer(&world.levels());
    wire::write_state(writer, Simulation::of(world));
    return wire::hash_of(writer.bytes());
}

}  // namespace tw
