#include <algorithm>
#include <cmath>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/map/projection.hpp>

#include "stagger.hpp"

namespace tw {
namespace {

/// Which piece of length `step` holds `position`.
int piece_at(double position, int step) {
    constexpr double farthest = 2.0 * limits::cell_coordinate;
    const double index = std::floor(position / step);
    return static_cast<int>(index > -farthest ? std::min(index, farthest) : -farthest);  // NaN is far, too.
}

Cell staggered_cell_at(const Stagger& grid, MapPoint point) {
    const auto cell_in = [&](int row) { return Cell{piece_at(point.x - grid.shift(row), grid.width()), row}; };
    const Cell cell = cell_in(piece_at(point.y, grid.row_step));
    const MapPoint within = point - grid.corner(cell);
    const bool above_tip = within.y * grid.half_width < std::abs(within.x - grid.half_width) * grid.convex_tip();
    return above_tip && within.y >= 0 ? cell_in(cell.y - 1) : cell;
}

CellOutline<MapPoint> staggered_outline(const Stagger& grid, Cell cell) {
    const double half = grid.half_width;
    const double tip = grid.convex_tip();
    const double step = grid.row_step;
    const MapPoint corner = grid.corner(grid.turn(cell));

    CellOutline<MapPoint> outline;
    for (const MapPoint offset :
         {MapPoint{half, 0}, {2 * half, tip}, {2 * half, step}, {half, step + tip}, {0, step}, {0, tip}}) {
        const MapPoint point = grid.turn(corner + offset);
        if (outline.count == 0 || point != outline.corners[outline.count - 1]) outline.corners[outline.count++] = point;
    }
    // Swapping the axes is a reflection, which made the order anticlockwise.
    if (grid.swapped) std::reverse(outline.corners.begin(), outline.corners.begin() + outline.count);
    return outline;
}

WorldRect staggered_box(const Stagger& grid, CellRect cells) {
    const MapPoint corner = grid.corner(cells.corner());
    WorldRect box{corner.x, corner.y, static_cast<double>(cells.width) * grid.width(),
                  (cells.height - 1.0) * grid.row_step + grid.height()};
    if (cells.height > 1) {
        box.x -= grid.shift(cells.y);
        box.width += grid.half_width;
    }
    return box;
}

/// The box around what `convert` makes of a rectangle's corners.
template <class To, class From, class Convert>
To box_around(const From& rect, Convert convert) {
    const auto a = convert({rect.x, rect.y});
    const auto b = convert({rect.right(), rect.y});
    const auto c = convert({rect.x, rect.bottom()});
    const auto d = convert({rect.right(), rect.bottom()});
    const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y, d.y});
    return To::from_edges(left, top, right, bottom);
}

MapRect unstaggered_area(CellRect cells, Size cell_size) {
    const double width = cell_size.width;
    const double height = cell_size.height;
    return {cells.x * width, cells.y * height, cells.width * width, cells.height * height};
}

/// The x of the top corner of cell (0, 0), which Tiled keeps to a whole pixel.
double isometric_origin(const Projection& projection) {
    return std::floor(projection.size.height * (projection.tile_size.width / 2.0));
}

}  // namespace

const char* to_string(Orientation orientation) {
    switch (orientation) {
        case Orientation::orthogonal: return "orthogonal";
        case Orientation::isometric: return "isometric";
        case Orientation::staggered: return "staggered";
        case Orientation::hexagonal: return "hexagonal";
        case Orientation::oblique: return "oblique";
    }
    return "unknown";
}

Size Projection::cell_size() const {
    if (staggered()) {
        const Stagger grid(*this);
        const Pixel extent = grid.turn(Pixel{grid.width(), grid.height()});
        return {extent.x, extent.y};
    }
    const int height = std::max(1, tile_size.height);
    return {orientation == Orientation::isometric ? height : std::max(1, tile_size.width), height};
}

WorldPoint Projection::to_world(MapPoint point) const {
    if (orientation == Orientation::isometric) {
        const int side = cell_size().height;
        const double column = point.x / side;
        const double row = point.y / side;
        return {(column - row) * tile_size.width / 2 + isometric_origin(*this), (column + row) * side / 2};
    }
    if (orientation != Orientation::oblique) return {point.x, point.y};
    const Size cell = cell_size();
    return {point.x + point.y * skew_x / cell.height, point.y + point.x * skew_y / cell.width};
}

MapPoint Projection::to_map(WorldPoint point) const {
    if (orientation == Orientation::isometric) {
        const double across = (point.x - isometric_origin(*this)) * cell_size().height / std::max(1, tile_size.width);
        return {point.y + across, point.y - across};
    }
    if (orientation != Orientation::oblique) return {point.x, point.y};
    const double width = cell_size().width;
    const double height = cell_size().height;
    const double area = width * height - static_cast<double>(skew_x) * skew_y;
    if (area == 0) return {point.x, point.y};
    return {(point.x * height - point.y * skew_x) * width / area, (point.y * width - point.x * skew_y) * height / area};
}

Cell Projection::cell_at(MapPoint point) const {
    if (staggered()) {
        const Stagger grid(*this);
        return grid.turn(staggered_cell_at(grid, grid.turn(point)));
    }
    const Size cell = cell_size();
    return {piece_at(point.x, cell.width), piece_at(point.y, cell.height)};
}

MapPoint Projection::centre(Cell cell) const {
    if (!staggered()) return unstaggered_area({cell.x, cell.y, 1, 1}, cell_size()).centre();
    const WorldPoint middle = box(cell).centre();
    return {middle.x, middle.y};
}

CellOutline<MapPoint> Projection::outline(Cell cell) const {
    if (staggered()) return staggered_outline(Stagger(*this), cell);
    const MapRect area = unstaggered_area({cell.x, cell.y, 1, 1}, cell_size());
    return {{{area.corner(), {area.right(), area.y}, {area.right(), area.bottom()}, {area.x, area.bottom()}}}, 4};
}

WorldPoint Projection::tile_anchor(Cell cell) const {
    if (orientation == Orientation::orthogonal || orientation == Orientation::oblique) {
        const MapRect area = unstaggered_area({cell.x, cell.y, 1, 1}, cell_size());
        return to_world({area.x, area.bottom()});
    }
    const WorldRect around = box(cell);
    return {around.x, around.bottom()};
}

WorldRect Projection::box(Cell cell) const { return box(CellRect{cell.x, cell.y, 1, 1}); }

WorldRect Projection::box(CellRect cells) const {
    if (staggered()) {
        const Stagger grid(*this);
        return grid.turn(staggered_box(grid, grid.turn(cells)));
    }
    return box_around<WorldRect>(unstaggered_area(cells, cell_size()), [&](MapPoint at) { return to_world(at); });
}

MapRect Projection::map_box(WorldRect area) const {
    return box_around<MapRect>(area, [&](WorldPoint at) { return to_map(at); });
}

CellRect Projection::cells_over(WorldRect area) const { return cells_over(map_box(area)); }

CellRect Projection::cells_over(MapRect area) const {
    if (staggered()) {
        const Stagger grid(*this);
        area = grid.turn(area);
        return grid.turn(CellRect::from_edges(
            piece_at(area.x - grid.half_width, grid.width()), piece_at(area.y - grid.convex_tip(), grid.row_step),
            piece_at(area.right(), grid.width()) + 1, piece_at(area.bottom(), grid.row_step) + 1));
    }
    const Cell first = cell_at(area.corner());
    const Cell last = cell_at(MapPoint{area.right(), area.bottom()});
    return CellRect::from_edges(first.x, first.y, last.x + 1, last.y + 1);
}

}  // namespace tw
