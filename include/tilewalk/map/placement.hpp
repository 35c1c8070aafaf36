#pragma once

#include <array>
#include <vector>

#include <tilewalk/map/projection.hpp>
#include <tilewalk/map/tileset.hpp>

namespace tw {

/// Where a picture lies in the world, without its layer's offset. Flips and turns are in the two directions.
struct Placement {
    WorldPoint corner;  ///< Where the picture's top left corner goes.
    WorldPoint across;  ///< From there to where its top right corner goes.
    WorldPoint down;    ///< From there to where its bottom left corner goes.

    /// Where a point of the picture goes, given as shares of its width and height.
    [[nodiscard]] WorldPoint at(double x, double y) const { return corner + across * x + down * y; }
    /// Where the picture's corners go, clockwise from its top left one.
    [[nodiscard]] std::array<WorldPoint, 4> corners() const { return {at(0, 0), at(1, 0), at(1, 1), at(0, 1)}; }
    /// The smallest upright rectangle around those.
    [[nodiscard]] WorldRect box() const;
};

/// What placing a tile needs to know about it.
struct TileShape {
    const Tileset& tileset;  ///< It gives the offset, the alignment and the scaling.
    Size size;               ///< Of the tile's own picture.
    Size frame;  ///< Of the picture on show, which is fitted to the tile's. It differs only in an animation.
    Flip flip;   ///< Of the cell or the object that shows it.
};

/// The size of a tile as the files declare it, which needs no picture to be read.
[[nodiscard]] Size declared_size(const Tileset& tileset, int id);

/// A tile of a tile layer, relative to `Projection::tile_anchor` of its cell.
[[nodiscard]] Placement place_tile(const Projection& projection, const TileShape& tile);
/// A tile object: scaled, aligned, flipped and turned.
[[nodiscard]] Placement place_tile_object(const Projection& projection, const Object& object, const TileShape& tile);
/// The box of a text object, which is turned but not projected.
[[nodiscard]] Placement place_text_object(const Projection& projection, const Object& object);

/// Replaces `outline` with that of a shape object, projected and turned.
void trace_shape(const Projection& projection, const Object& object, std::vector<WorldPoint>& outline);

/// An offset turned clockwise. Quarter turns are exact.
[[nodiscard]] WorldPoint turned(WorldPoint offset, double degrees);

}  // namespace tw
