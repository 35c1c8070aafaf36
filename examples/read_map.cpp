// Lists the objects of a map, and counts its solid tiles.
#include <iostream>

#include <tilewalk/base/text.hpp>
#include <tilewalk/tiled/load.hpp>

int main(int argc, char** argv) {
    const tw::Result<tw::Map> map = tw::load_map(argc > 1 ? argv[1] : "map.tmx");
    if (!map) {
        std::cerr << map.error().message() << '\n';
        return 1;
    }
    for (const tw::Error& warning : map->warnings) std::cerr << warning.message() << '\n';

    int solid = 0;
    for (const tw::Layer& layer : map->layers) {
        if (const tw::ObjectLayer* group = layer.objects()) {
            for (const tw::Object& object : group->objects) {
                std::cout << tw::printable(object.name) << " has health " << object.properties.get("health", 100)
                          << '\n';
            }
        } else if (const tw::TileLayer* tiles = layer.tiles()) {
            tiles->for_each([&](tw::Cell /*cell*/, tw::TileRef tile) {
                const auto found = map->find_tile(tile);
                if (found && found->tile != nullptr && found->tile->properties.get("solid", false)) ++solid;
            });
        }
    }
    std::cout << solid << " solid tiles\n";
}
