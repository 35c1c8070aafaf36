#pragma once

#include <optional>

#include "still_picture.hpp"

namespace tw {

/// Finishes a frame: it puts the maps' layers under, between and over what lives in them.
///
/// Most of a screen shows only layers, and is copied from a picture of them all. The patches in which something lives
/// between two layers come from a second picture, of the layers below it, and get the rest tile by tile. Those tiles
/// are not clipped: the first picture is drawn afterwards, and hides what spills over.
class Composer {
public:
    Composer(const Scenery& scenery, std::size_t cache_bytes)
        : scenery_(scenery), layers_(scenery), baker_(scenery), most_bytes_(cache_bytes) {}

    /// `pile` holds what lives, and ends up with the whole frame on its canvas.
    void compose(Pile& pile, PaintOptions paint, std::span<const Footing> footings);
    /// Call this when something that lived low among the layers may have gone for good.
    void raise_floor() { floor_ = Pass::flat; }
    void forget();
    [[nodiscard]] std::size_t bytes() const;

private:
    /// What both pictures depend on.
    struct Look {
        double zoom = 0;
        Size size;
        std::uint64_t revision = 0;
        bool coarse = false;
        bool operator==(const Look&) const = default;
    };

    [[nodiscard]] bool prepare_pictures(const PatchGrid& grid, const PaintOptions& paint);
    void compose_from_pictures(Pile& pile, const PaintOptions& paint, const StillLayers::Span& span,
                               std::span<const Footing> footings);

    const Scenery& scenery_;
    StillLayers layers_;
    Baker baker_;
    std::size_t most_bytes_;
    StillPicture all_layers_;
    StillPicture low_layers_;
    Pass floor_ = Pass::flat;  // Nothing has lived below it.
    PatchSet patches_;
    Look look_;
    std::int64_t time_ = 0;
};

}  // namespace tw
