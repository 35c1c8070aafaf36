#include "scenery.hpp"

#include <algorithm>
#include <utility>

namespace tw {

void Scenery::update(const World& world, const Camera& camera) {
    const LevelSet& levels = world.levels();
    if (!pictures_) pictures_.emplace(levels.files());
    const bool more_were_read = std::exchange(levels_seen_, levels.size()) != levels.size() && !neighbours_.empty();
    if (centred_on_ != camera.map() || more_were_read) find_neighbours(levels, camera.map());

    shown_.clear();
    edited_.clear();
    error_.reset();
    // The cache draws whole patches, which may end beyond the screen.
    constexpr double largest_patch = 64;
    const WorldRect near = camera.viewport().visible().grown(reach + largest_patch / camera.viewport().zoom);
    for (std::size_t i = 0; i < neighbours_.size(); ++i) {
        if (neighbours_[i].area.overlaps(near)) show(world, neighbours_[i].key, neighbours_[i].area.corner(), i);
    }
    home_ = &show(world, camera.map(), {}, neighbours_.size());
}

void Scenery::forget() {
    Scenery fresh;
    fresh.settings_ = std::move(settings_);
    fresh.revision_ = revision_ + 1;
    *this = std::move(fresh);
}

LayerSetting Scenery::setting(std::string_view layer_name) const {
    const auto found = settings_.find(layer_name);
    return found == settings_.end() ? LayerSetting{} : found->second;
}

void Scenery::set(std::string_view layer_name, const LayerSetting& wanted) {
    if (wanted == setting(layer_name)) return;
    settings_.insert_or_assign(std::string(layer_name), wanted);
    ++revision_;
}

void Scenery::find_neighbours(const LevelSet& levels, MapId map) {
    centred_on_ = map;
    ++revision_;
    std::map<std::filesystem::path, MapId> read;
    for (std::uint32_t id = 0; levels.has_seams(map) && id < levels.size(); ++id) {
        read.emplace(identity_of(levels[MapId{id}].map().file), MapId{id});
    }
    neighbours_.clear();
    for (const JoinedMap& joined : maps_joined_to(levels, map)) {
        const auto found = read.find(identity_of(joined.file));
        neighbours_.push_back({found == read.end() ? Key(joined.file) : Key(found->second), joined.area});
        if (found != read.end()) known_.erase(joined.file);
    }
    known_.erase(levels[map].map().file);
}

ShownMap& Scenery::show(const World& world, const Key& key, WorldPoint offset, std::size_t order) {
    const auto [entry, is_new] = known_.try_emplace(key);
    ShownMap& shown = entry->second;
    if (is_new) open(world.levels(), key, shown);
    if (shown.level == nullptr) return shown;
    shown.offset = offset;
    shown.order = static_cast<std::uint32_t>(order);
    const bool started = shown.id && world.has_started(*shown.id);
    if (std::exchange(shown.started, started) != started && !is_new) ++revision_;
    catch_up(shown);
    if (std::exchange(shown.revision, revision_) != revision_) {
        shown.opacities.resize(shown.level->map().layers.size());
        for (std::size_t i = 0; i < shown.opacities.size(); ++i) shown.opacities[i] = opacity_of(*shown.level, i);
    }
    if (shown.painter) {
        shown_.push_back(&shown);
    } else {
        error_ = shown.painter.error();
    }
    return shown;
}

// The view reads a neighbour for itself, because having the world do so would change the ids of its maps.
// One that cannot be read is no neighbour, here as in the world.
void Scenery::open(const LevelSet& levels, const Key& key, ShownMap& shown) {
    if (const auto* id = std::get_if<MapId>(&key)) {
        shown.id = *id;
        shown.level = &levels[*id];
    } else {
        if (!loader_) loader_.emplace(LoadOptions{.files = levels.files()});
        const LevelOptions options{.rules = std::make_shared<const Rules>(levels.rules()), .files = levels.files()};
        Result<std::unique_ptr<Level>> level =
            loader_->load_map(std::get<std::filesystem::path>(key)).and_then([&](Map map) {
                return Level::create(std::move(map), options);
            });
        if (!level) return;
        shown.own_level = std::move(*level);
        shown.level = shown.own_level.get();
    }
    shown.painter = MapPainter::create(shown.level->map(), *pictures_);
    shown.edits_seen = shown.level->tile_edit_count();
}

void Scenery::catch_up(ShownMap& shown) {
    const Level& level = *shown.level;
    const auto edits = level.tile_edits_since(std::exchange(shown.edits_seen, level.tile_edit_count()));
    if (edits && edits->empty()) return;
    if (!edits || !shown.painter) {
        shown.painter = MapPainter::create(level.map(), *pictures_);
        ++revision_;
        return;
    }
    for (const TileEdit& edit : *edits) {
        const Layer& layer = level.map().layers[edit.layer];
        if (const Result<> seen = shown.painter->cell_changed(layer, edit.cell); !seen) {
            shown.painter = fail(seen.error());
            ++revision_;
            return;
        }
        const WorldRect cell = level.map().projection.box(edit.cell).moved(level.map().style_of(layer).offset);
        edited_.push_back(shown.painter->reach_of(layer, edit.cell).united(cell).moved(shown.offset));
    }
}

double Scenery::opacity_of(const Level& level, std::size_t layer) const {
    bool shown = true;
    bool asked_for = false;
    double opacity = 1;
    for (std::optional<std::size_t> at = layer; at;) {
        const Layer& each = level.map().layers[*at];
        const LayerSetting asked = setting(each.name);
        shown = shown && asked.shown.value_or(each.style.visible);
        asked_for = asked_for || (asked.shown && *at == layer);
        opacity *= asked.opacity;
        at = each.parent < at ? each.parent : std::nullopt;
    }
    return shown && (asked_for || level.layer_roles().roles[layer] != LayerRole::collision) ? opacity : 0;
}

}  // namespace tw
