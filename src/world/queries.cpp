#include <algorithm>

#include <tilewalk/nav/places.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

void list_actors(const Simulation& sim, const Stage& stage, const Box& area, std::vector<ActorId>& found) {
    // Over a wide area it is quicker to ask everyone than to look in every bucket.
    const CellRect cells = stage.cells().cells_over(area).intersection(stage.landscape().bounds());
    if (std::int64_t{cells.width} * cells.height > std::max<std::int64_t>(32 * 32, sim.walkers.capacity() / 8)) {
        for (std::uint32_t index = 0; index < sim.walkers.capacity(); ++index) {
            const ActorId id = sim.walkers.id_at(index);
            if (sim.walkers.contains(id) && sim.presences[index].box.overlaps(area) &&
                sim.walkers[index].actor.at.map == stage.id)
                found.push_back(id);
        }
        return;
    }
    stage.crowd.for_each(sim.presences, area,
                         [&](std::uint32_t index, const Presence&) { found.push_back(sim.walkers.id_at(index)); });
    std::ranges::sort(found);
}

void list_things(const Simulation& sim, MapId map, const Box& area, Things& found) {
    found.actors.clear();
    found.placeables.clear();
    const Stage* stage = sim.stage(map);
    if (stage == nullptr || area.empty()) return;
    list_actors(sim, *stage, area, found.actors);
    stage->placeables.for_each(area, [&](std::uint32_t index) {
        const Placeable& each = sim.things[index].placeable;
        if (each.area ? each.area->overlaps(area) : area.contains(each.feet))
            found.placeables.push_back(sim.things.id_at(index));
    });
    std::ranges::sort(found.placeables);
}

}  // namespace

std::vector<ActorId> actors_in(const Simulation& sim, const Stage& stage, const Box& area) {
    std::vector<ActorId> found;
    list_actors(sim, stage, area, found);
    return found;
}

void World::things_in(MapId map, const MapRect& area, Things& found) const {
    const Position first = to_position(area.corner());
    const Position last = to_position({area.right(), area.bottom()});
    list_things(*sim_, map, Box::from_edges(first.x, first.y, last.x, last.y), found);
}

Things World::things_in(MapId map, const MapRect& area) const {
    Things found;
    things_in(map, area, found);
    return found;
}

Things World::things_in(Place place) const {
    if (!has_started(place.map)) return {};
    const Shape cell = level(place.map).cells().shape(place.cell);
    Things found = things_in(place.map, to_map_rect(cell.bounds()));
    std::erase_if(found.actors, [&](ActorId id) { return !cell.overlaps(body_of(id)); });
    std::erase_if(found.placeables, [&](PlaceableId id) {
        return !cell.overlaps(placeable(id)->bounds().united(Box{placeable(id)->feet.x, placeable(id)->feet.y, 1, 1}));
    });
    return found;
}

Things World::things_at(Location point) const {
    Things found;
    list_things(*sim_, point.map, {point.position.x, point.position.y, 1, 1}, found);
    return found;
}

ActorId World::find_actor(std::string_view name) const {
    for (const ActorId id : actors()) {
        if (actor(id)->name == name) return id;
    }
    return {};
}

const Placeable* World::placeable(PlaceableId id) const {
    const Thing* thing = sim_->things.find(id);
    return thing ? &thing->placeable : nullptr;
}

std::vector<PlaceableId> World::placeables() const { return sim_->things.ids(); }

PlaceableId World::find_placeable(std::string_view name_or_class, MapId map) const {
    const std::string wanted = plain_name(name_or_class);
    for (const auto field : {&Object::name, &Object::class_name}) {
        for (const PlaceableId id : placeables()) {
            const Placeable& each = *placeable(id);
            if (each.map == map && !wanted.empty() && plain_name(each.object.*field) == wanted) return id;
        }
    }
    return {};
}

PlaceableId World::usable_near(ActorId id) const {
    const Walker* walker = sim_->walkers.find(id);
    if (walker == nullptr) return {};
    const CellGeometry& cells = walker->fit->stage->cells();
    const Position feet = walker->actor.at.position;
    Things near;
    list_things(*sim_, walker->actor.at.map, box_around(feet, cells.size() * (walker->fit->body.span() + 2)), near);
    std::erase_if(near.placeables, [&](PlaceableId each) {
        return !placeable(each)->usable() ||
               !within_reach(walker->fit->stage->landscape(), walker->fit->body, feet, placeable(each)->base);
    });
    if (near.placeables.empty()) return {};
    return std::ranges::min(near.placeables, {},
                            [&](PlaceableId each) { return length(placeable(each)->base.centre() - feet); });
}

}  // namespace tw
