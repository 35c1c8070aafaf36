// Builds a map from a plain array, with no files.
#include <array>
#include <iostream>

#include <tilewalk/map/map.hpp>

int main() {
    tw::Tileset tileset{.tile_size = {16, 16}, .tile_count = 2, .image = tw::ImageRef{"tiles.png"}};
    tileset.tiles.push_back({.id = 1});
    tileset.tiles.back().properties.set("solid", true);

    tw::Map map{.projection = {.size = {3, 2}, .tile_size = {16, 16}}};
    const tw::Result<int> first_gid = map.add_tileset(std::make_shared<tw::Tileset>(tileset));
    if (!first_gid) return 1;
    const int floor = *first_gid;
    const int wall = *first_gid + 1;
    if (!map.add_tile_layer("ground", std::array{wall, floor, wall, wall, floor, floor})) return 1;

    std::cout << map.find_layer("ground")->tiles()->count_nonempty() << " tiles\n";
}
