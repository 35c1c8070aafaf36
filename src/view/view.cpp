#include <algorithm>
#include <cmath>

#include <tilewalk/draw/label.hpp>
#include <tilewalk/view/view.hpp>

#include "composer.hpp"
#include "own_layers.hpp"
#include "picking.hpp"

namespace tw {
namespace {

double as_opacity(double value) { return value > 0 ? std::min(value, 1.0) : 0; }

void draw_error(Canvas& canvas, const LabelFont& font, const Error& error) {
    const int width = canvas.viewport().size.width;
    const std::string text = font.wrap(error.message(), width - 16, 2);
    canvas.fill({0, 0, static_cast<double>(width), font.measure(text, 2).height + 16.0}, {128, 0, 0});
    font.draw(canvas, text, {8, 8}, white, 2);
}

}  // namespace

struct View::State {
    explicit State(const ViewOptions& options)
        : camera(options.size, options.zoom), composer(scenery, options.cache_bytes) {}

    /// Where a map lay in the last frame. Picking goes by this copy, so it needs no world.
    struct Ground {
        MapId map{};
        Projection projection;
        CellRect cells;
        WorldPoint offset;
    };

    void note_grounds(const World& world) {
        grounds.clear();
        grounds.push_back(
            {camera.map(), world.level(camera.map()).map().projection, world.level(camera.map()).landscape().bounds()});
        for (const ShownMap* map : scenery.maps()) {
            if (map->id && *map->id != camera.map())
                grounds.push_back(
                    {*map->id, map->level->map().projection, map->level->landscape().bounds(), map->offset});
        }
    }

    [[nodiscard]] const Ground& ground_at(WorldPoint point) const {
        const auto holder = std::ranges::find_if(grounds, [&](const Ground& ground) {
            return ground.cells.contains(ground.projection.cell_at(point - ground.offset));
        });
        return holder == grounds.end() ? grounds.front() : *holder;
    }

    std::shared_ptr<const void> shown;  // The identity of the last frame's world.
    Camera camera;
    Pixel corner;
    double density = 1;
    Scenery scenery;
    Sightings sightings;
    OwnLayers layers;
    Composer composer;
    Pile pile;
    std::vector<Ground> grounds{1};  // The camera's first.
    std::optional<Error> error;
    std::optional<LabelFont> font;
};

View::View(const ViewOptions& options) : state_(std::make_unique<State>(options)) {
    place({options.corner.x, options.corner.y, options.size.width, options.size.height}, options.density);
}
View::View(View&&) noexcept = default;
View& View::operator=(View&&) noexcept = default;
View::~View() = default;

Camera& View::camera() { return state_->camera; }
const Camera& View::camera() const { return state_->camera; }
const std::optional<Error>& View::error() const { return state_->error; }
void View::forget_uploads() { state_->pile.canvas().forget_uploads(); }
std::size_t View::cached_bytes() const { return state_->composer.bytes(); }

void View::place(PixelRect area, double density) {
    state_->corner = area.corner();
    state_->camera.resize({area.width, area.height});
    if (density > 0 && std::isfinite(density)) state_->density = density;
}

void View::forget() {
    state_->shown.reset();
    state_->camera.forget();
    state_->sightings.forget();
    state_->scenery.forget();
    state_->composer.forget();
    state_->pile.canvas().release_textures();
}

const DrawList& View::frame(const World& world) {
    State& state = *state_;
    if (state.shown != world.identity()) {
        if (state.shown) forget();
        state.shown = world.identity();
    }
    state.camera.update(world);
    state.scenery.update(world, state.camera);
    state.note_grounds(world);

    Canvas& canvas = state.pile.canvas();
    Drawing drawing{canvas, world, state.camera};
    const PaintOptions paint{.milliseconds = drawing.milliseconds_since(), .text = true};
    const Color background = drawing.level().map().background.value_or(black).with_alpha(255);
    state.pile.begin(state.camera.viewport(), background, state.corner);
    state.sightings.gather(drawing, state.scenery, paint);
    drawing.sightings = state.sightings.all();
    state.sightings.draw(drawing, state.pile, paint);
    state.layers.draw(drawing, state.scenery.home(), state.pile);
    state.composer.compose(state.pile, paint, state.sightings.footings());

    state.error = state.scenery.error() ? state.scenery.error() : state.sightings.error();
    if (state.error) draw_error(canvas, state.font ? *state.font : state.font.emplace(), *state.error);
    return canvas.list();
}

ScreenPoint View::to_view(ScreenPoint pointer) const {
    return pointer * state_->density - ScreenPoint{1.0 * state_->corner.x, 1.0 * state_->corner.y};
}

bool View::contains(ScreenPoint pointer) const {
    const Size size = camera().viewport().size;
    return ScreenRect{0, 0, 1.0 * size.width, 1.0 * size.height}.contains(to_view(pointer));
}

WorldPoint View::pick_point(ScreenPoint pointer) const { return camera().viewport().to_world(to_view(pointer)); }

Place View::pick(ScreenPoint pointer) const {
    const State::Ground& ground = state_->ground_at(pick_point(pointer));
    return {ground.map, ground.projection.cell_at(pick_point(pointer) - ground.offset)};
}

Picked View::pick_thing(const World& world, ScreenPoint pointer, ActorId see_through) const {
    const WorldPoint point = pick_point(pointer);
    if (state_->shown == world.identity()) {
        if (const Picked seen = sighting_at(world, state_->sightings, point, see_through); seen != Picked{})
            return seen;
    }
    const State::Ground& ground = state_->ground_at(point);
    if (!world.levels().contains(ground.map)) return {};
    return {.thing = marker_at(world, ground.map, point - ground.offset)};
}

Order View::pick_order(const World& world, ActorId actor, ScreenPoint pointer) const {
    const Mover* mover = world.mover_of(actor);
    if (mover == nullptr) return Idle{};
    return order_for(world, *mover, pick_thing(world, pointer, actor).thing, pick(pointer));
}

LayerId View::add_layer(std::size_t index, DrawLayer draw) { return state_->layers.add(index, std::move(draw)); }

LayerId View::hook_layer(std::string name, DrawLayer draw) {
    return state_->layers.add(std::move(name), std::move(draw));
}

void View::show_layer(LayerId layer, bool shown) {
    OwnLayers::Entry* entry = state_->layers.find(layer);
    if (entry != nullptr && std::exchange(entry->shown, shown) && !shown) state_->composer.raise_floor();
}

void View::fade_layer(LayerId layer, double opacity) {
    if (OwnLayers::Entry* entry = state_->layers.find(layer)) entry->opacity = as_opacity(opacity);
}

void View::remove_layer(LayerId layer) {
    show_layer(layer, false);
    state_->layers.remove(layer);
}

bool View::layer_shown(LayerId layer) const {
    const OwnLayers::Entry* entry = state_->layers.find(layer);
    return entry != nullptr && entry->shown;
}

void View::show_layer(std::string_view name, bool shown) {
    state_->scenery.set(name, {shown, state_->scenery.setting(name).opacity});
}

void View::fade_layer(std::string_view name, double opacity) {
    state_->scenery.set(name, {state_->scenery.setting(name).shown, as_opacity(opacity)});
}

void View::hook_kind(std::string_view name, DrawThing draw) { state_->sightings.hook(name, std::move(draw)); }

}  // namespace tw
