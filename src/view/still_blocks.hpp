#pragma once

#include <array>
#include <memory>
#include <vector>

#include <tilewalk/raster/rasterizer.hpp>

#include "still_layers.hpp"

namespace tw {

/// Draws the maps' layers into images, exactly as a back end would draw them on the screen.
class Baker {
public:
    explicit Baker(const Scenery& scenery) : layers_(scenery) {}

    void set_style(Color background, const PaintOptions& paint);
    [[nodiscard]] std::int64_t now() const { return paint_.milliseconds; }
    /// Fills an area of a block's image with the layers before a pass. Returns its animated tiles, from its corner.
    std::span<const Animated> bake(const PatchGrid& grid, BlockPlace block, PixelRect area, Pass before, Image& image);
    void forget() { pile_.canvas().release_textures(); }

private:
    StillLayers layers_;
    Pile pile_;
    Rasterizer rasterizer_;
    Color background_;
    PaintOptions paint_;
    std::vector<Animated> animated_;
};

/// Opaque pictures of the maps' layers up to some pass, at the screen's own resolution. There are just enough blocks to
/// cover the screen: one that scrolls off is reused on the other side. Only patches that show are drawn, so new ground
/// costs a thin strip at a time, and an edit or an animation costs the patches that it touches.
class StillBlocks {
public:
    [[nodiscard]] static std::size_t bytes_for(const PatchGrid& grid);
    [[nodiscard]] std::size_t bytes() const;

    /// Has some or all of the patches drawn again when they next show.
    void spoil(const PatchGrid& grid, WorldRect area);
    void spoil_all();

    /// Draws some patches, with the layers before a pass.
    void draw(Canvas& canvas, const PatchSet& wanted, Pass before, Baker& baker);

private:
    struct Block {
        std::shared_ptr<Image> image;
        BlockPlace place;
        Patches fresh = 0;
        std::array<std::int64_t, 64> until{};  ///< For each patch, when an animation next changes it.
        std::int64_t soonest = INT64_MAX;

        void set_until(Patches patches, std::int64_t time);
        void expire(std::int64_t now);
    };

    void lay_out(Canvas& canvas, const PatchGrid& grid);
    Block& block_at(BlockPlace place);
    void refresh(Canvas& canvas, const PatchGrid& grid, Block& block, Patches wanted, Baker& baker) const;

    std::vector<Block> blocks_;
    Size count_;
    int side_ = 0;
    Pass before_ = Pass::first;
};

}  // namespace tw
