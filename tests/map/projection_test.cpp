#include <cmath>
#include <limits>
#include <random>
#include <vector>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/map/projection.hpp>

#include "support/check.hpp"

namespace tw::test {
namespace {

std::vector<Projection> every_kind_of_grid() {
    std::vector<Projection> grids;
    for (const Size tile : {Size{16, 16}, {64, 32}, {29, 33}}) {
        grids.push_back({Orientation::orthogonal, {7, 5}, tile});
        grids.push_back({Orientation::isometric, {7, 5}, tile});
        grids.push_back({.orientation = Orientation::oblique, .tile_size = tile, .skew_x = -6, .skew_y = 4});
        for (const StaggerAxis axis : {StaggerAxis::x, StaggerAxis::y}) {
            for (const StaggerIndex index : {StaggerIndex::odd, StaggerIndex::even}) {
                grids.push_back({Orientation::staggered, {7, 5}, tile, axis, index});
                for (const int side : {7, 8, 16})
                    grids.push_back({Orientation::hexagonal, {7, 5}, tile, axis, index, side});
            }
        }
    }
    return grids;
}

/// Whether a point lies to the right of each edge, which is inside if the outline runs clockwise.
bool encloses(const CellOutline<MapPoint>& outline, MapPoint point) {
    MapPoint from = outline.corners[outline.count - 1];
    for (const MapPoint to : outline) {
        if ((to.x - from.x) * (point.y - from.y) < (to.y - from.y) * (point.x - from.x)) return false;
        from = to;
    }
    return true;
}

TEST_CASE("points just inside each corner of a cell give that cell") {
    for (const Projection& grid : every_kind_of_grid()) {
        for (const Cell cell : {Cell{0, 0}, {1, 0}, {2, 3}, {-1, -1}, {-4, 1}, {3, -2}, {1'000'001, -1'000'000}}) {
            INFO(std::string(to_string(grid.orientation)), " ", cell);
            const MapPoint centre = grid.centre(cell);
            CHECK(grid.cell_at(centre) == cell);
            for (const MapPoint corner : grid.outline(cell)) {
                const WorldPoint inside = grid.to_world(corner + (centre - corner) * 0.001);
                CHECK(grid.cell_at(inside) == cell);
                CHECK(grid.box(cell).contains(inside));
                CHECK(grid.cell_at(corner - (centre - corner) * 0.001) != cell);
            }
        }
    }
}

TEST_CASE("cell outlines tile the plane") {
    std::mt19937 random(1);
    const auto coordinate = [&] { return static_cast<double>(random()) / 0x1p32 * 400 - 200; };
    for (const Projection& grid : every_kind_of_grid()) {
        for (int trial = 0; trial < 100; ++trial) {
            const MapPoint point{coordinate(), coordinate()};
            const Cell picked = grid.cell_at(point);
            std::vector<Cell> enclosing;
            for (int y = picked.y - 2; y <= picked.y + 2; ++y) {
                for (int x = picked.x - 2; x <= picked.x + 2; ++x) {
                    if (encloses(grid.outline({x, y}), point)) enclosing.push_back({x, y});
                }
            }
            CHECK(enclosing == std::vector{picked});
            const WorldPoint drawn = grid.to_world(point);
            CHECK(grid.cells_over(WorldRect{drawn.x, drawn.y, 0, 0}.grown(0.01)).contains(picked));
        }
    }
}

TEST_CASE("the box of a rectangle of cells is the box around theirs") {
    for (const Projection& grid : every_kind_of_grid()) {
        for (const CellRect cells : {CellRect{0, 0, 7, 5}, {-3, -1, 2, 2}, {1, 1, 1, 4}, {2, 1, 3, 1}}) {
            WorldRect around;
            for (int y = cells.y; y < cells.bottom(); ++y) {
                for (int x = cells.x; x < cells.right(); ++x) around = around.united(grid.box(Cell{x, y}));
            }
            CHECK(grid.box(cells) == around);
        }
    }
}

TEST_CASE("cells lie where Tiled draws them") {
    CHECK(Projection{}.cell_at(WorldPoint{-1, -1}) == Cell{-1, -1});
    CHECK(Projection{}.cell_at(WorldPoint{16, 0}) == Cell{1, 0});

    const Projection isometric{Orientation::isometric, {10, 6}, {32, 16}};
    CHECK(isometric.to_world({0, 0}) == WorldPoint{96, 0});
    CHECK(isometric.to_world({16, 0}) == WorldPoint{112, 8});
    CHECK(isometric.tile_anchor({0, 1}) == WorldPoint{64, 24});

    const Projection hexagonal{Orientation::hexagonal, {5, 5}, {29, 32}, StaggerAxis::y, StaggerIndex::even, 15};
    CHECK(hexagonal.box(CellRect{0, 0, 5, 5}) == WorldRect{0, 0, 154, 123});
    CHECK(hexagonal.shifted({1, -2}));
    CHECK_FALSE(hexagonal.shifted({0, -1}));

    const Projection oblique{.orientation = Orientation::oblique, .skew_x = -6, .skew_y = 4};
    CHECK(oblique.box(CellRect{0, 0, 5, 4}) == WorldRect{-24, 0, 104, 84});
    CHECK(oblique.tile_anchor({1, 0}) == WorldPoint{10, 20});
}

TEST_CASE("far and meaningless points give far cells") {
    for (const Projection& grid : every_kind_of_grid()) {
        for (const double far : {1e300, -1e300, std::numeric_limits<double>::quiet_NaN()}) {
            const Cell cell = grid.cell_at(MapPoint{far, far});
            CHECK(std::abs(cell.x) > limits::cell_coordinate);
            CHECK(std::abs(cell.y) <= 2 * limits::cell_coordinate);
        }
    }
}

}  // namespace
}  // namespace tw::test
