#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include <tilewalk/draw/map_painter.hpp>
#include <tilewalk/image/image.hpp>

namespace tw {

/// What a picture shows: one map, or the maps of a `.world` file. The maps must outlive it.
struct Scene {
    /// One map of the scene.
    struct Part {
        const Map* map = nullptr;  ///< Never null.
        WorldPoint position;       ///< Added to all of its points.
    };

    /// One map, so that a `Map` will do wherever a scene is wanted.
    Scene(const Map& map) : parts{{&map, {}}} {}
    /// The maps of a world, each at its `PlacedMap::origin`.
    explicit Scene(std::vector<Part> maps) : parts(std::move(maps)), world(true) {}

    std::vector<Part> parts;  ///< From the bottom up.
    bool world = false;       ///< The picture of a world holds its maps' cells, and does not grow for their layers.
};

/// How large a picture is, and what it shows. The defaults give Tiled's own.
struct RenderOptions {
    double scale = 1;   ///< The picture's pixels for each of the world's; above 0.
    int tile_size = 0;  ///< If positive, it overrides `scale`: a map's tile is this wide and high. Worlds ignore it.
    int fit = 0;        ///< If positive, it overrides both: the picture shrinks to fit a square of this side.
    std::optional<WorldRect> area;                              ///< The part of the scene to show; without it, all.
    PaintOptions paint{.smooth = true, .whole_pixels = false};  ///< Smooth by default, as in Tiled.
    Pictures pictures;  ///< Where pictures come from. Keep the options to have each decoded only once.

    /// Which layers to draw; without it, the visible ones.
    std::function<bool(const Map&, const Layer&)> shows_layer;
    /// Which of the visible objects to draw; without it, all.
    std::function<bool(const Object&)> shows_object;
    /// Draws on top of the scene. It is called once for each band, which the canvas's viewport shows.
    std::function<void(Canvas&)> overlay;
    /// Called after each band with the share of the picture that is done, up to 1.
    std::function<void(double)> progress;
    /// Asked before each band. If it says yes, the job fails at once.
    std::function<bool()> cancelled;
};

/// The size of the picture that Tiled's tmxrasterizer makes, and the part of the world in it.
/// It fails past `limits::picture_side` or `limits::picture_pixels`.
[[nodiscard]] Result<Viewport> picture_viewport(const Scene& scene, const RenderOptions& options = {});

/// Writes that picture band by band, so the memory taken does not grow with its height.
/// A failure leaves an existing file as it was.
[[nodiscard]] Result<> render_png(const Scene& scene, const std::filesystem::path& file,
                                  const RenderOptions& options = {});

/// Makes that picture in memory. It fails past `limits::image_pixels`.
[[nodiscard]] Result<Image> render_image(const Scene& scene, const RenderOptions& options = {});

}  // namespace tw
