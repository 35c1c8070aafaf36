#include <random>

#include "scenes.hpp"

namespace tw::test {
namespace {

const std::vector<Projection> layouts{
    {Orientation::orthogonal, {9, 8}},
    {Orientation::isometric, {9, 8}, {32, 16}},
    {Orientation::isometric, {9, 7}, {31, 15}},
    {Orientation::staggered, {9, 8}, {32, 16}, StaggerAxis::x},
    {Orientation::hexagonal, {9, 8}, {28, 32}, StaggerAxis::y, StaggerIndex::even, 16},
    {.orientation = Orientation::oblique, .size = {9, 8}, .skew_x = -6, .skew_y = 4},
};

void fill_layer(Map& map, TileRef tile) { std::ranges::fill(map.layers[0].tiles()->cells(), tile); }

std::vector<Cell> drawing_order(const Projection& projection, RenderOrder order, bool infinite) {
    Map map = map_with(atlas(Image({16, 16}, red), {16, 16}), projection, infinite);
    map.render_order = order;
    for (const Cell cell : {Cell{15, 15}, {16, 15}, {15, 16}, {16, 16}}) map.layers[0].tiles()->set(cell, TileRef(1));
    std::vector<Cell> cells;
    Screen(map).painter.visible_cells({{999, 999}}, map.layers[0], {}, cells);
    for (Cell& cell : cells) cell -= {15, 15};
    return cells;
}

TEST_CASE("a green tile among magenta ones shows no seams and no bleeding") {
    Image sheet({48, 48}, magenta);
    paint(sheet, {16, 16, 16, 16}, green);
    Map map = map_with(atlas(sheet, {16, 16}), {.size = {64, 64}});
    for (std::uint32_t i = 0; TileRef& tile : map.layers[0].tiles()->cells())
        tile = TileRef::from_stored(5 | i++ % 7 << 29);
    // Where translucent tiles overlap, the colour is stronger.
    for (const double opacity : {1.0, 0.2}) {
        map.layers[0].style = {.opacity = opacity, .offset = {0.3, -0.7}};
        Screen screen(map);
        for (const double zoom : {1.939, 1.0, 2.5, 0.77, 1 / 3.0, 0.1}) {
            for (const WorldPoint scroll : {WorldPoint{10.37, 3.81}, {0.8, 0.3}, {16.5, 7.1}}) {
                for (const int style : {0, 1, 2, 3}) {
                    INFO("zoom ", zoom, ", scroll ", scroll, ", style ", style);
                    const Image image =
                        screen.show({{90, 70}, scroll, zoom}, {.smooth = style > 1, .whole_pixels = style % 2 == 0});
                    CHECK(count_of(image, green.with_alpha(opacity == 1 ? 255 : 51)) == 90 * 70);
                }
            }
        }
    }
}

TEST_CASE("a 64x96 tile anchored off any edge of the screen shows as in the whole picture") {
    Tileset tileset = atlas(numbered_pixels({128, 96}), {64, 96});
    tileset.offset = {-20, 30};
    std::mt19937 random(7);
    for (const Projection& projection : layouts) {
        for (const bool infinite : {false, true}) {
            Map map = map_with(tileset, projection, infinite);
            for (int i = 0; i < 12; ++i) {
                const Cell cell{static_cast<int>(random() % 12) - 3, static_cast<int>(random() % 12) - 3};
                const auto flips = static_cast<std::uint32_t>(random() % 8) << 29;
                map.layers[0].tiles()->set(cell, TileRef::from_stored(flips | (1 + i % 2)));
            }
            Screen screen(map);
            const Image whole = screen.show({{800, 700}, {-250, -250}});
            REQUIRE(count_of(whole, transparent) < whole.size().area() - 64 * 96);
            for (int trial = 0; trial < 150; ++trial) {
                const PixelRect part{static_cast<int>(random() % 500) + 100, static_cast<int>(random() % 400) + 100, 40,
                                     30};
                INFO(std::string(to_string(projection.orientation)), " ", part);
                CHECK(screen.show({{40, 30}, {part.x - 250.0, part.y - 250.0}}) == crop(whole, part));
            }
        }
    }
}

TEST_CASE("cells are drawn in Tiled's order") {
    using Cells = std::vector<Cell>;
    for (const bool infinite : {false, true}) {
        const Projection square{.size = {20, 20}};
        CHECK(drawing_order(square, RenderOrder::right_down, infinite) == Cells{{0, 0}, {1, 0}, {0, 1}, {1, 1}});
        CHECK(drawing_order(square, RenderOrder::left_down, infinite) == Cells{{1, 0}, {0, 0}, {1, 1}, {0, 1}});
        CHECK(drawing_order(square, RenderOrder::right_up, infinite) == Cells{{0, 1}, {1, 1}, {0, 0}, {1, 0}});
        CHECK(drawing_order(square, RenderOrder::left_up, infinite) == Cells{{1, 1}, {0, 1}, {1, 0}, {0, 0}});
        CHECK(drawing_order({Orientation::isometric, {20, 20}}, RenderOrder::left_up, infinite) ==
              Cells{{0, 0}, {0, 1}, {1, 0}, {1, 1}});
        CHECK(drawing_order({Orientation::staggered, {20, 20}, {16, 16}, StaggerAxis::x}, RenderOrder::right_down,
                            infinite) == Cells{{1, 0}, {0, 0}, {1, 1}, {0, 1}});
    }
}

TEST_CASE("a view of a large map lists only the cells near it") {
    for (Projection projection : layouts) {
        projection.size = {200, 200};
        Map map = map_with(atlas(Image({16, 16}, red), {16, 16}), projection);
        fill_layer(map, TileRef(1));
        std::vector<Cell> cells;
        const WorldPoint left = projection.tile_anchor({100, 100}) - WorldPoint{320, 0};
        Screen(map).painter.visible_cells({{640, 16}, left}, map.layers[0], {}, cells);
        CHECK(cells.size() >= 20);
        CHECK(cells.size() < 400);  // A hundredth of the map.
    }
}

TEST_CASE("chunks a million cells apart are drawn, alone or together") {
    Map map = map_with(atlas(Image({16, 16}, red), {16, 16}), {}, true);
    map.layers[0].tiles()->set({0, -16}, TileRef(1));
    map.layers[0].tiles()->set({1'000'000, 1'000'000}, TileRef(1));
    Screen screen(map);
    CHECK(screen.show({{16, 16}, {0, -256}}) == Image({16, 16}, red));
    CHECK(screen.show({{32, 32}, {16e6, 16e6}, 2}) == Image({32, 32}, red));
    std::vector<Cell> cells;
    screen.painter.visible_cells({{200, 200}, {-999, -999}, 1e-5}, map.layers[0], {}, cells);
    CHECK(cells.size() == 2);
}

TEST_CASE("an edited cell shows, even in a new block and with a larger tile") {
    Map map = map_with(atlas(Image({64, 64}, red), {64, 64}), {}, true);
    Screen screen(map);
    map.layers[0].tiles()->set({-2, 3}, TileRef(1));
    must(screen.painter.cell_changed(map.layers[0], {-2, 3}));
    CHECK(screen.show({{8, 8}}) == Image({8, 8}, red));
    map.layers[0].tiles()->set({-2, 3}, TileRef());
    CHECK(screen.show({{8, 8}}) == Image({8, 8}));
}

TEST_CASE("a tileset is cut by its picture's real size, and keyed by exact colour") {
    Image sheet = numbered_pixels({13, 13});
    Tileset tileset = atlas(sheet, {4, 4});
    tileset.margin = 1;
    tileset.spacing = 2;
    tileset.columns = 9;
    tileset.image->color_key = sheet.at({8, 8});
    Pictures pictures;
    const Sprite last = must(pictures.tile(tileset, 3));
    CHECK(last.area == PixelRect{7, 7, 4, 4});
    sheet.at({8, 8}) = transparent;
    CHECK(*last.image == sheet);
    CHECK(must(pictures.tile(tileset, 0)).image == last.image);
    CHECK(must(pictures.tile(tileset, 4)).image == nullptr);
}

TEST_CASE("an animated tile shows the frame for the time") {
    const Image sheet = numbered_pixels({48, 16});
    Tileset tileset = atlas(sheet, {16, 16});
    tileset.tiles = {{.id = 0, .animation = {{2, 100}, {1, 50}}}};
    Map map = map_with(tileset, {.size = {1, 1}});
    fill_layer(map, TileRef(1));
    Screen screen(map);
    CHECK(screen.show({{16, 16}}) == crop(sheet, {32, 0, 16, 16}));
    CHECK(screen.show({{16, 16}}, {.milliseconds = 120}) == crop(sheet, {16, 0, 16, 16}));
    CHECK(screen.show({{16, 16}}, {.milliseconds = 160}) == crop(sheet, {32, 0, 16, 16}));
}

TEST_CASE("a tint treats translucent pixels as Tiled does") {
    Map map = map_with(atlas(Image({16, 16}, {0, 0, 255, 102}), {16, 16}), {.size = {1, 1}});
    fill_layer(map, TileRef(1));
    Screen screen(map);
    CHECK(screen.show({{1, 1}}).at({0, 0}) == Color{0, 0, 255, 102});
    map.layers[0].style.tint = {255, 0, 255};
    const Color tinted = screen.show({{1, 1}}).at({0, 0});
    CHECK(std::abs(tinted.r - 153) <= 1);
    CHECK(tinted * Color{0, 255, 255} == Color{0, 0, 255, 102});
}

TEST_CASE("a missing picture is named if the map uses it, and a missing tile is a red cross") {
    Map map = map_with({.tile_size = {16, 16}, .image = ImageRef{"art/gone.png"}}, {.size = {1, 1}});
    Pictures pictures(std::make_shared<MemoryFiles>());
    CHECK(MapPainter::create(map, pictures).has_value());
    fill_layer(map, TileRef(1));
    CHECK(refusal(MapPainter::create(map, pictures)) == "art/gone.png: no such file");

    map.tilesets.clear();
    const Image cross = Screen(map).show({{16, 16}});
    CHECK(cross.at({4, 4}) == red);
    CHECK(cross.at({8, 4}) == black.with_alpha(128));
}

}  // namespace
}  // namespace tw::test
