#include <algorithm>
#include <format>

#include <tilewalk/level/level.hpp>
#include <tilewalk/level/outline.hpp>

#include "ground_reader.hpp"
#include "shapes.hpp"

namespace tw {
namespace {

/// The same shape with each corner moved to the nearest corner of a cell.
Shape snapped(const Shape& shape, const CellGeometry& cells) {
    std::vector<Position> points = shape.points();
    for (Position& point : points) point = cells.box(cells.cell_at(point + scaled(cells.size(), 0.5))).corner();
    return shape.is_line() ? Shape::line(std::move(points)) : Shape::polygon(std::move(points));
}

/// The tile of a tile object, and where its picture lies.
struct Picture {
    TileInSet tile;
    Placement placement;
};

std::optional<Picture> picture_of(const Map& map, const Object& object) {
    const std::optional<TileInSet> found = map.find_tile(object.tile);
    if (!found) return std::nullopt;
    return Picture{*found, place_as_declared(map.projection, object, *found->tileset, found->id)};
}

void find_kind(LevelObject& entry, const std::vector<std::shared_ptr<const Kind>>& kinds, const Tile* tile) {
    for (const auto& kind : kinds) {
        const auto state = std::ranges::find(kind->states(), tile, &State::tile);
        if (state == kind->states().end()) continue;
        entry.kind = kind;
        entry.state = static_cast<std::size_t>(state - kind->states().begin());
    }
}

/// The rule that makes an object solid; empty if none does.
std::string solid_rule_for(const Object& object, const Traits& traits, LayerRole layer, const Rules& rules) {
    if (layer == LayerRole::collision) return std::string(collision_layer_rule);
    if (rules.solid.classes.match(object.class_name)) return std::format("class \"{}\"", object.class_name);
    return traits.solidity == Solidity::solid ? traits.solid_rule : "";
}

ObjectRole role_of(const LevelObject& entry, bool warp, bool solid, const Rules& rules) {
    const Object& object = *entry.object;
    if (warp) return ObjectRole::warp;
    if (rules.start.objects.match(object.class_name) || rules.start.objects.match(object.name))
        return ObjectRole::start;
    if (entry.kind) return entry.kind->is_character() ? ObjectRole::character : ObjectRole::placeable;
    if (solid) return ObjectRole::solid;
    const bool drawn = object.shape == ObjectShape::tile || object.shape == ObjectShape::text;
    const bool named = !object.name.empty() || !object.class_name.empty();
    return entry.area && !entry.area->is_line() && !drawn && named ? ObjectRole::trigger : ObjectRole::scenery;
}

std::string similar_name(const PropertyValue& typed, const std::vector<LevelObject>& objects) {
    std::vector<std::string_view> names;
    names.reserve(objects.size());
    for (const LevelObject& each : objects) names.emplace_back(each.object->name);
    return suggestion(typed.as<std::string>().value_or(""), names);
}

}  // namespace

std::string describe(const Object& object) {
    const std::string name = object.name.empty() ? "" : std::format("\"{}\" ", object.name);
    const std::string kind = object.class_name.empty() ? "" : object.class_name + " ";
    const std::string number = std::format("object {}", object.id);
    return name.empty() && kind.empty() ? number : std::format("{}{}({})", kind, name, number);
}

Object with_layer_offset(const Map& map, const LevelObject& entry) {
    Object object = *entry.object;
    const WorldPoint offset = map.style_of(map.layers[entry.layer]).offset;
    object.position = map.projection.to_map(map.projection.to_world(object.position) + offset);
    return object;
}

void Level::read_objects() {
    for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
        const ObjectLayer* content = map_.layers[layer].objects();
        if (content == nullptr) continue;
        const Traits traits = read_traits(map_, map_.layers[layer], *rules_);
        for (const Object& object : content->objects) read_object(object, layer, traits);
    }
}

void Level::read_object(const Object& object, std::size_t layer, const Traits& layer_traits) {
    const auto warn = [&](const std::string& fault) {
        warnings_.push_back({describe(object) + ": " + fault, map_.file});
    };
    Traits traits = read_traits(object.properties, *rules_);
    std::ranges::for_each(traits.faults, warn);
    traits.inherit(layer_traits);

    LevelObject entry{.object = &object, .layer = layer, .flat = traits.flat};
    const Object placed = with_layer_offset(map_, entry);
    const std::optional<Picture> picture = picture_of(map_, placed);
    if (picture) find_kind(entry, kinds_, picture->tile.tile);
    const Outline outline = outline_of(map_, placed);
    entry.area = outline.area;
    entry.feet = outline.feet;
    entry.base = base_of(*this, placed, entry.kind.get(), outline);
    if (traits.cost && entry.area) reader_->add_cost_area(landscape_.cells_in(*entry.area), layer, object, traits);

    const Result<std::optional<Warp>> warp = read_warp(object, map_.file.parent_path(), *rules_);
    if (!warp) warn("this is not taken as a warp: " + warp.error().cause);
    const std::string solid_rule = solid_rule_for(object, traits, roles_.roles[layer], *rules_);
    entry.role = role_of(entry, warp && *warp, !solid_rule.empty(), *rules_);
    if (entry.role == ObjectRole::warp) warps_.emplace_back(**warp).object = objects_.size();

    std::vector<Shape> shapes;
    if (entry.role == ObjectRole::start || entry.role == ObjectRole::character) {
        // An actor will stand here, and must not be inside its own picture's shapes.
    } else if (entry.kind) {
        shapes = entry.kind->footprint(map_.projection, placed, entry.state, *rules_);
    } else if (picture) {
        const bool covers = roles_.roles[layer] == LayerRole::above || has_parallax(map_, map_.layers[layer]);
        const Solidity said = !solid_rule.empty() ? Solidity::solid : covers ? Solidity::harmless : traits.solidity;
        shapes = tile_object_shapes(map_.projection, *picture->tile.tileset, picture->tile.tile, picture->placement,
                                    said, *rules_);
    } else if (entry.role == ObjectRole::solid && entry.area) {
        shapes = {rules_->solid.snap_objects && cells().boxes() ? snapped(*entry.area, cells()) : *entry.area};
    }
    if (!shapes.empty()) {
        entry.solid_rule = solid_rule.empty() ? tile_shapes_rule : solid_rule;
        note_match("solid", entry.solid_rule, "object");
    }
    landscape_.set({.object = static_cast<std::int64_t>(objects_.size())}, Footprint::of(std::move(shapes)));
    if (entry.role != ObjectRole::scenery && entry.role != ObjectRole::solid)
        note_match(to_string(entry.role), "", "object");
    objects_.push_back(std::move(entry));
}

const Shape* Level::patrol_line(const LevelObject& character) const {
    const Property* patrol = rules_->states.patrol.find_in(character.object->properties);
    const LevelObject* line = patrol != nullptr ? find_object(patrol->value) : nullptr;
    return line != nullptr && line->area ? &*line->area : nullptr;
}

void Level::check_patrols() {
    int hints_left = 20;  // Each looks at every object.
    for (const LevelObject& entry : objects_) {
        const Property* patrol =
            entry.role == ObjectRole::character ? rules_->states.patrol.find_in(entry.object->properties) : nullptr;
        if (patrol == nullptr || patrol->value.as<std::string>() == "" || patrol->value.as<ObjectRef>() == ObjectRef{})
            continue;
        if (patrol_line(entry) != nullptr) continue;
        const std::string hint = hints_left-- > 0 ? similar_name(patrol->value, objects_) : "";
        warnings_.push_back({describe(*entry.object) + ": its patrol names no line" + hint, map_.file});
    }
}

const char* to_string(ObjectRole role) {
    constexpr std::array names{"scenery", "solid", "start", "warp", "trigger", "placeable", "character"};
    return names[static_cast<std::size_t>(role)];
}

}  // namespace tw
