#pragma once

#include <memory>
#include <vector>

#include <tilewalk/draw/map_painter.hpp>

#include "box_tree.hpp"
#include "cell_finder.hpp"
#include "coarse_layers.hpp"
#include "markers.hpp"
#include "text_pictures.hpp"
#include "tile_looks.hpp"

namespace tw {

[[nodiscard]] inline WorldPoint layer_offset(const Map& map, const LayerStyle& style, const Viewport& viewport,
                                             const PaintOptions& options) {
    if (!options.parallax) return style.offset;
    const WorldPoint distance = viewport.visible().centre() - map.parallax_origin;
    return style.offset + WorldPoint{distance.x * (1 - style.parallax_x), distance.y * (1 - style.parallax_y)};
}

/// The canvas keeps positions to this fraction of a pixel.
inline constexpr double hair = 1.0 / 65536;

/// The shift that makes an unturned picture, if it starts half-way between two pixels, round as it does in Tiled.
[[nodiscard]] inline WorldPoint tie_break(WorldPoint start, const PaintOptions& options) {
    if (!options.picture_corner) return {};
    return {start.x < options.picture_corner->x ? -hair : 0, start.y < options.picture_corner->y ? -hair : 0};
}

inline void note_animation(const Viewport& viewport, const TileLook& look, const Placement& placement,
                           WorldPoint offset, const PaintOptions& options) {
    if (options.animated == nullptr || look.until == TileLook::for_ever) return;
    const WorldRect box = placement.box().moved(offset);
    const ScreenPoint first = viewport.to_screen(box.corner());
    const ScreenPoint last = viewport.to_screen({box.right(), box.bottom()});
    options.animated->push_back({ScreenRect::from_edges(first.x, first.y, last.x, last.y), look.until});
}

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

    Result<WorldRect> box_of(const Object& object);
    Result<BoxTree> index(const ObjectLayer& layer);
};

}  // namespace tw
