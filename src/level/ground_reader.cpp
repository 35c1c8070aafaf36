#include "ground_reader.hpp"

#include <algorithm>
#include <format>

#include <tilewalk/level/cost_image.hpp>

#include "shapes.hpp"

namespace tw {

/// What the layers above the one being read have settled.
struct GroundReader::Progress {
    bool solidity = false;
    bool opened = false;
    bool terrain = false;
    std::optional<std::size_t> cost_layer;
};

GroundReader::GroundReader(const Map& map, const Rules& rules, const LayerRoles& roles, std::vector<Error>& warnings)
    : map_(map), rules_(rules), cells_(map.projection) {
    for (const MapTileset& used : map.tilesets) {
        for (const Tile& tile : used.tileset->tiles) {
            Traits traits = read_traits(tile.properties, rules);
            note_traits(traits, std::format("tile {} of \"{}\"", tile.id, used.tileset->name),
                        used.tileset->file.empty() ? map.file : used.tileset->file, warnings);
            traits.has_shapes = rules.solid.tile_shapes && !tile.collision.empty();
            if (traits.says_anything()) tile_traits_.emplace(&tile, std::move(traits));
        }
    }
    for (std::size_t i = map.layers.size(); i-- > 0;) {
        const Layer& layer = map.layers[i];
        const bool all_solid = roles.roles[i] == LayerRole::collision;
        const bool counts = rules.solid.hidden_layers || map.style_of(layer).visible;
        if (!layer.tiles() || (!all_solid && !counts)) continue;
        Traits traits = read_traits(map, layer, rules);
        note_traits(traits, std::format("layer \"{}\"", layer.name), map.file, warnings);
        if (!all_solid && !traits.says_anything() && tile_traits_.empty()) continue;
        const bool covers = roles.roles[i] == LayerRole::above || has_parallax(map, layer);
        layers_.push_back({i, &layer, std::move(traits), all_solid, covers && !all_solid});
    }
}

void GroundReader::note_traits(const Traits& traits, const std::string& whose, const std::filesystem::path& file,
                               std::vector<Error>& warnings) {
    for (const std::string& fault : traits.faults) warnings.push_back({std::format("{}: {}", whose, fault), file});
    if (std::ranges::find(terrain_names_, traits.terrain) != terrain_names_.end()) return;
    if (terrain_names_.size() <= UINT16_MAX) terrain_names_.push_back(traits.terrain);
}

void GroundReader::use_cost_image(Image image, CellRect area) {
    cost_image_ = std::move(image);
    cost_image_area_ = area;
}

void GroundReader::add_cost_area(const std::vector<Cell>& cells, std::size_t layer, const Object& object,
                                 const Traits& traits) {
    cost_areas_.push_back({layer, &object, traits});
    for (const Cell cell : cells) cost_area_at_[cell] = static_cast<std::uint32_t>(cost_areas_.size());
}

const Traits& GroundReader::traits_of(TileRef tile) {
    constexpr std::size_t most_remembered = 1 << 20;
    const auto gid = static_cast<std::size_t>(tile.gid());
    if (gid < traits_by_gid_.size() && traits_by_gid_[gid]) return *traits_by_gid_[gid];

    const std::optional<TileInSet> found = map_.find_tile(tile);
    const auto known = tile_traits_.find(found ? found->tile : nullptr);
    const Traits& traits = known == tile_traits_.end() ? no_traits_ : known->second;
    if (gid < most_remembered) {
        traits_by_gid_.resize(std::max(traits_by_gid_.size(), gid + 1));
        traits_by_gid_[gid] = &traits;
    }
    return traits;
}

const GroundReader::TileFootprint& GroundReader::footprint_of(TileRef tile) {
    const Flip flip = tile.flip();
    const auto [entry, is_new] =
        footprints_.try_emplace({tile.gid(), flip.horizontal, flip.vertical, flip.diagonal, flip.turn_120});
    if (!is_new) return entry->second;

    const TileInSet found = *map_.find_tile(tile);
    const Size size = declared_size(*found.tileset, found.id);
    Placement placement = place_tile(map_.projection, {*found.tileset, size, size, flip});
    placement.corner += map_.projection.tile_anchor({0, 0});
    std::vector<Shape> shapes = collision_shapes(map_.projection, *found.tileset, *found.tile, placement, rules_);
    const bool fills_cell = shapes.size() == 1 && shapes.front() == cells_.shape({0, 0});
    return entry->second = {Footprint::of(std::move(shapes)), fills_cell};
}

void GroundReader::read_solidity(Cell cell, const LayerFacts& facts, TileRef tile, Reading& reading,
                                 Progress& progress) {
    const Traits& own = traits_of(tile);
    const Traits& speaker = own.solidity != Solidity::unsaid ? own : facts.traits;
    Solidity said = facts.all_solid ? Solidity::solid : speaker.solidity;
    std::string_view rule = facts.all_solid ? collision_layer_rule : speaker.solid_rule;

    const bool shapes_count = said == Solidity::solid || (!facts.covers && said != Solidity::harmless);
    if (own.has_shapes && shapes_count && !footprint_of(tile).footprint.empty()) {
        const auto& [footprint, fills_cell] = footprint_of(tile);
        if (fills_cell && said != Solidity::walkable) {
            if (said != Solidity::solid) rule = tile_shapes_rule;
            said = Solidity::solid;
        } else if (!fills_cell) {
            reading.footprints.emplace_back(facts.index,
                                            Footprint{footprint.shapes, cells_.centre(cell) - cells_.centre({0, 0})});
            // The shapes say which part is solid. What lies under the rest of the tile still counts.
            if (said == Solidity::solid) said = Solidity::unsaid;
        }
    }
    if (said == Solidity::unsaid || (facts.covers && said != Solidity::solid && !own.sided)) return;
    progress.opened = said != Solidity::solid;
    if (progress.solidity) return;
    progress.solidity = true;
    reading.ground.solid = said == Solidity::solid;
    reading.ground.no_entry = own.no_entry & all_sides;
    reading.ground.no_exit = own.no_exit & all_sides;
    reading.solidity = {rule, facts.layer, tile};
}

void GroundReader::read_tile(Cell cell, const LayerFacts& facts, TileRef tile, Reading& reading, Progress& progress) {
    const Traits& own = traits_of(tile);
    if (&own == &no_traits_ && !facts.all_solid && !facts.traits.says_anything()) return;

    if (const Traits& priced = own.cost ? own : facts.traits; priced.cost && !progress.cost_layer) {
        progress.cost_layer = facts.index;
        reading.ground.cost = *priced.cost;
        reading.cost = {priced.cost_rule, facts.layer, tile};
    }
    // A rock or a bridge hides the water under it from a swimmer.
    const std::string& terrain = own.terrain.empty() ? facts.traits.terrain : own.terrain;
    const bool hidden = progress.solidity && reading.solidity.rule != collision_layer_rule;
    if (!terrain.empty() && !progress.terrain && !hidden) {
        progress.terrain = true;
        const auto index = std::ranges::find(terrain_names_, terrain) - terrain_names_.begin();
        reading.ground.terrain = static_cast<std::uint16_t>(index);
    }
    if (!progress.opened) read_solidity(cell, facts, tile, reading, progress);
}

void GroundReader::read_cost_image(Cell cell, Reading& reading) const {
    const auto at_centre = [](std::int64_t index, std::int64_t cells, std::int64_t pixels) {
        return static_cast<int>((2 * index + 1) * pixels / (2 * cells));
    };
    const Cell local = cell - cost_image_area_.corner();
    const std::optional<int> cost =
        cost_of_pixel(cost_image_.at({at_centre(local.x, cost_image_area_.width, cost_image_.size().width),
                                      at_centre(local.y, cost_image_area_.height, cost_image_.size().height)}));
    if (cost) {
        reading.ground.cost = *cost * cost_units;
        reading.cost = {cost_image_rule};
    } else if (!reading.ground.solid) {
        reading.ground.solid = true;
        reading.solidity = {cost_image_rule};
    }
}

void GroundReader::read(Cell cell, Reading& reading) {
    reading.ground = {.solid = false};
    reading.solidity = reading.cost = {};
    reading.footprints.clear();

    Progress progress;
    for (const LayerFacts& facts : layers_) {
        const TileRef tile = facts.layer->tiles()->at(cell);
        if (!tile.empty()) read_tile(cell, facts, tile, reading, progress);
    }
    if (const std::uint32_t number = cost_areas_.empty() ? 0 : cost_area_at_.at(cell); number != 0) {
        const CostArea& area = cost_areas_[number - 1];
        if (area.layer >= progress.cost_layer) {
            reading.ground.cost = *area.traits.cost;
            reading.cost = {area.traits.cost_rule, &map_.layers[area.layer], {}, area.object};
        }
    }
    if (cost_image_area_.contains(cell)) read_cost_image(cell, reading);
}

}  // namespace tw
