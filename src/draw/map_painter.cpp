#include <algorithm>
#include <cmath>
#include <variant>

#include <tilewalk/draw/map_painter.hpp>

#include "box_tree.hpp"
#include "cell_finder.hpp"
#include "coarse_layers.hpp"
#include "image_layer.hpp"
#include "markers.hpp"
#include "text_pictures.hpp"
#include "tile_looks.hpp"

namespace tw {
namespace {

constexpr Color default_marker_color{160, 160, 164};

WorldPoint layer_offset(const Map& map, const LayerStyle& style, const Viewport& viewport,
                        const PaintOptions& options) {
    if (!options.parallax) return style.offset;
    const WorldPoint distance = viewport.visible().centre() - map.parallax_origin;
    return style.offset + WorldPoint{distance.x * (1 - style.parallax_x), distance.y * (1 - style.parallax_y)};
}

/// The canvas keeps positions to this fraction of a pixel.
constexpr double hair = 1.0 / 65536;

/// The shift that makes an unturned picture, if it starts half-way between two pixels, round as it does in Tiled.
WorldPoint tie_break(WorldPoint start, const PaintOptions& options) {
    if (!options.picture_corner) return {};
    return {start.x < options.picture_corner->x ? -hair : 0, start.y < options.picture_corner->y ? -hair : 0};
}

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

void note_animation(const Viewport& viewport, const TileLook& look, const Placement& placement, WorldPoint offset,
                    const PaintOptions& options) {
    if (options.animated == nullptr || look.until == TileLook::for_ever) return;
    const WorldRect box = placement.box().moved(offset);
    const ScreenPoint first = viewport.to_screen(box.corner());
    const ScreenPoint last = viewport.to_screen({box.right(), box.bottom()});
    options.animated->push_back({ScreenRect::from_edges(first.x, first.y, last.x, last.y), look.until});
}

}  // namespace

struct MapPainter::State {
    /// What drawing a layer needs beyond the layer itself. Only the member for its kind is used.
    struct Prepared {
        CellFinder cells;
        BoxTree objects;
        std::shared_ptr<const Image> patch;
        std::shared_ptr<Image> coarse_picture;
    };

    const Map& map;
    Pictures pictures;
    TileLooks looks{map, pictures};
    Markers markers{map.projection};
    TextPictures texts;
    CoarseLayers coarse{map.projection, looks};
    std::vector<Prepared> layers = std::vector<Prepared>(map.layers.size());
    std::vector<Cell> found_cells;
    std::vector<const Object*> found_objects;

    State(const Map& painted, const Pictures& source) : map(painted), pictures(source) {}

    Prepared& prepared(const Layer& layer) { return layers[static_cast<std::size_t>(&layer - map.layers.data())]; }

    [[nodiscard]] Brush brush(const Viewport& viewport, const LayerStyle& style, const PaintOptions& options) const {
        return {.offset = layer_offset(map, style, viewport, options),
                .tint = faded(style.tint, style.opacity * options.opacity),
                .blend = style.blend,
                .smooth = options.smooth,
                .soft_edges = options.soft_edges,
                .whole_pixels = options.whole_pixels};
    }

    Result<WorldRect> box_of(const Object& object) {
        if (object.shape == ObjectShape::text) return place_text_object(map.projection, object).box();
        if (object.shape != ObjectShape::tile) return markers.box(object);
        WorldRect box;
        const auto include = [&](const TileLook& look) {
            box = box.united(place_tile_object(map.projection, object, look.shape()).box());
        };
        return looks.each_frame(object.tile, include).transform([&] { return box; });
    }

    Result<BoxTree> index(const ObjectLayer& layer) {
        std::vector<WorldRect> boxes;
        for (const Object& object : layer.objects) {
            const Result<WorldRect> box = box_of(object);
            if (!box) return fail(box.error());
            boxes.push_back(*box);
        }
        return BoxTree(boxes);
    }
};

MapPainter::MapPainter(std::unique_ptr<State> state) : state_(std::move(state)) {}
MapPainter::MapPainter(MapPainter&&) noexcept = default;
MapPainter& MapPainter::operator=(MapPainter&&) noexcept = default;
MapPainter::~MapPainter() = default;

Result<MapPainter> MapPainter::create(const Map& map, Pictures& pictures) {
    MapPainter painter(std::make_unique<State>(map, pictures));
    for (const Layer& layer : map.layers) {
        if (Result<> ready = painter.layer_changed(layer); !ready) {
            if (ready.error().file.empty()) ready.error().file = map.file;  // The picture is embedded.
            return fail(ready.error());
        }
    }
    return painter;
}

Result<> MapPainter::layer_changed(const Layer& layer) {
    State::Prepared& prepared = state_->prepared(layer);
    prepared = {};
    if (const TileLayer* tiles = layer.tiles()) {
        return CellFinder::create(*tiles, state_->looks).transform([&](CellFinder cells) {
            prepared.cells = std::move(cells);
        });
    }
    if (const ObjectLayer* objects = layer.objects()) {
        return state_->index(*objects).transform([&](BoxTree tree) { prepared.objects = std::move(tree); });
    }
    const ImageLayer* picture = layer.image();
    if (picture == nullptr || !picture->image) return {};
    return state_->pictures.get(*picture->image).transform([&](std::shared_ptr<const Image> image) {
        prepared.patch = image_layer_patch(*picture, std::move(image));
    });
}

Result<> MapPainter::cell_changed(const Layer& layer, Cell cell) {
    if (layer.tiles() == nullptr) return {};
    return state_->prepared(layer).cells.add(*layer.tiles(), cell, state_->looks);
}

WorldPoint MapPainter::offset_of(const Viewport& viewport, const Layer& layer, const PaintOptions& options) const {
    return layer_offset(state_->map, state_->map.style_of(layer), viewport, options);
}

WorldRect MapPainter::reach_of(const Layer& layer, Cell cell) const {
    const CellFinder& finder = state_->prepared(layer).cells;
    return finder.reach().moved(finder.anchor(state_->map.projection, cell) + state_->map.style_of(layer).offset);
}

void MapPainter::draw(Canvas& canvas, const PaintOptions& options) {
    for (const Layer& layer : state_->map.layers) {
        if (state_->map.style_of(layer).visible) draw_layer(canvas, layer, options);
    }
}

void MapPainter::draw_layer(Canvas& canvas, const Layer& layer, const PaintOptions& options) {
    State& state = *state_;
    if (layer.tiles() != nullptr && options.coarse) {
        state.coarse.draw(canvas, *layer.tiles(), state.brush(canvas.viewport(), state.map.style_of(layer), options),
                          state.prepared(layer).coarse_picture);
    } else if (layer.tiles() != nullptr) {
        visible_cells(canvas.viewport(), layer, options, state.found_cells);
        draw_cells(canvas, layer, state.found_cells, options);
    } else if (layer.objects() != nullptr) {
        visible_objects(canvas.viewport(), layer, options, state.found_objects);
        for (const Object* object : state.found_objects) draw_object(canvas, layer, *object, options);
    } else if (const std::shared_ptr<const Image>& patch = state.prepared(layer).patch) {
        const LayerStyle style = state.map.style_of(layer);
        Brush brush = state.brush(canvas.viewport(), style, options);
        brush.offset += tie_break(brush.offset, options);
        draw_image_layer(canvas, *layer.image(), style.tint == white ? patch : state.looks.for_tinting(patch), brush);
    }
}

void MapPainter::visible_cells(const Viewport& viewport, const Layer& layer, const PaintOptions& options,
                               std::vector<Cell>& cells) {
    cells.clear();
    if (layer.tiles() == nullptr) return;
    const WorldRect area = viewport.visible().moved(offset_of(viewport, layer, options) * -1);
    state_->prepared(layer).cells.find(state_->map, *layer.tiles(), area, cells);
}

void MapPainter::draw_cells(Canvas& canvas, const Layer& layer, std::span<const Cell> cells,
                            const PaintOptions& options) {
    State& state = *state_;
    const TileLayer* tiles = layer.tiles();
    if (tiles == nullptr) return;
    const LayerStyle style = state.map.style_of(layer);
    const Brush brush = state.brush(canvas.viewport(), style, options);
    const bool tinted = style.tint != white;
    const CellFinder& finder = state.prepared(layer).cells;
    for (const Cell cell : cells) {
        const TileRef tile = tiles->at(cell);
        if (tile.empty()) continue;
        const TileLook& look = state.looks.get(tile, options.milliseconds, tinted);
        Placement placement = look.in_cell;
        placement.corner += finder.anchor(state.map.projection, cell);
        canvas.draw(look.sprite, placement, brush);
        note_animation(canvas.viewport(), look, placement, brush.offset, options);
    }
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
