#include <algorithm>

#include <tilewalk/base/text.hpp>
#include <tilewalk/level/level.hpp>

#include "ground_reader.hpp"

namespace tw {
namespace {

std::filesystem::path cost_image_of(const Map& map, const Rules& rules) {
    const Property* property = rules.cost.image.find_in(map.properties);
    if (property == nullptr) return {};
    if (const auto file = property->value.as<std::filesystem::path>()) return *file;
    return file_named(property->value.as<std::string>().value_or(""), map.file.parent_path());
}

/// Counts cells by the address of their rule's text, which is much faster than comparing the text.
class CellTally {
public:
    void add(std::string_view rule) {
        if (rule.empty()) return;
        if (last_ == nullptr || last_->first.data() != rule.data()) last_ = &counts_[rule.data()];
        last_->first = rule;
        ++last_->second;
    }
    [[nodiscard]] std::map<std::string_view, std::int64_t> by_rule() const {
        std::map<std::string_view, std::int64_t> sums;
        for (const auto& [address, count] : counts_) sums[count.first] += count.second;
        return sums;
    }

private:
    std::unordered_map<const char*, std::pair<std::string_view, std::int64_t>> counts_;
    std::pair<std::string_view, std::int64_t>* last_ = nullptr;
};

}  // namespace

Level::Level(Map map, std::shared_ptr<const Rules> rules)
    : map_(std::move(map)),
      rules_(std::move(rules)),
      warnings_(map_.warnings),
      roles_(assign_roles(map_, *rules_)),
      reader_(std::make_unique<GroundReader>(map_, *rules_, roles_, warnings_)),
      landscape_(map_, reader_->terrain_names()) {
    for (const Layer& layer : map_.layers) {
        if (!map_.infinite || !layer.tiles()) continue;
        for (const TileLayer::Block& block : layer.tiles()->blocks(layer.tiles()->bounds()))
            landscape_.set_block(block.area.corner(), true);
    }
    for (const MapTileset& used : map_.tilesets) {
        for (auto& kind : Kind::all_in(used.tileset, *rules_, warnings_)) kinds_.push_back(std::move(kind));
    }
}

Level::~Level() = default;

Result<std::unique_ptr<Level>> Level::create(Map map, const LevelOptions& options) {
    std::unique_ptr<Level> level(new Level(std::move(map), options.rules));
    const std::filesystem::path& cost_image = level->cost_image_ =
        options.cost_image.empty() ? cost_image_of(level->map_, *options.rules) : options.cost_image;
    if (!cost_image.empty()) {
        Result<Image> image = load_image(cost_image, *options.files);
        if (!image) return fail(image.error());
        level->reader_->use_cost_image(std::move(*image), level->landscape_.bounds());
    }
    level->read_objects();
    level->index_objects();
    level->read_cells();
    level->give_warps_cells();
    level->read_start();
    level->check_patrols();
    level->take_digest();
    return level;
}

void Level::read_cells() {
    CellTally solids;
    CellTally costs;
    std::int64_t shaped = 0;
    std::int64_t sided = 0;
    Reading reading;
    for (const CellRect& part : landscape_.parts_of(landscape_.bounds())) {
        for_each_cell(part, [&](Cell cell) {
            reader_->read(cell, reading);
            landscape_.set(cell, reading.ground);
            for (auto& [layer, footprint] : reading.footprints)
                landscape_.set({.layer = layer, .cell = cell}, footprint);
            if (reading.ground.solid) solids.add(reading.solidity.rule);
            if (!reading.ground.solid) costs.add(reading.cost.rule);
            shaped += reading.footprints.empty() ? 0 : 1;
            sided += reading.ground.has_closed_side() ? 1 : 0;
        });
    }
    for (const auto& [rule, count] : solids.by_rule()) note_match("solid", rule, "cell", count);
    for (const auto& [rule, count] : costs.by_rule()) note_match("cost", rule, "cell", count);
    note_match("solid", tile_shapes_rule, "cell", shaped);
    note_match("solid", "closed sides", "cell", sided);
}

void Level::give_warps_cells() {
    for (Warp& warp : warps_) {
        const LevelObject& source = objects_[warp.object];
        if (source.area) warp.cells = landscape_.cells_in(*source.area);
        const bool none_open = std::ranges::all_of(warp.cells, [&](Cell cell) { return landscape_.at(cell).solid; });
        const Cell middle = cells().cell_at(source.area ? source.area->bounds().centre() : source.feet);
        if (none_open && std::ranges::count(warp.cells, middle) == 0) warp.cells.push_back(middle);
        if (none_open && landscape_.at(middle).solid) {
            warnings_.push_back({describe(*source.object) + " lies on solid cells, so nobody can enter it", map_.file});
        }
        for (const Cell cell : warp.cells)
            warps_by_cell_[cell].push_back(static_cast<std::size_t>(&warp - warps_.data()));
    }
}

std::span<const std::size_t> Level::warps_in(Cell cell) const {
    const auto found = warps_by_cell_.find(cell);
    return found == warps_by_cell_.end() ? std::span<const std::size_t>{} : found->second;
}

const Warp* Level::warp_at(Cell cell, const Mover& mover, Position movement) const {
    for (const std::size_t index : warps_in(cell)) {
        const Warp& warp = warps_[index];
        if (warp.works_for(mover) && (!warp.direction || heads(cells().as_drawn(movement), *warp.direction)))
            return &warp;
    }
    return nullptr;
}

void Level::read_start() {
    const auto object = std::ranges::find(objects_, ObjectRole::start, &LevelObject::role);
    if (object != objects_.end()) {
        marked_start_ = object->standing_point();
        return;
    }
    for (const Layer& layer : map_.layers) {
        if (!layer.tiles() || !rules_->start.layers.match(layer.name)) continue;
        layer.tiles()->for_each(
            [&](Cell cell, TileRef) { marked_start_ = marked_start_.value_or(cells().centre(cell)); });
        if (marked_start_) return note_match("start", "a start layer", "cell");
    }
}

void Level::note_match(std::string_view meaning, std::string_view rule, std::string_view unit, std::int64_t count) {
    if (count == 0) return;
    for (RuleMatch& match : matches_) {
        if (match.meaning != meaning || match.rule != rule || match.unit != unit) continue;
        match.count += count;
        return;
    }
    matches_.push_back({std::string(meaning), std::string(rule), count, std::string(unit)});
}

void Level::index_objects() {
    for (const LevelObject& each : objects_) objects_by_id_.try_emplace(each.object->id, &each);
    for (const auto field : {&Object::name, &Object::class_name}) {
        for (const LevelObject& each : objects_) objects_by_name_.try_emplace(plain_name(each.object->*field), &each);
    }
    objects_by_name_.erase("");
}

const LevelObject* Level::find_object(std::string_view name_or_class) const {
    const auto found = objects_by_name_.find(plain_name(name_or_class));
    return found == objects_by_name_.end() ? nullptr : found->second;
}

const LevelObject* Level::find_object(const PropertyValue& reference) const {
    if (const LevelObject* named = find_object(reference.as<std::string>().value_or(""))) return named;
    const int id = reference.as<ObjectRef>().value_or(ObjectRef{reference.as<int>().value_or(0)}).id;
    return id == 0 ? nullptr : find_object(id);
}

const LevelObject* Level::find_object(int id) const {
    const auto found = objects_by_id_.find(id);
    return found == objects_by_id_.end() ? nullptr : found->second;
}

}  // namespace tw
