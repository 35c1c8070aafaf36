#include <algorithm>
#include <map>

#include <tilewalk/draw/label.hpp>
#include <tilewalk/view/view.hpp>

#include "depth_order.hpp"
#include "figures.hpp"
#include "picking.hpp"

namespace tw {
namespace {

struct OwnLayer {
    LayerId id;
    std::size_t index;
    std::function<void(const Drawing&)> draw;
    bool shown = true;
};

/// A map's painter, and how many of the level's tile edits it has seen.
struct PaintedMap {
    MapPainter painter;
    std::uint64_t edits_seen = 0;
};

}  // namespace

struct View::State {
    explicit State(const ViewOptions& options) : camera(options.size, options.zoom) {}

    Result<MapPainter*> painter_for(const World& world);
    void draw_map(const Drawing& drawing, MapPainter& painter);
    std::size_t draw_pieces(const Drawing& drawing, MapPainter& painter, std::span<const Piece> pieces);
    void draw_placeable(const Drawing& drawing, MapPainter& painter, PlaceableId id);
    void draw_figure(const Result<Figure>& figure, const Brush& brush, Picked whose);
    void draw_own_layers(const Drawing& drawing, std::size_t first, std::size_t last);

    Camera camera;
    Canvas canvas;
    std::optional<Pictures> pictures;
    std::optional<Figures> figures;
    std::map<MapId, PaintedMap> maps;
    DepthOrder order;
    PaintOptions paint{.parallax = true, .text = true};
    std::vector<OwnLayer> layers;  // By index.
    std::uint32_t layers_added = 0;
    Projection projection;
    std::vector<DrawnThing> drawn;
    std::optional<Error> error;
    std::optional<LabelFont> font;
};

Result<MapPainter*> View::State::painter_for(const World& world) {
    if (!pictures) figures.emplace(pictures.emplace(world.levels().files()));
    const Level& level = world.level(camera.map());
    auto known = maps.find(camera.map());
    const auto edits = known == maps.end() ? std::nullopt : level.tile_edits_since(known->second.edits_seen);
    if (!edits) {
        Result<MapPainter> painter = MapPainter::create(level.map(), *pictures);
        if (!painter) return fail(painter.error());
        known = maps.insert_or_assign(camera.map(), PaintedMap{std::move(*painter)}).first;
    }
    MapPainter& painter = known->second.painter;
    for (const TileEdit& edit : edits.value_or(std::span<const TileEdit>{})) {
        if (const Result<> seen = painter.cell_changed(level.map().layers[edit.layer], edit.cell); !seen)
            return fail(seen.error());
    }
    known->second.edits_seen = level.tile_edit_count();
    return &painter;
}

void View::State::draw_own_layers(const Drawing& drawing, std::size_t first, std::size_t last) {
    for (const OwnLayer& layer : layers) {
        if (layer.shown && layer.index >= first && layer.index <= last) layer.draw(drawing);
    }
}

void View::State::draw_figure(const Result<Figure>& figure, const Brush& brush, Picked whose) {
    if (!figure) error = figure.error();
    if (!figure || !figure->sprite.image) return;
    canvas.draw(figure->sprite, figure->placement, brush);
    drawn.push_back({whose, *figure});
}

void View::State::draw_placeable(const Drawing& drawing, MapPainter& painter, PlaceableId id) {
    const Placeable& placeable = *drawing.world.placeable(id);
    const Map& map = drawing.level().map();
    const Layer no_layer;
    const Layer& layer = placeable.source ? map.layers[placeable.source->layer] : no_layer;
    const LayerStyle style = map.style_of(layer);
    if (placeable.kind) {
        const double opacity = std::clamp(style.opacity * placeable.object.opacity, 0.0, 1.0);
        const Color tint = style.tint * white.with_alpha(static_cast<std::uint8_t>(std::lround(255 * opacity)));
        return draw_figure(figures->of(drawing, placeable), {.tint = tint, .blend = style.blend}, id);
    }
    // The placeable's position already includes its layer's offset, which the painter would add again.
    const WorldPoint origin = canvas.viewport().origin;
    canvas.look_at(origin + style.offset);
    painter.draw_object(canvas, layer, placeable.object, paint);
    canvas.look_at(origin);
    drawn.push_back({id});
}

/// Draws the first piece, with any cells that follow on from it, and returns how many pieces that was.
std::size_t View::State::draw_pieces(const Drawing& drawing, MapPainter& painter, std::span<const Piece> pieces) {
    const Piece& first = pieces.front();
    std::size_t count = 1;
    if (first.type == Piece::Type::placeable) {
        draw_placeable(drawing, painter, order.things().placeables[first.index]);
    } else if (first.type == Piece::Type::actor) {
        const ActorId id = order.things().actors[first.index];
        draw_figure(figures->of(drawing, *drawing.world.actor(id)), {}, id);
    } else {
        const auto follows_on = [&](const Piece& piece) {
            return piece.type == first.type && piece.layer == first.layer && piece.index == first.index + count;
        };
        while (count < pieces.size() && follows_on(pieces[count])) ++count;
        painter.draw_cells(canvas, drawing.level().map().layers[first.layer], order.cells().subspan(first.index, count),
                           paint);
    }
    return count;
}

void View::State::draw_map(const Drawing& drawing, MapPainter& painter) {
    const Map& map = drawing.level().map();
    paint.milliseconds = milliseconds_since(drawing.world, 0);
    order.gather(drawing, painter, paint);
    std::span<const Piece> pieces = order.pieces();
    for (std::size_t slot = 0; slot <= map.layers.size(); ++slot) {
        draw_own_layers(drawing, slot, slot);
        while (!pieces.empty() && pieces.front().slot == slot)
            pieces = pieces.subspan(draw_pieces(drawing, painter, pieces));
        if (slot == map.layers.size()) break;

        const Layer& layer = map.layers[slot];
        const LayerRole role = drawing.level().layer_roles().roles[slot];
        const bool whole =
            (role == LayerRole::below || role == LayerRole::above) && (!layer.objects() || has_parallax(map, layer));
        if (whole && map.style_of(layer).visible) painter.draw_layer(canvas, layer, paint);
    }
    draw_own_layers(drawing, map.layers.size() + 1, on_top);
}

View::View(const ViewOptions& options) : state_(std::make_unique<State>(options)) {}
View::View(View&&) noexcept = default;
View& View::operator=(View&&) noexcept = default;
View::~View() = default;

Camera& View::camera() { return state_->camera; }
const Camera& View::camera() const { return state_->camera; }
const std::optional<Error>& View::error() const { return state_->error; }
void View::forget_uploads() { state_->canvas.forget_uploads(); }

void View::forget() {
    state_->maps.clear();
    state_->figures.reset();
    state_->pictures.reset();
    state_->drawn.clear();
    state_->canvas.release_textures();
}

const DrawList& View::frame(const World& world) {
    State& state = *state_;
    state.camera.update(world);
    const Drawing drawing{state.canvas, world, state.camera};
    const Map& map = drawing.level().map();
    state.projection = map.projection;
    state.drawn.clear();
    state.error.reset();
    state.canvas.begin(state.camera.viewport(), map.background.value_or(black).with_alpha(255));
    if (const Result<MapPainter*> painter = state.painter_for(world)) {
        state.draw_map(drawing, **painter);
    } else {
        state.error = painter.error();
    }
    if (state.error) {
        const LabelFont& font = state.font ? *state.font : state.font.emplace();
        const std::string text = font.wrap(state.error->message(), state.camera.viewport().size.width - 16, 2);
        state.canvas.fill(
            {0, 0, static_cast<double>(state.camera.viewport().size.width), font.measure(text, 2).height + 16.0},
            {128, 0, 0});
        font.draw(state.canvas, text, {8, 8}, white, 2);
    }
    return state.canvas.list();
}

Place View::pick(ScreenPoint pointer) const {
    return {state_->camera.map(), state_->projection.cell_at(state_->camera.viewport().to_world(pointer))};
}

Picked View::pick_thing(const World& world, ScreenPoint pointer, ActorId see_through) const {
    if (!world.levels().contains(state_->camera.map())) return {};
    return thing_at(world, state_->camera.map(), state_->drawn, state_->camera.viewport().to_world(pointer),
                    see_through);
}

LayerId View::add_layer(std::size_t index, std::function<void(const Drawing&)> draw) {
    const auto id = static_cast<LayerId>(++state_->layers_added);
    state_->layers.insert(std::ranges::upper_bound(state_->layers, index, {}, &OwnLayer::index),
                          {id, index, std::move(draw)});
    return id;
}

void View::show_layer(LayerId layer, bool shown) {
    const auto found = std::ranges::find(state_->layers, layer, &OwnLayer::id);
    if (found != state_->layers.end()) found->shown = shown;
}

void View::remove_layer(LayerId layer) {
    std::erase_if(state_->layers, [&](const OwnLayer& each) { return each.id == layer; });
}

bool View::layer_shown(LayerId layer) const {
    const auto found = std::ranges::find(state_->layers, layer, &OwnLayer::id);
    return found != state_->layers.end() && found->shown;
}

}  // namespace tw
