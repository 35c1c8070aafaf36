#include "snapshot.hpp"

#include <format>

#include "command_fields.hpp"
#include "envelope.hpp"
#include "simulation.hpp"
#include "state.hpp"

namespace tw::wire {
namespace {

/// A map that had been read.
struct MapNote {
    std::string name;
    std::uint64_t fingerprint = 0;
    bool in_use = false;
    std::string designs;  // If it had started.
};

struct Snapshot {
    std::vector<MapNote> maps;  // In order of their ids, which then come out the same again.
    double spare_ticks = 0;
    std::vector<Event> unread_events;  // From commands since the last tick.
    std::string_view state;            // All the bytes after the fields.
};

void fields(auto& archive, MapNote& note) { archive(note.name, note.fingerprint, note.in_use, note.designs); }
void fields(auto& archive, Snapshot& snapshot) { archive(snapshot.maps, snapshot.spare_ticks, snapshot.unread_events); }

auto in_the_factory() { return fail("a world cannot be saved or restored while its factory is making an object"); }

bool is_missing(const LevelSet& levels, const std::filesystem::path& file) {
    const auto same_name = [&](const std::filesystem::path& each) { return each.filename() == file.filename(); };
    return std::ranges::none_of(levels.files()->list(file.parent_path()), same_name);
}

/// The maps of a snapshot, as they are now: files are read again, and maps built in code are copied from `old`.
Result<LevelSet> reopen(const LevelSet& old, const LevelSetOptions& options, const Snapshot& snapshot,
                        Purpose purpose) {
    Result<LevelSet> levels = old.built_in_code({}) ? LevelSet::from(old[MapId{}].unedited_map(), options)
                                                    : LevelSet::open(old.opened_file(), options);
    if (!levels) return levels;
    if (const std::string first = name_of(*levels, MapId{}); first != snapshot.maps.front().name)
        return fail(std::format("this is of a game that begins on {}, not on {}", snapshot.maps.front().name, first));

    for (const MapNote& note : std::span(snapshot.maps).subspan(1)) {
        const std::optional<MapId> built = find_built_map(old, note.name);
        const std::filesystem::path file = file_of(*levels, note.name);
        const Result<MapId> map = built ? levels->add(old[*built].unedited_map()) : levels->load(file);
        if (map) continue;
        const bool broken = !is_missing(*levels, file);
        if (purpose == Purpose::reload ? note.in_use || broken : note.in_use && broken) return fail(map.error());
    }
    for (const MapId map : old.ids()) {
        if (!old.built_in_code(map) || find_built_map(*levels, name_of(old, map))) continue;
        if (const Result<MapId> added = levels->add(old[map].unedited_map()); !added) return fail(added.error());
    }
    return levels;
}

std::vector<std::shared_ptr<const Kind>> kinds_in_use(const World& world) {
    std::set<std::shared_ptr<const Kind>> kinds;
    for (const ActorId id : world.actors()) kinds.insert(world.actor(id)->look);
    for (const PlaceableId id : world.placeables()) kinds.insert(world.placeable(id)->kind);
    kinds.erase(nullptr);
    return {kinds.begin(), kinds.end()};
}

Result<Restored> fill(Simulation& sim, const Snapshot& snapshot, const World& old, Purpose purpose) {
    Restored restored;
    MapEdits edits;
    if (purpose == Purpose::reload) edits.set_former_hero(old.hero_def());
    for (const MapNote& note : snapshot.maps) {
        const Result<MapId> map = find_map(sim.levels(), note.name);
        if (map && fingerprint_of(sim.levels(), *map) == note.fingerprint) continue;
        restored.changed_maps.push_back(file_of(sim.levels(), note.name));
        if (map && !edits.add(sim, *map, note.designs)) return senseless(FileKind::save);
    }
    Reader reader(snapshot.state, &sim.levels());
    reader.scope.spare_kinds = kinds_in_use(old);
    sim.fresh_events = snapshot.unread_events;
    if (!read_state(reader, sim, edits)) return senseless(FileKind::save);
    sim.spare_ticks = std::abs(snapshot.spare_ticks) < 1 ? snapshot.spare_ticks : 0;
    restored.misfits = std::move(reader.scope.misfits);
    return restored;
}

}  // namespace

Result<std::string> take_snapshot(const World& world) {
    const Simulation& sim = Simulation::of(world);
    if (sim.makers_running > 0) return in_the_factory();
    Writer state(&sim.levels());
    write_state(state, sim);
    if (!state.ok()) return fail("the world holds properties that are nested too deeply to be saved");
    Snapshot snapshot{.spare_ticks = sim.spare_ticks, .unread_events = sim.fresh_events};
    for (const MapId map : sim.levels().ids()) {
        snapshot.maps.push_back({name_of(sim.levels(), map), fingerprint_of(sim.levels(), map), in_use(sim, map),
                                 sim.stage(map) != nullptr ? write_designs(sim, map) : ""});
    }
    return encoded(snapshot) + state.bytes();
}

Result<Restored> restore_snapshot(World& world, std::string_view bytes, WorldOptions options, Purpose purpose) {
    Simulation& old = Simulation::of(world);
    if (old.makers_running > 0) return in_the_factory();
    Reader header(bytes);
    auto snapshot = header.take<Snapshot>();
    snapshot.state = header.rest();
    if (!header.ok() || snapshot.maps.empty()) return senseless(FileKind::save);
    Result<World> fresh = reopen(old.levels(), options.maps, snapshot, purpose).and_then([&](LevelSet levels) {
        return Simulation::unstarted_world(std::move(levels), std::move(options));
    });
    if (!fresh) return fail(fresh.error());
    Simulation& sim = Simulation::of(*fresh);
    Result<Restored> restored = fill(sim, snapshot, world, purpose);
    if (!restored) return restored;

    // The program may be in the middle of reading the events.
    sim.delivered_events = std::move(old.delivered_events);
    sim.observers = std::move(old.observers);
    world = std::move(*fresh);
    sim.tell([&](Observer& observer) { observer.on_restored(world); });
    return restored;
}

}  // namespace tw::wire
