#include <utility>

#include "image_layer.hpp"
#include "painter_state.hpp"

namespace tw {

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

}  // namespace tw
