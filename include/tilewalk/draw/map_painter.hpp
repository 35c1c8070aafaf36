#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/draw/pictures.hpp>
#include <tilewalk/map/map.hpp>

namespace tw {

/// A part of the screen that an animated tile was drawn on, and the time at which it next changes.
struct Animated {
    ScreenRect area;         ///< In the canvas's screen pixels.
    std::int64_t until = 0;  ///< On the clock of `PaintOptions::milliseconds`.
};

/// How a `MapPainter` draws. They may differ from call to call.
struct PaintOptions {
    std::int64_t milliseconds = 0;  ///< The time that animated tiles show.
    bool smooth = false;            ///< Filter scaled and turned pictures.
    bool parallax = false;          ///< Shift layers by their parallax factors, about the middle of the viewport.
    bool shapes = false;            ///< Draw the editor's markers for shape objects.
    bool text = false;              ///< Draw text objects.
    bool soft_edges = false;        ///< Ask the back end to anti-alias the edges of turned pictures.
    bool whole_pixels = true;       ///< Round the edges of upright pictures to screen pixels.
    double opacity = 1;             ///< Multiplies that of each layer.
    /// For a far zoom: `draw_layer` gives each pixel the mean colour of the tile in the cell under it, and so takes a
    /// time that does not grow with the number of cells. Draw each layer only once a frame.
    bool coarse = false;
    std::vector<Animated>* animated = nullptr;  ///< If set, each animated tile that is drawn is added to it.
    /// The corner of a picture that is to match Tiled's, which rounds half pixels away from it and not always up.
    std::optional<WorldPoint> picture_corner = std::nullopt;
};

/// Draws a map as Tiled does, whole or piece by piece. Only what the canvas's viewport shows costs time, and a frame
/// like the one before allocates nothing. A tile that is in no tileset shows as a red cross.
/// The piecewise functions take layers of this map, and draw them even if they are hidden.
class MapPainter {
public:
    /// Fails, naming the file, if a picture that the map uses cannot be read. `map` must outlive the painter.
    [[nodiscard]] static Result<MapPainter> create(const Map& map, Pictures& pictures);
    static Result<MapPainter> create(const Map&& map, Pictures& pictures) = delete;
    MapPainter(MapPainter&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    MapPainter& operator=(MapPainter&&) noexcept;  ///< The same.
    ~MapPainter();

    /// Every visible layer.
    void draw(Canvas& canvas, const PaintOptions& options = {});
    /// One layer, in its own and its groups' style. A group's members are layers of their own.
    void draw_layer(Canvas& canvas, const Layer& layer, const PaintOptions& options = {});

    /// Replaces `cells` with the cells of a tile layer whose tiles may show, in the order that Tiled draws them.
    void visible_cells(const Viewport& viewport, const Layer& layer, const PaintOptions& options,
                       std::vector<Cell>& cells);
    /// Some cells of a tile layer, so that a caller can draw other things between them.
    void draw_cells(Canvas& canvas, const Layer& layer, std::span<const Cell> cells, const PaintOptions& options = {});

    /// Replaces `objects` with those of an object layer that may show, in the order that Tiled draws them.
    void visible_objects(const Viewport& viewport, const Layer& layer, const PaintOptions& options,
                         std::vector<const Object*>& objects);
    /// An object in the style of a layer. It need not be one of the layer's own.
    void draw_object(Canvas& canvas, const Layer& layer, const Object& object, const PaintOptions& options = {});
    /// What `draw_object` draws for a tile object, which must have a tile.
    [[nodiscard]] Figure figure_of(const Viewport& viewport, const Layer& layer, const Object& object,
                                   const PaintOptions& options);

    /// The box around all that any tile of a layer could cover from a cell, without parallax.
    [[nodiscard]] WorldRect reach_of(const Layer& layer, Cell cell) const;
    /// How far a layer is drawn from its place: its own and its groups' offsets, and parallax if that is on.
    [[nodiscard]] WorldPoint offset_of(const Viewport& viewport, const Layer& layer, const PaintOptions& options) const;

    /// Call this after putting a tile in a cell. A layer's style can change without notice.
    [[nodiscard]] Result<> cell_changed(const Layer& layer, Cell cell);
    /// Call this after adding, removing or moving a layer's objects. It takes time in proportion to the layer.
    /// After any other change to the map, such as to its tilesets or its list of layers, create a new painter.
    [[nodiscard]] Result<> layer_changed(const Layer& layer);

private:
    struct State;
    explicit MapPainter(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace tw
