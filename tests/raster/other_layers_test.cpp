#include <random>

#include "scenes.hpp"

namespace tw::test {
namespace {

/// Tile 1 is red and tile 2 is blue.
Map map_of_objects(std::vector<Object> objects) {
    Image sheet({32, 16}, red);
    paint(sheet, {16, 0, 16, 16}, blue);
    Map map = map_with(atlas(sheet, {16, 16}), {});
    map.layers[0].content = ObjectLayer{std::move(objects)};
    return map;
}

Object tile_object(int gid, MapPoint position) {
    return {.shape = ObjectShape::tile, .position = position, .tile = TileRef(gid)};
}

PixelRect inked_area(const Image& image) {
    PixelRect area;
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            if (image.at({x, y}).a > 0) area = area.united({x, y, 1, 1});
        }
    }
    return area;
}

Image text_drawn(const Text& text, double zoom = 1) {
    const Map map = map_of_objects({{.shape = ObjectShape::text, .width = 100, .height = 60, .text = text}});
    return Screen(map).show({{300, 200}, {}, zoom}, {.text = true});
}

TEST_CASE("objects are drawn by their y, or as listed") {
    Map map = map_of_objects({tile_object(1, {0, 17}), tile_object(2, {0, 16})});
    const auto top_color = [&] { return Screen(map).show({{16, 16}}).at({8, 8}); };
    ObjectLayer& layer = *map.layers[0].objects();
    CHECK(top_color() == red);
    layer.sorted_by_y = false;
    CHECK(top_color() == blue);
    layer.objects[1].opacity = 0.2;
    CHECK(top_color() == Color{204, 0, 51});
    layer.objects[1].visible = false;
    CHECK(top_color() == red);
}

TEST_CASE("a view shows every object that reaches it, and lists few others") {
    std::mt19937 random(3);
    const auto up_to = [&](unsigned limit) { return static_cast<double>(random() % limit); };
    std::vector<Object> objects;
    for (int i = 0; i < 400; ++i) {
        Object& object = objects.emplace_back(tile_object(1 + i % 2, {up_to(900), up_to(900)}));
        object.width = 5 + up_to(60);
        object.rotation = 90 * up_to(4);
    }
    const Map map = map_of_objects(objects);
    Screen screen(map);
    const Image whole = screen.show({{900, 900}});
    std::vector<const Object*> listed;
    for (int trial = 0; trial < 100; ++trial) {
        const Viewport view{{50, 50}, {up_to(850), up_to(850)}};
        CHECK(screen.show(view) ==
              crop(whole, {static_cast<int>(view.origin.x), static_cast<int>(view.origin.y), 50, 50}));
        screen.painter.visible_objects(view, map.layers[0], {}, listed);
        CHECK(listed.size() < 20);
    }
}

TEST_CASE("a moved object shows once its layer is said to have changed") {
    Map map = map_of_objects({tile_object(1, {500, 500})});
    Screen screen(map);
    map.layers[0].objects()->objects[0].position = {0, 16};
    must(screen.painter.layer_changed(map.layers[0]));
    CHECK(screen.show({{16, 16}}) == Image({16, 16}, red));
}

TEST_CASE("parallax shifts a layer by the distance from its origin to the middle of the view") {
    Map map = map_of_objects({tile_object(1, {0, 16})});
    map.parallax_origin = {10, 0};
    map.layers[0].style = {.offset = {3, 0}, .parallax_x = 0.5, .parallax_y = 0};
    Screen screen(map);
    const Viewport view{{100, 100}, {-20, 500}};
    CHECK(inked_area(screen.show(view, {.parallax = true})) == PixelRect{33, 50, 16, 16});
    CHECK(inked_area(screen.show(view)).empty());
}

TEST_CASE("an image layer repeats on the axes that it names") {
    const Image picture = numbered_pixels({5, 3});
    const Map map{.layers = {{.content = ImageLayer{embedded(picture), true, false}, .style = {.offset = {2, 1}}}}};
    const Image image = Screen(map).show({{400, 8}, {-200, 0}});
    CHECK(inked_area(image) == PixelRect{0, 1, 400, 3});
    for (int x = 2; x < 395; x += 5) CHECK(crop(image, {x, 1, 5, 3}) == picture);
}

TEST_CASE("a repeating pixel takes few quads at any zoom") {
    const Map map{.layers = {{.content = ImageLayer{embedded(Image({1, 1}, green)), true, true}}}};
    Screen screen(map);
    CHECK(screen.show({{200, 200}}) == Image({200, 200}, green));
    CHECK(screen.canvas.list().quads.size() <= 4);
    CHECK(screen.show({{20, 20}, {}, 1e-6}) == Image({20, 20}, green));
}

TEST_CASE("shapes are marked only on request, in their layer's colour") {
    Map map = map_of_objects(
        {{.position = {10, 10}, .width = 20, .height = 10}, {.shape = ObjectShape::point, .position = {60, 60}}});
    map.layers[0].objects()->color = green;
    Screen screen(map);
    CHECK(inked_area(screen.show({{80, 50}})).empty());
    const Image image = screen.show({{80, 50}}, {.shapes = true});
    CHECK(image.at({20, 9}) == green);
    CHECK(image.at({20, 15}) == green.with_alpha(50));
    CHECK(image.at({20, 21}) == black);
    CHECK(image.at({60, 40}) == green);
}

TEST_CASE("text is aligned in its box, and cut off at its edge") {
    Text text{.content = "HI", .color = blue};
    const PixelRect top_left = inked_area(text_drawn(text));
    CHECK(PixelRect{0, 0, 25, 19}.intersection(top_left) == top_left);
    CHECK(top_left.height >= 10);
    CHECK(count_of(text_drawn(text, 3), blue) > 100);
    CHECK(std::abs(inked_area(text_drawn(text, 3)).height - 3 * top_left.height) <= 3);

    text.horizontal = HorizontalAlign::right;
    text.vertical = VerticalAlign::center;
    const PixelRect moved = inked_area(text_drawn(text));
    CHECK(moved.right() >= 97);
    CHECK(std::abs(moved.centre().y - 30) <= 2);

    const PixelRect cut = inked_area(text_drawn({.content = std::string(40, 'M'), .underline = true}));
    CHECK(cut.right() == 100);
}

TEST_CASE("text wraps between words, and within a word that is too long") {
    CHECK(text_drawn({.content = "a  b unbreakable", .wrap = true}) == text_drawn({.content = "a  b\nunbreakable"}));
    CHECK(inked_area(text_drawn({.content = std::string(12, 'M'), .wrap = true})).bottom() > 25);
}

TEST_CASE("a small text in a huge box takes a small picture") {
    const Map map = map_of_objects({{.shape = ObjectShape::text, .width = 1e6, .height = 1e6, .text = Text{"HI"}}});
    Screen screen(map);
    CHECK(screen.show({{300, 200}}, {.text = true}) == text_drawn({"HI"}));
    CHECK(screen.canvas.list().uploads.at(0).image->size().area() < 64 * 64);
}

TEST_CASE("each style of text changes its picture") {
    const Text plain{.content = "AV é"};
    for (bool Text::* style : {&Text::bold, &Text::italic, &Text::underline, &Text::strikeout, &Text::kerning}) {
        Text styled = plain;
        styled.*style = !(plain.*style);
        CHECK(text_drawn(styled) != text_drawn(plain));
    }
    CHECK(text_drawn({.content = "a\xFF"}) == text_drawn({.content = "a\uFFFD"}));
}

}  // namespace
}  // namespace tw::test
