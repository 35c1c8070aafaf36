#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include <tilewalk/draw/map_painter.hpp>
#include <tilewalk/view/view.hpp>

namespace tw {

/// One thing to draw, besides whole layers.
struct Piece {
    /// Where it goes among the map's layers. Those of one pass are in the order of `depth`.
    enum class Pass : std::uint8_t { in_layer, flat, sorted };
    /// At equal depth: a picture ends where the next row begins, and an actor on that line is in that row.
    enum class Type : std::uint8_t { placeable, cell, actor };

    std::size_t slot = 0;  ///< The index of the layer that it is drawn with, or just before.
    Pass pass = Pass::sorted;
    double depth = 0;
    Type type = Type::placeable;
    std::size_t layer = 0;
    std::size_t index = 0;  ///< Into the order's list for its type.

    [[nodiscard]] auto rank() const {
        return std::tuple(slot, pass == Pass::in_layer, pass, depth, type, layer, index);
    }
};

/// The visible actors, placeables and fringe tiles of one frame, from the back to the front.
class DepthOrder {
public:
    void gather(const Drawing& drawing, MapPainter& painter, const PaintOptions& options);

    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
    [[nodiscard]] const Things& things() const { return things_; }
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }

private:
    void add_placeable(const Level& level, const Placeable& placeable, std::size_t index);
    void add_cells(const Drawing& drawing, std::size_t layer, MapPainter& painter, const PaintOptions& options);

    std::vector<Piece> pieces_;
    Things things_;
    std::vector<Cell> cells_;
    std::vector<Cell> found_;
};

}  // namespace tw
