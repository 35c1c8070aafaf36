#include "coarse_layers.hpp"

#include <algorithm>

namespace tw {
namespace {

constexpr std::size_t recent_colors = 4096;

/// The colour that a picture would give its cell if it were spread evenly over it.
Color mean_color(const TileLook& look, const Projection& projection) {
    const PixelRect area = look.sprite.area;
    double red = 0;
    double green = 0;
    double blue = 0;
    double weight = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Color pixel = look.sprite.image->at({x, y});
            red += pixel.r * pixel.a;
            green += pixel.g * pixel.a;
            blue += pixel.b * pixel.a;
            weight += pixel.a;
        }
    }
    if (weight == 0) return transparent;
    // Diamonds and hexagons fill only a part of their boxes: as much as lies between two cells of a row and a column.
    const auto at = [&](Cell cell) { return projection.to_world(projection.centre(cell)); };
    const WorldPoint across = at({2, 0}) - at({0, 0});
    const WorldPoint down = at({0, 2}) - at({0, 0});
    const double cell_area = std::max(1.0, std::abs(across.x * down.y - across.y * down.x) / 4);
    const WorldRect drawn = look.in_cell.box();
    const double alpha = weight / area.width / area.height * drawn.width * drawn.height / cell_area;
    const auto channel = [](double value) { return static_cast<std::uint8_t>(std::lround(std::min(value, 255.0))); };
    return {channel(red / weight), channel(green / weight), channel(blue / weight), channel(alpha)};
}

WorldPoint under_pixel(const Viewport& viewport, int x, int y) { return viewport.to_world({x + 0.5, y + 0.5}); }

}  // namespace

Color CoarseLayers::color_of(TileRef tile) {
    Known& known = recent_[static_cast<std::size_t>(tile.gid()) % recent_colors];
    if (known.gid == tile.gid()) return known.color;
    const auto [entry, is_new] = colors_.try_emplace(tile.gid(), transparent);
    if (is_new && !tile.empty()) entry->second = mean_color(looks_.get(TileRef(tile.gid()), 0, false), projection_);
    known = {tile.gid(), entry->second};
    return known.color;
}

// On a finite orthogonal map, a column of pixels stays in one column of an array.
void CoarseLayers::sample_rows(const Viewport& viewport, const TileLayer& layer, Image& picture) {
    const TileLayer::Block all{layer.bounds(), layer.cells()};
    columns_.resize(static_cast<std::size_t>(viewport.size.width));
    for (int x = 0; x < viewport.size.width; ++x) columns_[x] = projection_.cell_at(under_pixel(viewport, x, 0)).x;
    for (int y = 0; y < viewport.size.height; ++y) {
        const int row = projection_.cell_at(under_pixel(viewport, 0, y)).y;
        for (int x = 0; x < viewport.size.width; ++x) {
            const Cell cell{columns_[x], row};
            picture.at({x, y}) = all.area.contains(cell) ? color_of(all.at(cell)) : transparent;
        }
    }
}

void CoarseLayers::sample_pixels(const Viewport& viewport, const TileLayer& layer, Image& picture) {
    for (int y = 0; y < viewport.size.height; ++y) {
        for (int x = 0; x < viewport.size.width; ++x) {
            picture.at({x, y}) = color_of(layer.at(projection_.cell_at(under_pixel(viewport, x, y))));
        }
    }
}

void CoarseLayers::draw(Canvas& canvas, const TileLayer& layer, const Brush& brush, std::shared_ptr<Image>& picture) {
    Viewport viewport = canvas.viewport();
    viewport.origin -= brush.offset;
    if (!projection_.box(layer.bounds()).overlaps(viewport.visible())) return;
    const auto [width, height] = viewport.size;
    const Size held = picture ? picture->size() : Size{};
    if (held.width < width || held.height < height) {
        picture = std::make_shared<Image>(Size{std::max(held.width, width), std::max(held.height, height)});
    }
    recent_.resize(recent_colors);
    if (projection_.orientation == Orientation::orthogonal && !layer.infinite()) {
        sample_rows(viewport, layer, *picture);
    } else {
        sample_pixels(viewport, layer, *picture);
    }
    const PixelRect area{0, 0, width, height};
    canvas.changed(picture, area);
    canvas.draw(canvas.texture(picture), {{}, {1.0 * width, 0}, {0, 1.0 * height}, area, brush.tint}, brush.blend);
}

}  // namespace tw
