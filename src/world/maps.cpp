#include <algorithm>

#include <fmt/core.h>

#include "simulation.hpp"

namespace tw {
namespace {

/// The stops of the line that a character's `patrol` names: round a polygon, or along a polyline and back.
Order patrol_of(const Level& level, const LevelObject& character) {
    const Property* property = level.rules().states.patrol.find_in(character.object->properties);
    const LevelObject* line = property ? level.find_object(property->value) : nullptr;
    if (line == nullptr || !line->area) return Idle{};
    Patrol patrol;
    for (const Position point : line->area->points()) patrol.stops.push_back(level.cells().cell_at(point));
    if (line->area->is_line()) {
        for (std::size_t i = patrol.stops.size() - 2; i > 0; --i) patrol.stops.push_back(patrol.stops[i]);
    }
    std::erase_if(patrol.stops, [&](Cell stop) { return !level.landscape().holds(stop); });
    return patrol.stops.empty() ? Order{} : patrol;
}

Blueprint blueprint_of(const World& world, MapId map, const LevelObject& entry) {
    const Level& level = world.level(map);
    const std::string state = entry.kind ? entry.kind->states()[entry.state].name : "";
    Blueprint blueprint{*entry.object,
                        {.map = map,
                         .object = with_layer_offset(level.map(), entry),
                         .kind = entry.kind,
                         .state = state,
                         .trigger = entry.role == ObjectRole::trigger,
                         .flat = entry.flat,
                         .source = &entry},
                        entry.role == ObjectRole::start ? world.hero_def() : ActorDef{.name = entry.object->name}};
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

void make_generic(World& world, const LevelObject& entry, const Blueprint& blueprint) {
    if (entry.role == ObjectRole::character) {
        world.spawn(blueprint.actor);
    } else if (!entry.kind ||
               !entry.kind->is_character()) {  // A character that marks the start is the hero's stand-in.
        world.place(blueprint.placeable);
    }
}

/// Runs an edit of one cell, and has actors and routes catch up with it.
template <class Edit>
Result<> edit_cell(Simulation& sim, Place place, Edit edit) {
    if (!sim.navigator.levels().contains(place.map)) return no_such_map();
    Level& level = sim.navigator.levels()[place.map];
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

Result<> World::start_map(MapId map) {
    if (!levels().contains(map)) return no_such_map();
    if (has_started(map)) return {};
    Level& started = sim_->navigator.levels()[map];
    sim_->stages.resize(levels().size());
    Stage& stage =
        *(sim_->stages[static_cast<std::size_t>(map)] = std::make_unique<Stage>(map, started, ticks_per_second()));

    for (const LevelObject& entry : started.objects()) {
        const ObjectFactory::Maker* maker = sim_->options.factory.find(entry);
        if (maker == nullptr) {
            make_generic(*this, entry, blueprint_of(*this, map, entry));
            continue;
        }
        // The object is solid only if the function places it, and must not be in the way of an actor made in its stead.
        const std::int64_t key = &entry - started.objects().data();
        stage.set_aside[key] = started.landscape().footprints().shapes_of({.object = key});
        started.set_footprint(key, {});
        note_edit(*sim_);
        (*maker)(*this, blueprint_of(*this, map, entry));
        if (entry.role == ObjectRole::warp && stage.claimed[key] == 0) {
            started.set_warp_users(static_cast<std::size_t>(key), std::vector<std::string>{});
        }
    }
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

Result<> World::set_tile(Place place, std::string_view layer_name, TileRef tile) {
    return edit_cell(*sim_, place, [&](Level& edited) -> Result<> {
        const Layer* layer = edited.map().find_layer(layer_name);
        if (layer == nullptr) return fail(fmt::format("there is no layer \"{}\"", layer_name), edited.map().file);
        return edited.set_tile(static_cast<std::size_t>(layer - edited.map().layers.data()), place.cell, tile);
    });
}

Result<> World::set_cost(Place place, std::optional<double> cost) {
    return edit_cell(*sim_, place, [&](Level& edited) { return edited.set_cost(place.cell, cost); });
}

Result<> World::set_solid(Place place, std::optional<bool> solid) {
    return edit_cell(*sim_, place, [&](Level& edited) { return edited.set_solid(place.cell, solid); });
}

}  // namespace tw
