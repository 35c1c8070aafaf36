#include <algorithm>
#include <set>

#include <tilewalk/collide/mover.hpp>
#include <tilewalk/nav/places.hpp>

namespace tw {
namespace {

/// Comparing regions larger than this would slow the start of a vast map, and any of them is a fine place to begin.
constexpr std::size_t large_region = 1 << 16;

/// The cells that can be walked to from `seed`, up to `large_region` of them. They are marked in `seen`.
std::vector<Cell> flood(const NavGrid& nav, Cell seed, CellTable<char>& seen) {
    std::vector<Cell> region{seed};
    seen[seed] = 1;
    for (std::size_t next = 0; next < region.size() && region.size() < large_region; ++next) {
        const Cell from = region[next];
        for (const Cell cell : nav.grid().topology().neighbours(from)) {
            if (seen.at(cell) != 0 || !nav.standable(cell) || !nav.grid().can_step(from, cell)) continue;
            seen[cell] = 1;
            region.push_back(cell);
        }
    }
    return region;
}

Cell most_central(const NavGrid& nav, const std::vector<Cell>& region) {
    CellRect bounds;
    for (const Cell cell : region) bounds = bounds.united({cell.x, cell.y, 1, 1});
    const Position middle = nav.spot(bounds.centre());
    return std::ranges::min(region, {},
                            [&](Cell cell) { return dot(nav.spot(cell) - middle, nav.spot(cell) - middle); });
}

/// A breadth-first search in short moves, which slide along walls as the body did on its way into a nook.
std::optional<WayIn> feel_way_in(const NavGrid& nav, Position feet, Position stride, std::size_t most_points) {
    std::vector<std::pair<Position, std::size_t>> points{{feet, 0}};
    std::set<std::pair<std::int64_t, std::int64_t>> seen;
    Obstacles obstacles;
    for (std::size_t from = 0; from < points.size() && points.size() < most_points; ++from) {
        const Position here = points[from].first;
        if (const std::optional<Cell> cell = nav.entry_cell(here)) {
            WayIn way{{}, *cell};
            for (std::size_t at = from; at != 0; at = points[at].second)
                way.bends.insert(way.bends.begin(), points[at].first);
            return way;
        }
        const Box body = nav.body().box_at(here);
        obstacles.clear();
        nav.level().landscape().gather(nav.body(), reach_of(body, stride), obstacles);
        for_each_cell({-1, -1, 3, 3}, [&](Cell way) {
            const Position wish{way.x * stride.x, way.y * stride.y};
            const Position slid = move_box(body, wish, obstacles).offset;
            const Position step = obstacles.sweep(body, slid)
                                      ? scaled(wish, 0.9 * obstacles.sweep(body, wish).value_or(Hit{}).time)
                                      : slid;
            const Position next = here + step;
            const bool is_new = seen.emplace(floor_div(2 * next.x, stride.x), floor_div(2 * next.y, stride.y)).second;
            if (is_new && !obstacles.sweep(body, step)) points.emplace_back(next, from);
        });
    }
    return std::nullopt;
}

/// The edge of a staggered or hexagonal map is jagged, so a body crosses it to the spot of the first cell beyond.
std::optional<Location> hop_over_seam(LevelSet& levels, Location from, Position heading, const Mover& mover) {
    const Landscape& landscape = levels[from.map].landscape();
    const CellGeometry& cells = landscape.cells();
    const Body body = landscape.body_of(mover);
    const std::int64_t reach = std::max(cells.size().x, cells.size().y) * body.span();
    constexpr int samples = 16;
    for (int sample = 1; sample <= samples; ++sample) {
        const Cell cell = cells.cell_at(from.position + with_length(heading, reach * sample / samples));
        if (landscape.holds(cell) && body.cost_of(landscape.at(cell)) == 0) break;
        if (landscape.holds(cell)) continue;
        const std::optional<Location> beyond = levels.across_seam({from.map, body.spot(cells, cell)});
        if (!beyond) break;
        const Landscape& far_side = levels[beyond->map].landscape();
        return far_side.fits(far_side.body_of(mover), beyond->position) ? beyond : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Position> nearest_free_spot(const Level& level, const Mover& mover, Position feet) {
    const Landscape& landscape = level.landscape();
    const CellGeometry& cells = landscape.cells();
    const Body body = landscape.body_of(mover);
    for (std::int64_t radius = 2 * std::max(cells.size().x, cells.size().y);; radius *= 2) {
        const CellRect area = cells.cells_over(Box{feet.x, feet.y, 0, 0}.grown(radius)).grown(1);
        std::optional<Position> best;
        for (const CellRect& part : landscape.parts_of(area)) {
            for_each_cell(part, [&](Cell cell) {
                const Position spot = body.spot(cells, cell);
                if (best && dot(spot - feet, spot - feet) >= dot(*best - feet, *best - feet)) return;
                if (landscape.fits(body, spot) && level.warp_at(cell, mover) == nullptr) best = spot;
            });
        }
        const bool whole_map =
            area.intersection(landscape.bounds()) == landscape.bounds() || landscape.bounds().empty();
        if (whole_map || (best && length(*best - feet) <= radius)) return best;
    }
}

std::optional<WayIn> find_way_in(const NavGrid& nav, Position feet) {
    if (const std::optional<Cell> cell = nav.entry_cell(feet)) return WayIn{{}, *cell};
    const std::optional<WayIn> coarse = feel_way_in(nav, feet, scaled(nav.level().cells().size(), 0.25), 400);
    return coarse ? coarse : feel_way_in(nav, feet, scaled(nav.level().cells().size(), 0.0625), 4000);
}

std::optional<Cell> choose_start(const NavGrid& nav) {
    const Level& level = nav.level();
    for (const Warp& warp : level.warps()) {
        for (const Cell cell : nav.approach_cells()) {
            const bool beside = std::ranges::count(nav.approaches(cell), &warp, &Approach::warp) > 0;
            if (beside && nav.standable(cell) && std::ranges::count(warp.cells, cell) == 0) return cell;
        }
    }
    CellTable<char> seen;
    std::vector<Cell> largest;
    const auto try_region = [&](Cell seed) {
        if (largest.size() >= large_region || !nav.standable(seed) || seen.at(seed) != 0) return;
        if (std::vector<Cell> region = flood(nav, seed, seen); region.size() > largest.size())
            largest = std::move(region);
    };
    try_region(level.landscape().bounds().centre());
    for (const CellRect& part : level.landscape().parts_of(level.landscape().bounds())) for_each_cell(part, try_region);
    return largest.empty() ? std::nullopt : std::optional(most_central(nav, largest));
}

std::optional<Location> step_over_seam(LevelSet& levels, Location from, Position heading, const Mover& mover) {
    if (!levels.has_seams(from.map)) return std::nullopt;
    if (!levels[from.map].cells().boxes()) return hop_over_seam(levels, from, heading, mover);
    if ((heading.x == 0) == (heading.y == 0)) return std::nullopt;
    const Landscape& landscape = levels[from.map].landscape();
    const CellGeometry& cells = landscape.cells();
    const Body body = landscape.body_of(mover);
    const auto along = [way = signs(heading)](Position vector) { return Position{vector.x * way.x, vector.y * way.y}; };

    Obstacles obstacles;
    const Box box = body.box_at(from.position);
    landscape.gather(body, box.united(box.moved(along(cells.size()))), obstacles);
    const std::optional<Hit> hit = obstacles.sweep(box, along(cells.size()));
    if (!hit) return std::nullopt;
    const Position flush = from.position + scaled(along(cells.size()), hit->time);
    const Position ahead = flush + along(scaled(body.size(), 0.5) + Position{1, 1});
    if (landscape.holds(cells.cell_at(ahead))) return std::nullopt;

    const std::optional<Location> beyond = levels.across_seam({from.map, flush + along(body.size())});
    if (!beyond) return std::nullopt;
    const Landscape& far_side = levels[beyond->map].landscape();
    return far_side.fits(far_side.body_of(mover), beyond->position) ? beyond : std::nullopt;
}

bool within_reach(const Landscape& landscape, const Body& body, Position feet, const Box& thing) {
    const Position arms = landscape.cells().size() * (body.span() + 1);
    if (!touches(box_around(feet, {arms.x, body.size().y}), thing) &&
        !touches(box_around(feet, {body.size().x, arms.y}), thing)) {
        return false;
    }
    // Whole cells do not count, because a thing may stand on a solid one. The hand stops short of the thing's own
    // shapes.
    const Box near = thing.grown(subpixels / 2);
    const Segment arm{feet, {std::clamp(feet.x, near.x, near.right()), std::clamp(feet.y, near.y, near.bottom())}};
    Obstacles between;
    landscape.footprints().for_each(arm.bounds(), [&](const Owner&, const Footprint& footprint) {
        for (const Shape& shape : *footprint.shapes) {
            const bool underneath = shape.contains(thing.centre() - footprint.offset);
            if (!underneath) between.add(shape, footprint.offset, arm.bounds().grown(1));
        }
    });
    return !between.sweep(box_around(feet, {2, 2}), arm.to - feet);
}

std::vector<Cell> cells_within_reach(const NavGrid& nav, const Box& thing) {
    const Landscape& landscape = nav.level().landscape();
    std::vector<Cell> cells;
    for (const CellRect& part : landscape.parts_of(landscape.cells().cells_over(thing).grown(nav.body().span() + 2))) {
        for_each_cell(part, [&](Cell cell) {
            if (nav.standable(cell) && within_reach(landscape, nav.body(), nav.spot(cell), thing))
                cells.push_back(cell);
        });
    }
    return cells;
}

}  // namespace tw
