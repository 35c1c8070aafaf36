#include <algorithm>
#include <cmath>
#include <vector>

#include <tilewalk/draw/canvas.hpp>

#include "texture_table.hpp"

namespace tw {
namespace {

/// Rounds to a fine binary grid, on which sums are exact: a quad's corner plus its side is its neighbour's corner.
ScreenPoint on_fine_grid(ScreenPoint point) {
    constexpr double shift = 0x1.8p36;  // Adding this leaves 16 bits after the binary point.
    return {(point.x + shift) - shift, (point.y + shift) - shift};
}

ScreenPoint on_pixel_grid(ScreenPoint point) { return {std::floor(point.x + 0.5), std::floor(point.y + 0.5)}; }

bool shows(const Quad& quad, Size screen) {
    const ScreenRect box = quad.box();
    return quad.tint.a > 0 && !quad.source.empty() && std::isfinite(box.right() + box.bottom()) &&
           !covered_pixels(quad.upright() ? box : box.grown(1), screen).empty();
}

/// Replaces `crossings` with the x of each place where a polygon's edges cross the height `y`, from left to right.
void find_crossings(std::span<const ScreenPoint> polygon, double y, std::vector<double>& crossings) {
    crossings.clear();
    ScreenPoint from = polygon.back();
    for (const ScreenPoint to : polygon) {
        if ((from.y < y) != (to.y < y)) {
            const double x = from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x);
            crossings.push_back(std::isnan(x) ? 0 : std::floor(x + 0.5));
        }
        from = to;
    }
    std::ranges::sort(crossings);
}

}  // namespace

Color faded(Color color, double opacity) {
    return color.with_alpha(opacity > 0 ? static_cast<std::uint8_t>(std::lround(color.a * std::min(opacity, 1.0))) : 0);
}

struct Canvas::State {
    Viewport viewport;
    DrawList list;
    TextureTable textures;
    std::shared_ptr<const Image> white_pixel = std::make_shared<Image>(Size{1, 1}, white);
    std::vector<double> crossings;
    std::vector<double> crossings_above;

    void add(const Quad& quad, Batch way) {
        const Batch* last = list.batches.empty() ? nullptr : &list.batches.back();
        if (last == nullptr || last->texture != way.texture || last->blend != way.blend || last->smooth != way.smooth ||
            last->soft_edges != way.soft_edges) {
            way.first = static_cast<std::uint32_t>(list.quads.size());
            way.count = 0;
            list.batches.push_back(way);
        }
        ++list.batches.back().count;
        list.quads.push_back(quad);
    }

    void add_plain(ScreenPoint corner, ScreenPoint across, ScreenPoint down, Color color) {
        const Quad quad{corner, across, down, white_pixel->bounds(), color};
        if (shows(quad, list.size))
            add(quad, {.texture = textures.find(white_pixel, list.uploads), .soft_edges = true});
    }
};

Canvas::Canvas() : state_(std::make_unique<State>()) {}
Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

void Canvas::begin(const Viewport& viewport, Color background, Pixel corner) {
    state_->viewport = viewport;
    DrawList& frame = state_->list;
    frame.uploads.clear();
    state_->textures.next_frame(frame.releases);
    frame.size = viewport.size;
    frame.corner = corner;
    frame.background = background;
    frame.covered = false;
    frame.batches.clear();
    frame.quads.clear();
}

const DrawList& Canvas::list() const { return state_->list; }

const Viewport& Canvas::viewport() const { return state_->viewport; }

void Canvas::look_at(WorldPoint origin) { state_->viewport.origin = origin; }

TextureId Canvas::texture(const std::shared_ptr<const Image>& image, TextureUse use) {
    return state_->textures.find(image, state_->list.uploads, use);
}

void Canvas::changed(const std::shared_ptr<const Image>& image, PixelRect area) {
    state_->textures.change(image, area.intersection(image->bounds()), state_->list.uploads);
}

void Canvas::forget_uploads() { state_->textures.forget_uploads(); }

void Canvas::release_textures() { state_->textures.release_all(); }

void Canvas::draw(TextureId texture, const Quad& quad, Blend blend, bool smooth) {
    if (shows(quad, state_->list.size)) state_->add(quad, {.texture = texture, .blend = blend, .smooth = smooth});
}

void Canvas::draw(const Sprite& sprite, const Placement& placement, const Brush& brush) {
    const auto on_screen = [&](WorldPoint point) {
        return on_fine_grid(state_->viewport.to_screen(point + brush.offset));
    };
    const auto quad_through = [&](ScreenPoint corner, ScreenPoint right, ScreenPoint below) {
        return Quad{corner, right - corner, below - corner, sprite.area, brush.tint};
    };
    const ScreenPoint corner = on_screen(placement.corner);
    const ScreenPoint right = on_screen(placement.corner + placement.across);
    const ScreenPoint below = on_screen(placement.corner + placement.down);
    Quad quad = quad_through(corner, right, below);
    if (!sprite.image || !shows(quad, state_->list.size)) return;

    if (brush.whole_pixels && quad.upright()) {
        quad = quad_through(on_pixel_grid(corner), on_pixel_grid(right), on_pixel_grid(below));
    }
    state_->add(quad, {.texture = texture(sprite.image),
                       .blend = brush.blend,
                       .smooth = brush.smooth,
                       .soft_edges = brush.soft_edges});
}

void Canvas::fill(ScreenRect area, Color color) {
    if (!area.empty()) state_->add_plain(area.corner(), {area.width, 0}, {0, area.height}, color);
}

void Canvas::line(ScreenPoint from, ScreenPoint to, Color color, double width) {
    const ScreenPoint run = to - from;
    const double length = std::hypot(run.x, run.y);
    const ScreenPoint along = (length > 0 ? ScreenPoint{run.x / length, run.y / length} : ScreenPoint{1, 0}) * width;
    const ScreenPoint sideways{-along.y, along.x};
    state_->add_plain(from - (along + sideways) * 0.5, run + along, sideways, color);
}

void Canvas::lines(std::span<const ScreenPoint> points, bool closed, Color color, double width) {
    for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], color, width);
    if (closed && points.size() > 2) line(points.back(), points.front(), color, width);
}

void Canvas::take_quads(DrawList& into) {
    std::swap(into.quads, state_->list.quads);
    std::swap(into.batches, state_->list.batches);
    state_->list.quads.clear();
    state_->list.batches.clear();
}

void Canvas::put_back(const Quad& quad, const Batch& way) { state_->add(quad, way); }

void Canvas::set_covered() { state_->list.covered = true; }

// A quad cannot be a triangle, so a polygon is filled row by row. Equal rows share their quads.
void Canvas::fill(std::span<const ScreenPoint> polygon, Color color) {
    if (polygon.size() < 3) return;
    const auto [top, bottom] = std::ranges::minmax(polygon, {}, &ScreenPoint::y);
    const PixelRect rows = covered_pixels(ScreenRect::from_edges(0, top.y, 1, bottom.y), state_->list.size);
    std::vector<double>& crossings = state_->crossings;
    std::vector<double>& above = state_->crossings_above;
    above.clear();
    int first_equal_row = rows.y;
    for (int y = rows.y; y <= rows.bottom(); ++y) {
        find_crossings(polygon, y + 0.5, crossings);
        if (crossings == above && y < rows.bottom()) continue;
        for (std::size_t i = 1; i < above.size(); i += 2) {
            fill(ScreenRect::from_edges(above[i - 1], first_equal_row, above[i], y), color);
        }
        above = crossings;
        first_equal_row = y;
    }
}

}  // namespace tw
