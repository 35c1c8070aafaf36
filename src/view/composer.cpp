#include "composer.hpp"

#include <algorithm>
#include <utility>

namespace tw {
namespace {

/// The screen pixels in the box around one cell.
double cell_area_on_screen(const Level& level, double zoom) {
    return static_cast<double>(level.map().projection.tile_size.area()) * zoom * zoom;
}

/// Whether cells are too small to show their pictures, and too many to draw one by one.
bool is_far(const Scenery& scenery, const Viewport& viewport) {
    constexpr double many_cells = 1 << 17;
    const double area = cell_area_on_screen(*scenery.home().level, viewport.zoom);
    if (area > 1 && (area >= 4 * 4 || viewport.zoom > 0.25)) return false;
    double cells = 0;
    for (const ShownMap* map : scenery.maps()) {
        const CellRect bounds = map->level->landscape().bounds();
        cells += 1.0 * bounds.width * bounds.height;
    }
    return std::min(cells, static_cast<double>(viewport.size.area()) / area) > many_cells;
}

}  // namespace

std::size_t Composer::bytes() const { return all_layers_.bytes() + low_layers_.bytes(); }

void Composer::forget() {
    all_layers_ = {};
    low_layers_ = {};
    baker_.forget();
}

bool Composer::prepare_pictures(const PatchGrid& grid, const PaintOptions& paint) {
    const Look look{grid.viewport.zoom, grid.viewport.size, scenery_.revision(), paint.coarse};
    const bool rewound = paint.milliseconds < std::exchange(time_, paint.milliseconds);
    const bool changed = std::exchange(look_, look) != look || rewound;
    if (changed) raise_floor();
    const bool fit = 2 * StillPicture::most_bytes(grid) <= most_bytes_;
    for (StillPicture* picture : {&all_layers_, &low_layers_}) {
        if (!fit || !picture->suits(grid)) *picture = {};
        if (changed) picture->spoil_all();
        for (const WorldRect& area : scenery_.edited()) picture->spoil(grid, area);
    }
    // While a zoom or a fade goes on, the pictures would last one frame. They pay even then if the tiles are very many.
    return fit && (!changed || cell_area_on_screen(*scenery_.home().level, look.zoom) < 8 * 8);
}

void Composer::compose(Pile& pile, PaintOptions paint, std::span<const Footing> footings) {
    const Viewport viewport = pile.canvas().viewport();
    paint.coarse = is_far(scenery_, viewport);
    paint.parallax = !paint.coarse;
    const PatchGrid grid(viewport);
    const StillLayers::Span span = layers_.span(paint);
    if (prepare_pictures(grid, paint) && span.first < span.parallax) {
        patches_.reset(grid);
        return compose_from_pictures(pile, paint, span, footings);
    }
    layers_.draw(pile, viewport, {}, paint, footings);
    pile.lift();
    pile.put_back({});
}

void Composer::compose_from_pictures(Pile& pile, const PaintOptions& paint, const StillLayers::Span& span,
                                     std::span<const Footing> footings) {
    Canvas& canvas = pile.canvas();
    // From afar nothing covers an actor, which could be a single pixel.
    const Pass uncovered = paint.coarse ? Pass::first : std::min(span.end, span.parallax);
    const Pass lowest = pile.mark(uncovered, patches_);
    const bool any_covered = lowest != Pass::last;
    floor_ = std::min(floor_, lowest);
    if (any_covered) layers_.draw(pile, patches_.viewport(), {floor_, uncovered}, paint, footings);
    layers_.draw(pile, Viewport(canvas.viewport()), {.from = span.parallax}, paint, footings);
    pile.lift();

    baker_.set_style(canvas.list().background, paint);
    if (any_covered) {
        low_layers_.draw(canvas, patches_, floor_, baker_);
        pile.put_back({floor_, uncovered}, &patches_);
    }
    patches_.invert();
    all_layers_.draw(canvas, patches_, span.parallax, baker_);
    pile.put_back({.from = uncovered});
    canvas.set_covered();
}

}  // namespace tw
