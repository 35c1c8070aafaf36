#include <algorithm>
#include <cmath>

#include "painter_state.hpp"

namespace tw {
namespace {

constexpr Color default_marker_color{160, 160, 164};

/// Tiled rounds a position that falls just short of half a pixel down, and the canvas would take it for the half.
Placement settled(Placement placement, WorldPoint offset, const PaintOptions& options) {
    WorldPoint& corner = placement.corner;
    corner = {std::floor(corner.x / hair) * hair, std::floor(corner.y / hair) * hair};
    if (placement.across.x > 0 && placement.down.y > 0) corner += tie_break(corner + offset, options);
    return placement;
}

bool is_wanted(const Object& object, const PaintOptions& options) {
    if (!object.visible) return false;
    if (object.shape == ObjectShape::tile) return true;
    return object.shape == ObjectShape::text ? options.text : options.shapes;
}

}  // namespace

Result<WorldRect> MapPainter::State::box_of(const Object& object) {
    if (object.shape == ObjectShape::text) return place_text_object(map.projection, object).box();
    if (object.shape != ObjectShape::tile) return markers.box(object);
    WorldRect box;
    const auto include = [&](const TileLook& look) {
        box = box.united(place_tile_object(map.projection, object, look.shape()).box());
    };
    return looks.each_frame(object.tile, include).transform([&] { return box; });
}

Result<BoxTree> MapPainter::State::index(const ObjectLayer& layer) {
    std::vector<WorldRect> boxes;
    for (const Object& object : layer.objects) {
        const Result<WorldRect> box = box_of(object);
        if (!box) return fail(box.error());
        boxes.push_back(*box);
    }
    return BoxTree(boxes);
}

void MapPainter::visible_objects(const Viewport& viewport, const Layer& layer, const PaintOptions& options,
                                 std::vector<const Object*>& objects) {
    objects.clear();
    const ObjectLayer* all = layer.objects();
    if (all == nullptr) return;
    const WorldRect area = viewport.visible().moved(offset_of(viewport, layer, options) * -1);
    const double margin = Markers::screen_margin / (viewport.zoom * std::min(1.0, viewport.stretch));
    state_->prepared(layer).objects.find(area.grown(margin), [&](std::size_t index) {
        if (index < all->objects.size() && is_wanted(all->objects[index], options))
            objects.push_back(&all->objects[index]);
    });
    std::ranges::sort(objects, {}, [&](const Object* object) {
        return std::pair(all->sorted_by_y ? object->position.y : 0, object);
    });
}

Figure MapPainter::figure_of(const Viewport& viewport, const Layer& layer, const Object& object,
                             const PaintOptions& options) {
    State& state = *state_;
    LayerStyle style = state.map.style_of(layer);
    style.opacity *= object.opacity;
    const Brush brush = state.brush(viewport, style, options);
    const TileLook& look = state.looks.get(object.tile, options.milliseconds, style.tint != white);
    const Placement placement =
        settled(place_tile_object(state.map.projection, object, look.shape()), brush.offset, options);
    note_animation(viewport, look, placement, brush.offset, options);
    return {look.sprite, placement, brush};
}

void MapPainter::draw_object(Canvas& canvas, const Layer& layer, const Object& object, const PaintOptions& options) {
    if (object.shape == ObjectShape::tile) {
        if (!object.tile.empty()) canvas.draw(figure_of(canvas.viewport(), layer, object, options));
        return;
    }
    State& state = *state_;
    const LayerStyle style = state.map.style_of(layer);
    const double opacity = style.opacity * object.opacity * options.opacity;
    Brush brush = state.brush(canvas.viewport(), style, options);
    if (object.shape == ObjectShape::text) {
        if (!options.text || !object.text) return;
        brush.tint = faded(object.text->color, opacity);
        state.texts.draw(canvas, *object.text, place_text_object(state.map.projection, object), brush);
    } else if (options.shapes) {
        const std::optional<Color> color = layer.objects() != nullptr ? layer.objects()->color : std::nullopt;
        state.markers.draw(canvas, object, brush.offset, faded(color.value_or(default_marker_color), opacity));
    }
}

}  // namespace tw
