#include "sightings.hpp"

#include <algorithm>

namespace tw {
namespace {

/// A placeable's layer, and how the view has faded it.
struct LayerOf {
    LayerOf(const ShownMap& map, const Placeable& placeable)
        : layer(placeable.source != nullptr ? map.level->map().layers[placeable.source->layer] : none),
          opacity(placeable.source != nullptr ? map.opacities[placeable.source->layer] : 1) {}

    const Layer none;
    const Layer& layer;
    double opacity;
};

void draw_text(Canvas& canvas, ShownMap& map, const Placeable& placeable, PaintOptions paint) {
    const LayerOf on(map, placeable);
    paint.opacity = on.opacity;
    // The placeable's position already includes its layer's offset, which the painter would add again.
    const WorldPoint origin = canvas.viewport().origin;
    canvas.look_at(origin - map.offset + map.level->map().style_of(on.layer).offset);
    map.painter->draw_object(canvas, on.layer, placeable.object, paint);
    canvas.look_at(origin);
}

}  // namespace

void Sightings::gather(const Drawing& drawing, Scenery& scenery, const PaintOptions& paint) {
    if (!figures_) figures_.emplace(scenery.pictures());
    all_.clear();
    notes_.clear();
    footings_.clear();
    error_.reset();
    for (ShownMap* map : scenery.maps()) {
        if (!map->started) continue;
        const Projection& projection = map->level->map().projection;
        const double margin =
            std::max(Scenery::reach, 2.0 * std::max(projection.tile_size.width, projection.tile_size.height));
        const WorldRect near = drawing.camera.viewport().visible().grown(margin).moved(map->offset * -1);
        drawing.world.things_in(*map->id, projection.map_box(near), things_);
        for (const ActorId id : things_.actors) add_actor(drawing, *map, id);
        for (const PlaceableId id : things_.placeables) add_placeable(drawing, *map, id, paint);
    }
    std::ranges::sort(footings_);
}

void Sightings::add_actor(const Drawing& drawing, ShownMap& map, ActorId id) {
    const Actor& actor = *drawing.world.actor(id);
    const Projection& projection = map.level->map().projection;
    const MapPoint exact = feet_between_ticks(drawing.world, actor);
    const WorldPoint feet = drawing.camera.snapped(projection.to_world(exact) + map.offset);
    Result<Figure> figure = figures_->of(drawing, projection, actor, feet);
    if (!figure) error_ = figure.error();
    if (!figure || !figure->sprite.image) return;

    const Rank rank = rank_of_actor(map, exact);
    all_.push_back({{.actor = id}, std::move(*figure), feet});
    notes_.push_back({rank, &map, actor.look ? hook_for(actor.look->name()) : nullptr});
    if (has_level_rows(*map.level)) return;
    const Cell cell = projection.cell_at(exact);
    footings_.push_back({map.order, cell.y, cell.x, rank.depth});
}

void Sightings::add_placeable(const Drawing& drawing, ShownMap& map, PlaceableId id, PaintOptions paint) {
    const Placeable& placeable = *drawing.world.placeable(id);
    const Object& object = placeable.object;
    if (placeable.kind ? !object.visible : !has_picture(object)) return;
    const Map& file = map.level->map();
    const LayerOf on(map, placeable);
    if (!(on.opacity > 0) || has_parallax(file, on.layer)) return;

    Result<Figure> figure;
    if (placeable.kind) {
        const LayerStyle style = file.style_of(on.layer);
        figure = figures_->of(drawing, file.projection, placeable);
        if (!figure) error_ = figure.error();
        if (!figure || !figure->sprite.image) return;
        figure->brush = {.tint = faded(style.tint, style.opacity * object.opacity * on.opacity), .blend = style.blend};
    } else if (object.shape == ObjectShape::tile) {
        paint.opacity = on.opacity;
        figure = map.painter->figure_of(drawing.camera.viewport(), on.layer, object, paint);
        figure->brush.offset = {};
    }
    figure->placement.corner += map.offset;
    all_.push_back(
        {{.thing = id}, std::move(*figure), file.projection.to_world(to_map_point(placeable.feet)) + map.offset});
    notes_.push_back({rank_of_object(map, placeable.source, object, placeable.feet, placeable.flat), &map,
                      hook_for(placeable.kind ? placeable.kind->name() : object.class_name)});
}

void Sightings::draw(const Drawing& drawing, Pile& pile, PaintOptions paint) const {
    for (std::size_t i = 0; i < all_.size(); ++i) {
        const Sighting& each = all_[i];
        if (notes_[i].hook != nullptr) {
            (*notes_[i].hook)(drawing, each);
        } else if (each.figure.sprite.image) {
            drawing.canvas.draw(each.figure);
        } else {
            draw_text(drawing.canvas, *notes_[i].map, *drawing.world.placeable(each.whose.thing), paint);
        }
        pile.rank(notes_[i].rank);
    }
}

const View::DrawThing* Sightings::hook_for(std::string_view kind) const {
    const auto found = hooks_.find(kind);
    return found == hooks_.end() ? nullptr : &found->second;
}

void Sightings::hook(std::string_view kind, View::DrawThing draw) {
    hooks_.erase(std::string(kind));
    if (draw) hooks_.emplace(kind, std::move(draw));
}

void Sightings::forget() {
    figures_.reset();
    all_.clear();
}

}  // namespace tw
