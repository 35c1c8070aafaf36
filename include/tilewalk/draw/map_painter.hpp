#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <tilewalk/base/files.hpp>
#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/map/map.hpp>

namespace tw {

/// A part of a picture.
struct Sprite {
    std::shared_ptr<const Image> image;
    PixelRect area;
};

/// Decodes each picture once, for all the maps that use it.
class Pictures {
public:
    explicit Pictures(std::shared_ptr<const FileSource> files = disk_files());
    Pictures(Pictures&&) noexcept;
    Pictures& operator=(Pictures&&) noexcept;
    ~Pictures();

    /// The pixels, with the colour key made transparent.
    [[nodiscard]] Result<std::shared_ptr<const Image>> get(const ImageRef& image);
    /// One tile, cut by the picture's real size. Its image is null if the tileset has no such tile.
    [[nodiscard]] Result<Sprite> tile(const Tileset& tileset, int id);

private:
    struct State;
    std::unique_ptr<State> state_;
};

struct PaintOptions {
    std::int64_t milliseconds = 0;  ///< The time that animated tiles show.
    bool smooth = false;            ///< Filter scaled and turned pictures.
    bool parallax = false;          ///< Shift layers by their parallax factors, about the middle of the viewport.
    bool shapes = false;            ///< Draw the editor's markers for shape objects.
    bool text = false;              ///< Draw text objects.
};

/// Draws a map as Tiled does, whole or piece by piece. Only what the canvas's viewport shows costs time.
/// The piecewise functions take layers of this map, and draw them even if they are hidden.
class MapPainter {
public:
    /// Fails, naming the file, if a picture that the map uses cannot be read. `map` must outlive the painter.
    [[nodiscard]] static Result<MapPainter> create(const Map& map, Pictures& pictures);
    static Result<MapPainter> create(const Map&& map, Pictures& pictures) = delete;
    MapPainter(MapPainter&&) noexcept;
    MapPainter& operator=(MapPainter&&) noexcept;
    ~MapPainter();

    /// Every visible layer.
    void draw(Canvas& canvas, const PaintOptions& options = {});
    void draw_layer(Canvas& canvas, const Layer& layer, const PaintOptions& options = {});
    void draw_object(Canvas& canvas, const Layer& layer, const Object& object, const PaintOptions& options = {});

    /// Replaces `cells` with the cells of a tile layer whose tiles may show, in the order that Tiled draws them.
    void visible_cells(const Viewport& viewport, const Layer& layer, const PaintOptions& options,
                       std::vector<Cell>& cells);
    /// Some cells of a tile layer, so that a caller can draw other things between them.
    void draw_cells(Canvas& canvas, const Layer& layer, std::span<const Cell> cells, const PaintOptions& options = {});

private:
    struct State;
    explicit MapPainter(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace tw
