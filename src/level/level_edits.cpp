#include <algorithm>
#include <format>

#include <tilewalk/level/level.hpp>

#include "ground_reader.hpp"

namespace tw {
namespace {

constexpr std::string_view program_rule = "the program";
constexpr std::size_t tile_edits_remembered = 1 << 14;

bool block_has_tile(const Map& map, const CellRect& block) {
    return std::ranges::any_of(map.layers, [&](const Layer& layer) {
        bool found = false;
        if (layer.tiles()) for_each_cell(block, [&](Cell cell) { found = found || !layer.tiles()->at(cell).empty(); });
        return found;
    });
}

auto outside(Cell cell, const Map& map) {
    return fail(std::format("cell {},{} is outside the map", cell.x, cell.y), map.file);
}

}  // namespace

void Level::read_cell(Cell cell, Reading& reading) const {
    if (!landscape_.holds(cell)) {
        reading = {.solidity = {"being outside the map"}};
        return;
    }
    reader_->read(cell, reading);
    const auto found = overrules_.find(cell);
    if (found == overrules_.end()) return;
    if (const auto cost = found->second.cost) {
        reading.ground.cost = *cost;
        reading.cost = {program_rule};
    }
    if (const auto solid = found->second.solid) {
        reading.ground = {.cost = reading.ground.cost, .solid = *solid};
        reading.solidity = {program_rule};
        reading.footprints.clear();
    }
}

void Level::reread(Cell cell) {
    Reading reading;
    read_cell(cell, reading);
    const Ground before = landscape_.at(cell);
    landscape_.set(cell, reading.ground);
    if (landscape_.at(cell) != before) note_change({cell.x, cell.y, 1, 1});
    for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
        const auto own = std::ranges::find(reading.footprints, layer, &std::pair<std::size_t, Footprint>::first);
        note_change(landscape_.set({.layer = layer, .cell = cell},
                                   own == reading.footprints.end() ? Footprint{} : own->second));
    }
}

void Level::note_change(const CellRect& area) {
    if (area.empty()) return;
    ++revision_;
    changes_.push_back(area);
}

Receipt<> Level::set_tile(std::size_t layer, Cell cell, TileRef tile) {
    TileLayer* tiles = layer < map_.layers.size() ? map_.layers[layer].tiles() : nullptr;
    if (tiles == nullptr) return fail(std::format("layer {} is not a tile layer", layer), map_.file);
    if (!tile.empty() && !map_.find_tile(tile))
        return fail(std::format("tile {} is in no tileset", tile.gid()), map_.file);
    const TileRef before = tiles->at(cell);
    if (!tiles->set(cell, tile)) return outside(cell, map_);
    if (replaced_tiles_.try_emplace({layer, cell}, before).first->second == tile) replaced_tiles_.erase({layer, cell});
    if (recent_tile_edits_.size() == 2 * tile_edits_remembered) {
        recent_tile_edits_.erase(recent_tile_edits_.begin(), recent_tile_edits_.begin() + tile_edits_remembered);
    }
    recent_tile_edits_.push_back({layer, cell});
    ++tile_edit_count_;

    const Cell corner = block_corner(cell);
    const CellRect block{corner.x, corner.y, TileLayer::block_side, TileLayer::block_side};
    const bool held = !map_.infinite || !tile.empty() || block_has_tile(map_, block);
    if (!map_.infinite || held == landscape_.holds(cell)) {
        reread(cell);
    } else {
        landscape_.set_block(corner, held);
        for_each_cell(block, [&](Cell each) {
            overrules_.erase(each);
            reread(each);
        });
    }
    return {};
}

Map Level::unedited_map() const {
    Map map = map_;
    for (const auto& [edit, tile] : replaced_tiles_) map.layers[edit.layer].tiles()->set(edit.cell, tile);
    return map;
}

std::optional<std::span<const TileEdit>> Level::tile_edits_since(std::uint64_t count) const {
    if (tile_edit_count_ - count > recent_tile_edits_.size()) return std::nullopt;
    return std::span(recent_tile_edits_).last(tile_edit_count_ - count);
}

template <class Value>
Result<> Level::overrule(Cell cell, std::optional<Value> Overrule::* member, std::optional<Value> value) {
    if (!landscape_.holds(cell)) return outside(cell, map_);
    Overrule& entry = overrules_[cell];
    entry.*member = value;
    if (!entry.solid && !entry.cost) overrules_.erase(cell);
    reread(cell);
    return {};
}

Receipt<> Level::set_cost(Cell cell, std::optional<double> cost) {
    const Result<std::uint32_t> units = Cost::from(cost.value_or(1)).transform(&Cost::units);
    if (!units) return fail(units.error());
    return overrule(cell, &Overrule::cost, cost ? std::optional(*units) : std::nullopt);
}

Receipt<> Level::set_solid(Cell cell, std::optional<bool> solid) { return overrule(cell, &Overrule::solid, solid); }

Receipt<> Level::set_warp_users(std::size_t object, std::optional<std::vector<std::string>> users) {
    const auto warp = std::ranges::find(warps_, object, &Warp::object);
    if (warp == warps_.end()) return fail("that object is not a warp", map_.file);
    warp->users = std::move(users);
    CellRect area;
    for (const Cell cell : warp->cells) area = area.united({cell.x, cell.y, 1, 1});
    note_change(area);
    return {};
}

void Level::set_footprint(std::int64_t key, std::vector<Shape> shapes) {
    note_change(landscape_.set({.object = key}, Footprint::of(std::move(shapes))));
}

}  // namespace tw
