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

std::int64_t milliseconds_since(const World& world, std::int64_t tick) {
    const double ticks = static_cast<double>(world.tick() - tick) + world.tick_fraction();
    return static_cast<std::int64_t>(ticks * 1000 / world.ticks_per_second());
}

Result<> Figures::load_hero() {
    if (hero_) return {};
    const std::shared_ptr<const FileSource> files = hero_files();
    hero_pictures_ = Pictures(files);
    return MapLoader({.files = files, .find_project = false})
        .load_tileset("hero.tsx")
        .and_then([](const auto& tileset) { return Kind::find_in(tileset); })
        .map([&](std::shared_ptr<const Kind> kind) { hero_ = std::move(kind); });
}

Result<Figure> Figures::of(const Drawing& drawing, const Actor& actor) {
    if (const Result<> ready = actor.look ? Result<>{} : load_hero(); !ready) return fail(ready.error());
    const Kind& look = actor.look ? *actor.look : *hero_;
    const State& state = look.states()[actor.own_state.value_or(look.state_for(actor.gait, actor.facing))];
    // A sheet with no standing states lends its walking ones, which must not tread on the spot.
    const bool frozen = !actor.own_state && actor.gait == Gait::stand && state.pose && state.pose->gait != Gait::stand;
    const int tile = state.tile->frame_at(frozen ? 0 : milliseconds_since(drawing.world, actor.animation_began));

    return (actor.look ? pictures_ : hero_pictures_).tile(look.tileset(), tile).map([&](Sprite sprite) {
        const double scale = actor.look ? 1 : hero_scale(drawing.level().map().projection);
        const double width = sprite.area.width * scale;
        const double height = sprite.area.height * scale;
        const WorldPoint base = drawing.camera.feet_of(drawing.world, actor) + look.tileset().offset * scale;
        return Figure{std::move(sprite), {base - WorldPoint{std::floor(width / 2), height}, {width, 0}, {0, height}}};
    });
}

Result<Figure> Figures::of(const Drawing& drawing, const Placeable& placeable) {
    const Kind& kind = *placeable.kind;
    const State& state = kind.states()[placeable.state];
    std::int64_t time = milliseconds_since(drawing.world, placeable.state_began);
    // One that is waiting to change state holds its last frame.
    if (state.next) time = std::clamp<std::int64_t>(time, 0, std::max<std::int64_t>(0, state.milliseconds - 1));
    return pictures_.tile(kind.tileset(), state.tile->frame_at(time)).map([&](Sprite sprite) {
        return Figure{std::move(sprite),
                      kind.placement(drawing.level().map().projection, placeable.object, placeable.state)};
    });
}

}  // namespace tw
