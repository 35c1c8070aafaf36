#include <algorithm>
#include <format>

#include "simulation.hpp"

namespace tw {
namespace {

/// The stops of the line that a character's `patrol` names: round a polygon, or along a polyline and back.
Order patrol_of(const Level& level, const LevelObject& character) {
    const Shape* line = level.patrol_line(character);
    if (line == nullptr) return Idle{};
    Patrol patrol;
    for (const Position point : line->points()) patrol.stops.push_back(level.cells().cell_at(point));
    if (line->is_line()) {
        for (std::size_t i = patrol.stops.size() - 2; i > 0; --i) patrol.stops.push_back(patrol.stops[i]);
    }
    std::erase_if(patrol.stops, [&](Cell stop) { return !level.landscape().holds(stop); });
    return patrol.stops.empty() ? Order{} : patrol;
}

void make_generic(Simulation& sim, Stage& stage, const LevelObject& entry, Blueprint blueprint) {
    // A character that marks the start is the hero's stand-in.
    const bool stand_in = entry.kind && entry.kind->is_character();
    if (entry.role == ObjectRole::character) {
        if (sim.replica) return;
        if (const Result<ActorId> id = perform(sim, command::Spawn{std::move(blueprint.actor)}))
            stage.characters[stage.level.index_of(entry)] = *id;
    } else if (!stand_in) {
        perform(sim, command::PlaceThing{std::move(blueprint.placeable)});
    }
}

/// Runs an edit of one cell, and has actors and routes catch up with it.
template <class Edit>
Result<> edit_cell(Simulation& sim, Place place, Edit edit) {
    if (!sim.levels().contains(place.map)) return no_such_map();
    Level& level = sim.levels()[place.map];
    const std::size_t earlier = level.changes().size();
    if (Result<> done = edit(level); !done) return done;
    CellRect changed;
    for (const CellRect& area : level.changes().subspan(earlier)) changed = changed.united(area);
    if (changed.empty()) return {};
    note_edit(sim);
    if (Stage* stage = sim.stage(place.map)) free_the_trapped(sim, *stage, level.cells().box(changed));
    return {};
}

}  // namespace

Result<MapId> World::load_map(const std::filesystem::path& file) { return sim_->navigator.levels().load(file); }

Result<MapId> World::add_map(Map map) { return sim_->navigator.levels().add(std::move(map)); }

bool World::has_started(MapId map) const { return sim_->stage(map) != nullptr; }

Blueprint blueprint_of(const Simulation& sim, MapId map, const LevelObject& entry) {
    const Level& level = sim.levels()[map];
    const std::string state = entry.kind ? entry.kind->states()[entry.state].name : "";
    Blueprint blueprint{*entry.object,
                        {.map = map,
                         .object = with_layer_offset(level.map(), entry),
                         .kind = entry.kind,
                         .state = state,
                         .trigger = entry.role == ObjectRole::trigger,
                         .flat = entry.flat,
                         .source = &entry},
                        entry.role == ObjectRole::start ? sim.hero : ActorDef{.name = entry.object->name}};
    blueprint.actor.at = {map, entry.standing_point()};
    if (entry.kind) blueprint.actor.facing = entry.kind->states()[entry.state].pose.value_or(Pose{}).facing;
    if (entry.role == ObjectRole::character) {
        blueprint.actor.look = entry.kind;
        blueprint.actor.speed = level.map().projection.cell_size().width * default_cells_a_second / 2;
        blueprint.actor.order = patrol_of(level, entry);
        blueprint.actor.properties = entry.object->properties;
    }
    return blueprint;
}

Stage& open_stage(Simulation& sim, MapId map) {
    sim.stages.resize(sim.levels().size());
    return *(sim.stages[static_cast<std::size_t>(map)] =
                 std::make_unique<Stage>(map, sim.levels()[map], sim.options.ticks_per_second));
}

void set_aside(Stage& stage, std::size_t object) {
    const auto key = static_cast<std::int64_t>(object);
    stage.set_aside.try_emplace(key, stage.landscape().footprints().shapes_of({.object = key}));
    stage.level.set_footprint(key, {});
}

void make_object(Simulation& sim, Stage& stage, const LevelObject& entry) {
    const ObjectFactory::Maker* maker = sim.options.factory.find(entry);
    if (maker == nullptr) return make_generic(sim, stage, entry, blueprint_of(sim, stage.id, entry));
    // The object is solid only if the function places it, and must not be in the way of an actor made in its stead.
    const std::size_t object = stage.level.index_of(entry);
    set_aside(stage, object);
    note_edit(sim);
    ++sim.makers_running;
    (*maker)(*sim.owner, blueprint_of(sim, stage.id, entry));
    --sim.makers_running;
    sim.tell([&](Observer& observer) { observer.on_object_made(*sim.owner); });
    if (entry.role == ObjectRole::warp && stage.claimed[object] == 0)
        stage.level.set_warp_users(object, std::vector<std::string>{});
}

Receipt<> perform(Simulation& sim, const command::StartMap& start) {
    if (!sim.levels().contains(start.map)) return no_such_map();
    if (sim.stage(start.map) != nullptr) return {};
    Stage& stage = open_stage(sim, start.map);
    for (const LevelObject& entry : stage.level.objects()) make_object(sim, stage, entry);
    return {};
}

Location World::spot(Place place, const Mover& mover) const {
    if (!levels().contains(place.map)) return {place.map};
    const Landscape& landscape = level(place.map).landscape();
    return {place.map, landscape.body_of(mover).spot(landscape.cells(), place.cell)};
}

Result<std::shared_ptr<const Kind>> World::load_kind(const std::filesystem::path& tileset,
                                                     std::string_view kind_class) {
    return sim_->navigator.levels().loader().load_tileset(tileset).and_then(
        [&](const auto& loaded) { return Kind::find_in(loaded, kind_class, levels().rules()); });
}

Receipt<> perform(Simulation& sim, const command::SetTile& edit) {
    return edit_cell(sim, edit.place, [&](Level& edited) -> Result<> {
        const Layer* layer = edited.map().find_layer(edit.layer);
        if (layer == nullptr) return fail(std::format("there is no layer \"{}\"", edit.layer), edited.map().file);
        return edited.set_tile(static_cast<std::size_t>(layer - edited.map().layers.data()), edit.place.cell,
                               edit.tile);
    });
}

Receipt<> perform(Simulation& sim, const command::SetCost& edit) {
    return edit_cell(sim, edit.place, [&](Level& edited) { return edited.set_cost(edit.place.cell, edit.cost); });
}

Receipt<> perform(Simulation& sim, const command::SetSolid& edit) {
    return edit_cell(sim, edit.place, [&](Level& edited) { return edited.set_solid(edit.place.cell, edit.solid); });
}

}  // namespace tw
