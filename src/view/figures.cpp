#include "figures.hpp"

#include <cmath>

#include <tilewalk/tiled/load.hpp>

namespace tw {

std::shared_ptr<MemoryFiles> hero_files();

namespace {

/// The built-in hero is drawn for cells of this side, and is scaled to suit others.
constexpr double hero_cell_side = 16;

double hero_scale(const Projection& projection) {
    const double scale = std::min(projection.tile_size.width, projection.tile_size.height) / hero_cell_side;
    return scale >= 1 ? std::floor(scale) : scale > 0.5 ? 1 : 0.5;
}

}  // namespace

MapPoint feet_between_ticks(const World& world, const Actor& actor) {
    const MapPoint now = to_map_point(actor.at.position);
    const MapPoint before = actor.moved_at == world.tick() ? to_map_point(actor.previous_feet) : now;
    return before + (now - before) * world.tick_fraction();
}

Result<> Figures::load_hero() {
    if (hero_) return {};
    const std::shared_ptr<const FileSource> files = hero_files();
    hero_pictures_ = Pictures(files);
    return MapLoader({.files = files, .find_project = false})
        .load_tileset("hero.tsx")
        .and_then([](const auto& tileset) { return Kind::find_in(tileset); })
        .transform([&](std::shared_ptr<const Kind> kind) { hero_ = std::move(kind); });
}

Result<Figures::Sheet> Figures::cut_sheet(const std::shared_ptr<const Kind>& kind) {
    Sheet sheet{kind};
    for (const State& state : kind->states()) {
        sheet.tiles.try_emplace(state.tile->id);
        for (const Frame& frame : state.tile->animation) sheet.tiles.try_emplace(frame.tile);
    }
    for (auto& [id, sprite] : sheet.tiles) {
        const Result<Sprite> found = (kind == hero_ ? hero_pictures_ : pictures_).tile(kind->tileset(), id);
        if (!found) return fail(found.error());
        sprite = *found;
    }
    return sheet;
}

Result<const Sprite*> Figures::sprite_of(const std::shared_ptr<const Kind>& kind, int tile) {
    Sheet& sheet = sheets_[kind.get()];
    // A new kind may have been given the address of a dead one.
    if (sheet.kind.expired()) {
        Result<Sheet> cut = cut_sheet(kind);
        if (!cut) return fail(cut.error());
        sheet = std::move(*cut);
    }
    return &sheet.tiles[tile];
}

Result<Figure> Figures::of(const Drawing& drawing, const Projection& projection, const Actor& actor, WorldPoint feet) {
    if (const Result<> ready = actor.look ? Result<>{} : load_hero(); !ready) return fail(ready.error());
    const std::shared_ptr<const Kind>& look = actor.look ? actor.look : hero_;
    const State& state = look->states()[actor.own_state.value_or(look->state_for(actor.gait, actor.facing))];
    // A sheet with no standing states lends its walking ones, which must not tread on the spot.
    const bool frozen = !actor.own_state && actor.gait == Gait::stand && state.pose && state.pose->gait != Gait::stand;
    const int tile = state.tile->frame_at(frozen ? 0 : drawing.milliseconds_since(actor.animation_began));

    return sprite_of(look, tile).transform([&](const Sprite* sprite) {
        const double scale = actor.look ? 1 : hero_scale(projection);
        const double width = sprite->area.width * scale;
        const double height = sprite->area.height * scale;
        const WorldPoint base = feet + look->tileset().offset * scale;
        return Figure{*sprite, {base - WorldPoint{std::floor(width / 2), height}, {width, 0}, {0, height}}};
    });
}

Result<Figure> Figures::of(const Drawing& drawing, const Projection& projection, const Placeable& placeable) {
    const State& state = placeable.kind->states()[placeable.state];
    std::int64_t time = drawing.milliseconds_since(placeable.state_began);
    // One that is waiting to change state holds its last frame.
    if (state.next) time = std::clamp<std::int64_t>(time, 0, std::max<std::int64_t>(0, state.milliseconds - 1));
    return sprite_of(placeable.kind, state.tile->frame_at(time)).transform([&](const Sprite* sprite) {
        return Figure{*sprite, placeable.kind->placement(projection, placeable.object, placeable.state)};
    });
}

}  // namespace tw
