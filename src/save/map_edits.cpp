#include "map_edits.hpp"

#include "command_fields.hpp"
#include "simulation.hpp"

namespace tw::wire {

void fields(auto& archive, Design& design) { archive(design.role, design.placeable, design.character); }

namespace {

Design design_of(const Simulation& sim, MapId map, const LevelObject& object) {
    Blueprint blueprint = blueprint_of(sim, map, object);
    Design design{object.role, std::move(blueprint.placeable)};
    if (object.role == ObjectRole::character) design.character = std::move(blueprint.actor);
    return design;
}

std::string kind_name(const std::shared_ptr<const Kind>& kind) { return kind ? kind->name() : ""; }

bool same_sort(const Design& was, const LevelObject& now) {
    return was.role == now.role && was.placeable.object.class_name == now.object->class_name &&
           kind_name(was.placeable.kind) == kind_name(now.kind);
}

template <class Value>
void follow(Value& value, const Value& was, const Value& now) {
    if (value == was) value = now;
}

void follow(Properties& properties, const Properties& was, const Properties& now) {
    std::vector<Property> merged(now.begin(), now.end());
    // One that the factory took away stays away.
    std::erase_if(merged,
                  [&](const Property& each) { return was.contains(each.name) && !properties.contains(each.name); });
    for (const Property& each : properties) {
        const PropertyValue* designed = was.find(each.name);
        if (designed == nullptr || !(*designed == each.value)) merged.push_back(each);
    }
    properties = Properties(std::move(merged));
}

template <class... Members>
void follow_members(Object& object, const Object& was, const Object& now, Members... members) {
    (follow(object.*members, was.*members, now.*members), ...);
}

const std::vector<Cell>* stops_of(const Order& order) {
    const auto* patrol = std::get_if<Patrol>(&order);
    return patrol != nullptr ? &patrol->stops : nullptr;
}

bool same_patrol(const Order& a, const Order& b) {
    return a.index() == b.index() && (stops_of(a) == nullptr || *stops_of(a) == *stops_of(b));
}

void write_tileset(Writer& writer, const Tileset& tileset) {
    writer(tileset.tile_size.width, tileset.tile_size.height, tileset.offset,
           static_cast<int>(tileset.object_alignment));
    for (const Tile& tile : tileset.tiles) {
        writer(tile.id, tile.class_name, tile.collision, tile.properties);
        for (const Frame& frame : tile.animation) writer(frame.milliseconds);
    }
}

}  // namespace

std::uint64_t fingerprint_of(const LevelSet& levels, MapId map) {
    const Level& level = levels[map];
    const Projection& grid = level.map().projection;
    Writer writer(&levels);
    enter_map(writer, map);
    writer(level.digest(), level.landscape().terrain_names(), levels.origin_of(map));
    writer(static_cast<int>(grid.orientation), static_cast<int>(grid.stagger_axis),
           static_cast<int>(grid.stagger_index), level.cells().size(), grid.hex_side, grid.skew_x, grid.skew_y);
    for (const LevelObject& each : level.objects()) writer(*each.object, each.role, each.feet, each.flat, each.kind);
    for (const Warp& warp : level.warps())
        writer(warp.destination.map, warp.destination.cell, warp.destination.object, warp.direction, warp.cells);
    for (const MapTileset& each : level.map().tilesets) write_tileset(writer, *each.tileset);
    return hash_of(writer.bytes());
}

std::string write_designs(const Simulation& sim, MapId map) {
    Writer writer(&sim.levels());
    for (const LevelObject& object : sim.levels()[map].objects()) writer(design_of(sim, map, object));
    return writer.take_bytes();
}

bool MapEdits::add(Simulation& sim, MapId map, std::string_view designs) {
    auto& known = by_map_[map];
    Reader reader(designs, &sim.levels());
    while (!reader.rest().empty()) {
        auto was = reader.take<Design>();
        const LevelObject* now = was.placeable.source;
        if (now != nullptr && was.placeable.map == map && same_sort(was, *now)) known.emplace(now, std::move(was));
    }
    return reader.ok();
}

bool MapEdits::knew(MapId map, const LevelObject* object) const {
    return object != nullptr && (!changed(map) || by_map_.at(map).contains(object));
}

void MapEdits::update(const Simulation& sim, PlaceableDef& placeable) const {
    if (!changed(placeable.map)) return;
    const PlaceableDef& was = by_map_.at(placeable.map).at(placeable.source).placeable;
    const PlaceableDef now = blueprint_of(sim, placeable.map, *placeable.source).placeable;
    follow_members(placeable.object, was.object, now.object, &Object::name, &Object::shape, &Object::position,
                   &Object::width, &Object::height, &Object::rotation, &Object::opacity, &Object::visible,
                   &Object::tile, &Object::points, &Object::text, &Object::properties);
    if (kind_name(placeable.kind) == kind_name(was.kind)) placeable.kind = now.kind;
    follow(placeable.state, was.state, now.state);
    follow(placeable.flat, was.flat, now.flat);
}

void MapEdits::update(Simulation& sim, MapId map, const LevelObject& object, ActorId actor) const {
    if (!changed(map) || !sim.walkers.contains(actor)) return;
    const std::optional<ActorDef>& was = by_map_.at(map).at(&object).character;
    if (!was) return;
    const ActorDef now = blueprint_of(sim, map, object).actor;
    Actor& character = sim.walkers[actor.index].actor;
    follow(character.name, was->name, now.name);
    follow(character.properties, was->properties, now.properties);
    if (character.at.map != map || !same_patrol(character.order, was->order)) return;
    if (now.at != was->at) perform(sim, command::Teleport{actor, now.at});
    if (!same_patrol(now.order, was->order)) perform(sim, command::GiveOrder{actor, now.order});
}

void MapEdits::update_hero(const ActorDef& now, Actor& actor, Build& build) const {
    if (!former_hero_ || actor.name != former_hero_->name) return;
    const auto look_of = [](const std::shared_ptr<const Kind>& kind) {
        return std::pair(kind_name(kind), kind ? identity_of(kind->tileset().file) : "");
    };
    if (look_of(actor.look) == look_of(former_hero_->look)) actor.look = now.look;
    const Build before = build;
    follow(build.mover, former_hero_->mover, now.mover);
    follow(build.speed, former_hero_->speed, now.speed);
    if (build != before) actor.route = {};
}

}  // namespace tw::wire
