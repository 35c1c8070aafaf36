#include <tilewalk/map/map.hpp>

#include "support/check.hpp"

namespace tw::test {
namespace {

TEST_CASE("a map is built in code") {
    Map map{.projection = {.size = {2, 1}}};
    const Tileset atlas{.tile_size = {16, 16}, .margin = 1, .spacing = 2, .image = ImageRef{.declared_size = {54, 36}}};
    CHECK(must(map.add_tileset(std::make_shared<Tileset>(atlas))) == 1);
    CHECK(must(map.add_tileset(std::make_shared<Tileset>(Tileset{.tiles = {{.id = 2, .class_name = "Door"}}}))) == 7);
    must(map.add_tile_layer("ground", std::array{6, 9}));
    CHECK_FALSE(map.add_tile_layer("short", std::array{1}));
    CHECK_FALSE(map.add_tileset(nullptr));

    const TileLayer& ground = *map.find_layer("ground")->tiles();
    CHECK(map.find_tile(ground.at({0, 0}))->id == 5);
    CHECK(map.find_tile(ground.at({0, 0}))->tile == nullptr);
    CHECK(map.find_tile(ground.at({1, 0}))->tile->class_name == "Door");
    CHECK_FALSE(map.find_tile(TileRef()));
    CHECK(map.bounds() == CellRect{0, 0, 2, 1});
    CHECK(Map{.infinite = true}.bounds() == CellRect{0, 0, 1, 1});
}

TEST_CASE("layers and objects are found by name, class and id") {
    const Map map{.layers = {{1, "a", "Cast", ObjectLayer{{{7, "bat", "Foe"}, {8, "cat", "Pet"}}}},
                             {2, "b", "", GroupLayer()},
                             {3, "a", "Cast", ObjectLayer{{{9, "rat", "Foe"}}}}}};
    CHECK(map.find_layer("a")->id == 1);
    CHECK(map.find_layer(2)->name == "b");
    CHECK(map.find_layer("A") == nullptr);
    CHECK(map.layers_of_class("Cast").size() == 2);
    CHECK(map.find_object("rat")->id == 9);
    CHECK(map.objects_of_class("Foe") == std::vector{map.find_object(7), map.find_object(9)});
}

TEST_CASE("a layer's style takes in all its groups but their blend modes") {
    const LayerStyle style{
        .opacity = 0.5, .tint = {255, 128, 255}, .offset = {1, 2}, .parallax_x = 2, .blend = Blend::add};
    const Map map{.layers = {{.style = style}, {.style = style, .parent = 0}, {.parent = 1}}};
    CHECK(map.style_of(map.layers[2]) ==
          LayerStyle{.opacity = 0.25, .tint = {255, 64, 255}, .offset = {2, 4}, .parallax_x = 4});
}

TEST_CASE("an animation loops in both directions") {
    const Tile tile{.id = 9, .animation = {{1, 100}, {2, 0}, {3, 50}}};
    CHECK(tile.frame_at(99) == 1);
    CHECK(tile.frame_at(100) == 3);
    CHECK(tile.frame_at(150) == 1);
    CHECK(tile.frame_at(-1) == 3);
    CHECK(Tile{.id = 9}.frame_at(5) == 9);
    CHECK(Tile{.animation = {{4, 0}}}.frame_at(5) == 4);
}

}  // namespace
}  // namespace tw::test
