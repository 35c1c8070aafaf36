#include <tilewalk/level/cell_geometry.hpp>

namespace tw {

CellGeometry::CellGeometry(const Projection& projection)
    : projection_(projection),
      boxes_(!projection.staggered()),
      size_{std::max(1, projection.cell_size().width) * subpixels,
            std::max(1, projection.cell_size().height) * subpixels} {}

Cell CellGeometry::staggered_cell_at(Position position) const { return projection_.cell_at(to_map_point(position)); }

Position CellGeometry::staggered_centre(Cell cell) const { return to_position(projection_.centre(cell)); }

Box CellGeometry::box(const CellRect& cells) const {
    const Box corners = box(cells.corner()).united(box(Cell{cells.right() - 1, cells.bottom() - 1}));
    return boxes_ ? corners : corners.grown(std::max(size_.x, size_.y) / 2);
}

Shape CellGeometry::shape(Cell cell) const {
    if (boxes_) return Shape::box(box(cell));
    std::vector<Position> corners;
    for (const MapPoint corner : projection_.outline(cell)) corners.push_back(to_position(corner));
    return Shape::polygon(std::move(corners));
}

CellRect CellGeometry::cells_over(const Box& area) const {
    if (!boxes_) return projection_.cells_over(to_map_rect(area));
    const Cell first = cell_at(area.corner());
    const Cell last = cell_at({std::max(area.x, area.right() - 1), std::max(area.y, area.bottom() - 1)});
    return CellRect::from_edges(first.x, first.y, last.x + 1, last.y + 1);
}

WorldPoint CellGeometry::as_drawn(Position movement) const {
    return projection_.to_world(to_map_point(movement)) - projection_.to_world({});
}

MapPoint CellGeometry::from_drawn(WorldPoint movement) const {
    return projection_.to_map(projection_.to_world({}) + movement);
}

}  // namespace tw
