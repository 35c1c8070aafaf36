#include "still_layers.hpp"

#include <algorithm>

namespace tw {
namespace {

/// Whether a layer has anything for the view to draw besides placeables.
bool is_still(const ShownMap& map, std::size_t index) {
    const Layer& layer = map.level->map().layers[index];
    if (!(map.opacities[index] > 0) || layer.is_group()) return false;
    if (layer.objects() != nullptr) return !map.started || has_parallax(map.level->map(), layer);
    return layer.tiles() == nullptr || !map.painter->reach_of(layer, {}).empty();
}

/// The objects of a map that has not started, and so has no placeables.
void draw_objects(Pile& pile, ShownMap& map, Passes passes, PaintOptions paint) {
    const Map& file = map.level->map();
    for (const LevelObject& entry : map.level->objects()) {
        const Layer& layer = file.layers[entry.layer];
        paint.opacity = map.opacities[entry.layer];
        if (!has_picture(*entry.object) || !(paint.opacity > 0) || has_parallax(file, layer)) continue;
        const Rank rank = rank_of_object(map, &entry, *entry.object, entry.feet, entry.flat);
        if (!passes.contains(rank.pass)) continue;
        map.painter->draw_object(pile.canvas(), layer, *entry.object, paint);
        pile.rank(rank);
    }
}

Rank rank_under_actors(const ShownMap& map, Cell cell, std::span<const Footing> footings) {
    Rank rank = rank_of_cell(map, cell);
    const auto first = std::ranges::lower_bound(footings, Footing{map.order, cell.y, cell.x, -HUGE_VAL});
    if (first != footings.end() && first->map_order == map.order && Cell{first->column, first->row} == cell) {
        rank.depth = std::min(rank.depth, first->depth);
    }
    return rank;
}

}  // namespace

StillLayers::Span StillLayers::span(const PaintOptions& paint) const {
    Span span;
    for (const ShownMap* map : scenery_.maps()) {
        const Map& file = map->level->map();
        for (std::size_t index = 0; index < file.layers.size(); ++index) {
            if (!is_still(*map, index)) continue;
            const Pass pass = pass_of(*map, index);
            span.first = std::min(span.first, pass);
            span.end = std::max(span.end, after(pass));
            if (paint.parallax && has_parallax(file, file.layers[index])) span.parallax = std::min(span.parallax, pass);
        }
    }
    return span;
}

void StillLayers::draw(Pile& pile, const Viewport& part, Passes passes, PaintOptions paint,
                       std::span<const Footing> footings) {
    Canvas& canvas = pile.canvas();
    const WorldPoint origin = canvas.viewport().origin;
    for (ShownMap* map : scenery_.maps()) {
        const Map& file = map->level->map();
        const Viewport wanted{part.size, part.origin - map->offset, part.zoom};
        canvas.look_at(origin - map->offset);
        for (std::size_t index = 0; index < file.layers.size(); ++index) {
            const Layer& layer = file.layers[index];
            const Pass pass = pass_of(*map, index);
            if (!passes.contains(pass) || !is_still(*map, index)) continue;
            paint.opacity = map->opacities[index];
            if (layer.tiles() != nullptr && !paint.coarse) {
                map->painter->visible_cells(wanted, layer, paint, cells_);
                if (pass == Pass::sorted) draw_fringe(pile, *map, layer, paint, footings);
                if (pass != Pass::sorted) map->painter->draw_cells(canvas, layer, cells_, paint);
            } else if (layer.objects() == nullptr || has_parallax(file, layer)) {
                map->painter->draw_layer(canvas, layer, paint);
            }
            pile.rank({pass, -HUGE_VAL});
        }
        if (!map->started) draw_objects(pile, *map, passes, paint);
    }
    canvas.look_at(origin);
}

void StillLayers::draw_fringe(Pile& pile, ShownMap& map, const Layer& layer, const PaintOptions& paint,
                              std::span<const Footing> footings) {
    for (auto first = cells_.begin(); first != cells_.end();) {
        const Rank rank = rank_under_actors(map, *first, footings);
        const auto end = std::find_if(first + 1, cells_.end(),
                                      [&](Cell cell) { return rank_under_actors(map, cell, footings) != rank; });
        map.painter->draw_cells(pile.canvas(), layer, {first, end}, paint);
        pile.rank(rank);
        first = end;
    }
}

}  // namespace tw
