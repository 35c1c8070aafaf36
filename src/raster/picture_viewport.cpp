#include <algorithm>
#include <cmath>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/raster/render.hpp>

namespace tw {
namespace {

/// A box from its edges, which can grow on one axis at a time.
struct Edges {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    void hold_x(double from, double to) {
        left = std::min(left, std::floor(from));
        right = std::max(right, std::ceil(to));
    }
    void hold_y(double from, double to) {
        top = std::min(top, std::floor(from));
        bottom = std::max(bottom, std::ceil(to));
    }
};

/// The box around a map's cells. Tiled drops the half pixels of an isometric map with odd sizes.
WorldRect cells_box(const Map& map) {
    const WorldRect box = map.projection.box(map.bounds());
    return {std::ceil(box.x), std::trunc(box.y), std::floor(box.width), std::floor(box.height)};
}

/// The box around a map's cells and image layers, grown by the offsets of its tile layers.
Result<WorldRect> map_box(const Map& map, Pictures pictures) {
    const WorldRect cells = cells_box(map);
    Edges box{cells.x, cells.y, cells.right(), cells.bottom()};
    Edges margins;
    for (const Layer& layer : map.layers) {
        const WorldPoint offset = map.style_of(layer).offset;
        if (layer.tiles() != nullptr) {
            margins.hold_x(offset.x, offset.x);
            margins.hold_y(offset.y, offset.y);
        }
        const ImageLayer* picture = layer.image();
        if (picture == nullptr) continue;
        Size size;  // A layer with no picture counts too.
        if (picture->image) {
            const Result<std::shared_ptr<const Image>> image = pictures.get(*picture->image);
            if (!image) return fail(image.error().cause, image.error().file.empty() ? map.file : image.error().file);
            size = (*image)->size();
        }
        if (!picture->repeat_x) box.hold_x(offset.x, offset.x + size.width);
        if (!picture->repeat_y) box.hold_y(offset.y, offset.y + size.height);
    }
    return WorldRect::from_edges(box.left + margins.left, box.top + margins.top, box.right + margins.right,
                                 box.bottom + margins.bottom);
}

Result<WorldRect> scene_box(const Scene& scene, const Pictures& pictures) {
    if (scene.parts.empty()) return fail("the world has no maps");
    if (!scene.world) return map_box(*scene.parts.front().map, pictures);
    WorldRect box;
    for (const Scene::Part& part : scene.parts) box = box.united(cells_box(*part.map).moved(part.position));
    return box;
}

/// The scale in x and in y.
WorldPoint scene_scale(const Scene& scene, WorldRect box, const RenderOptions& options) {
    if (options.fit > 0) {
        const double scale = std::min({1.0, options.fit / box.width, options.fit / box.height});
        return {scale, scale};
    }
    if (options.tile_size <= 0 || scene.world) return {options.scale, options.scale};
    const Size tile = scene.parts.front().map->projection.tile_size;
    const double wanted = options.tile_size;
    return {wanted / std::max(1, tile.width), wanted / std::max(1, tile.height)};
}

}  // namespace

Result<Viewport> picture_viewport(const Scene& scene, const RenderOptions& options) {
    const Result<WorldRect> box = options.area ? *options.area : scene_box(scene, options.pictures);
    if (!box) return fail(box.error());
    const std::filesystem::path file = scene.world ? "" : scene.parts.front().map->file;
    if (box->empty()) return fail("there is nothing to draw: the map's size is 0", file);
    const WorldPoint scale = scene_scale(scene, *box, options);
    if (!(scale.x > 0 && std::isfinite(scale.x))) return fail("the scale must be a number above 0");

    const double width = std::max(1.0, std::floor(box->width * scale.x));
    const double height = std::max(1.0, std::floor(box->height * scale.y));
    if (std::max(width, height) > limits::picture_side || width * height > limits::picture_pixels) {
        return fail(
            std::format(
                "the picture would be {:.15g}x{:.15g}; the limits are {} pixels a side and {} in all, so scale it down",
                width, height, limits::picture_side, limits::picture_pixels),
            file);
    }
    return Viewport{.size = {static_cast<int>(width), static_cast<int>(height)},
                    .origin = box->corner(),
                    .zoom = scale.x,
                    .stretch = scale.y / scale.x};
}

}  // namespace tw
