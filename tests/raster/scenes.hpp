#pragma once

#include <algorithm>
#include <memory>
#include <string>

#include <tilewalk/draw/map_painter.hpp>
#include <tilewalk/raster/rasterizer.hpp>

#include "support/check.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color magenta{255, 0, 255};

/// An opaque picture in which each pixel's red and green tell where it is.
inline Image numbered_pixels(Size size) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            image.at({x, y}) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 7};
        }
    }
    return image;
}

inline void paint(Image& image, PixelRect area, Color color) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) image.at({x, y}) = color;
    }
}

/// A part of an image, which is transparent beyond its edges.
inline Image crop(const Image& image, PixelRect area) {
    Image part({area.width, area.height});
    const PixelRect both = area.intersection(image.bounds());
    for (int y = both.y; y < both.bottom(); ++y) {
        for (int x = both.x; x < both.right(); ++x) part.at(Pixel{x, y} - area.corner()) = image.at({x, y});
    }
    return part;
}

inline std::int64_t count_of(const Image& image, Color color) { return std::ranges::count(image.pixels(), color); }

inline ImageRef embedded(const Image& image) {
    const ScratchFolder folder;
    must(save_png(image, folder.path() / "picture.png"));
    const Bytes bytes = must(disk_files()->read(folder.path() / "picture.png"));
    return {.embedded = std::string(bytes.text())};
}

inline Tileset atlas(const Image& image, Size tile_size) { return {.tile_size = tile_size, .image = embedded(image)}; }

/// A map with one empty tile layer, whose only tileset starts at gid 1.
inline Map map_with(Tileset tileset, const Projection& projection, bool infinite = false) {
    return {.projection = projection,
            .infinite = infinite,
            .tilesets = {{1, std::make_shared<const Tileset>(std::move(tileset))}},
            .layers = {Layer{.content = infinite ? TileLayer() : TileLayer(projection.size)}}};
}

/// Shows views of a map, one after another.
struct Screen {
    explicit Screen(const Map& map) : painter(must(MapPainter::create(map, pictures))) {}

    Image show(const Viewport& viewport, const PaintOptions& options = {}) {
        canvas.begin(viewport);
        painter.draw(canvas, options);
        return rasterizer.draw(canvas.list());
    }

    Pictures pictures;
    MapPainter painter;
    Canvas canvas;
    Rasterizer rasterizer;
};

}  // namespace tw::test
