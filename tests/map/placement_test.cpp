#include <cmath>
#include <numbers>

#include <tilewalk/map/map.hpp>
#include <tilewalk/map/placement.hpp>

#include "support/check.hpp"

namespace tw::test {
namespace {

using Outline = std::vector<WorldPoint>;

double enclosed_area(const std::vector<MapPoint>& outline) {
    double twice = 0;
    MapPoint from = outline.back();
    for (const MapPoint to : outline) {
        twice += from.x * to.y - to.x * from.y;
        from = to;
    }
    return twice / 2;
}

TEST_CASE("a diagonal flip swaps a tile's sides and keeps its bottom left corner") {
    const Tileset tileset{.offset = {3, -2}};
    const Size tall{16, 32};
    CHECK(place_tile({}, {tileset, tall, tall, {}}).box() == WorldRect{3, -34, 16, 32});

    const Placement quarter_turn = place_tile({}, {tileset, tall, tall, {.horizontal = true, .diagonal = true}});
    CHECK(quarter_turn.box() == WorldRect{3, -18, 32, 16});
    CHECK(quarter_turn.corner == WorldPoint{35, -18});
    CHECK(quarter_turn.across == WorldPoint{0, 16});
}

TEST_CASE("a hexagonal tile turns about its centre") {
    const Tileset tileset;
    const Size size{32, 28};
    const Placement half_turn =
        place_tile({Orientation::hexagonal}, {tileset, size, size, {.diagonal = true, .turn_120 = true}});
    CHECK(half_turn.corner == WorldPoint{32, 0});
    CHECK(half_turn.across == WorldPoint{-32, 0});

    const Placement sixth = place_tile({Orientation::hexagonal}, {tileset, size, size, {.diagonal = true}});
    CHECK(sixth.across.x == doctest::Approx(16));
    CHECK(sixth.at(0.5, 0.5).y == doctest::Approx(-14));
}

TEST_CASE("a tile drawn at the grid's size is stretched or fitted, and its offset scales") {
    const Projection grid{.tile_size = {32, 32}};
    const Size tall{8, 16};
    Tileset tileset{.offset = {1, 0}, .render_at_grid_size = true};
    CHECK(place_tile(grid, {tileset, tall, tall, {}}).box() == WorldRect{4, -32, 32, 32});
    tileset.preserve_aspect = true;
    CHECK(place_tile(grid, {tileset, tall, tall, {}}).box() == WorldRect{10, -32, 16, 32});
}

TEST_CASE("a tile object's outline follows its alignment and its turn") {
    const auto tileset = std::make_shared<Tileset>(Tileset{.tile_size = {16, 32}, .tile_count = 1});
    Map map{.tilesets = {{1, tileset}}};
    Object object{.shape = ObjectShape::tile, .position = {100, 100}, .tile = TileRef(1, {.horizontal = true})};
    CHECK(map.outline_of(object) == Outline{{100, 68}, {116, 68}, {116, 100}, {100, 100}});

    map.projection = {Orientation::isometric, {0, 0}, {32, 16}};
    CHECK(map.outline_of(object) == Outline{{-8, 68}, {8, 68}, {8, 100}, {-8, 100}});

    tileset->object_alignment = Alignment::top_left;
    object.rotation = 90;
    CHECK(map.outline_of(object) == Outline{{0, 100}, {0, 116}, {-32, 116}, {-32, 100}});
}

TEST_CASE("a shape is projected, but the box of a text is not") {
    const Map map{.projection = {Orientation::isometric, {0, 0}, {32, 16}}};
    Object object{.position = {16, 0}, .width = 16, .height = 16};
    CHECK(map.outline_of(object) == Outline{{16, 8}, {32, 16}, {16, 24}, {0, 16}});
    object.rotation = 180;
    CHECK(map.outline_of(object) == Outline{{16, 8}, {0, 0}, {16, -8}, {32, 0}});
    object.shape = ObjectShape::text;
    CHECK(map.outline_of(object) == Outline{{16, 8}, {0, 8}, {0, -8}, {16, -8}});
    object.shape = ObjectShape::point;
    CHECK(map.outline_of(object) == Outline{{16, 8}});
}

TEST_CASE("curved outlines enclose the area of their shapes") {
    const double pi = std::numbers::pi;
    const auto area = [](ObjectShape shape, double width, double height) {
        return enclosed_area(local_outline({.shape = shape, .width = width, .height = height}));
    };
    CHECK(area(ObjectShape::ellipse, 60, 20) == doctest::Approx(pi * 30 * 10).epsilon(0.01));
    CHECK(area(ObjectShape::capsule, 60, 20) == doctest::Approx(40 * 20 + pi * 100).epsilon(0.01));
    CHECK(area(ObjectShape::capsule, 20, 60) == doctest::Approx(40 * 20 + pi * 100).epsilon(0.01));
    CHECK(local_outline({.shape = ObjectShape::ellipse}).size() == 1);
}

}  // namespace
}  // namespace tw::test
