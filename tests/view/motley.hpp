#pragma once

#include <tilewalk/world/world.hpp>

#include "raster/scenes.hpp"
#include "support/dice.hpp"

namespace tw::test {

/// A map of 24x24 cells with a little of all that a view draws: flips, see-through and tall tiles, two animations, a
/// faded and offset layer, a fringe and a layer above. Gids 1 to 4 are opaque, 5 to 8 are not, and 9 and 10 are tall.
inline Map motley_map(Projection projection = {}, bool infinite = false) {
    Dice dice(5);
    const auto speckled = [&](Size size, int opaque_width) {
        Image image(size);
        for_each_cell({0, 0, size.width, size.height}, [&](Cell at) {
            const auto any = [&] { return static_cast<std::uint8_t>(dice.between(0, 255)); };
            image.at({at.x, at.y}) = {any(), any(), any(),
                                      static_cast<std::uint8_t>(at.x < opaque_width ? 255 : dice.between(0, 2) * 127)};
        });
        return image;
    };
    Tileset small = atlas(speckled({128, 16}, 64), {16, 16});
    small.tiles = {{.id = 3, .animation = {{3, 70}, {0, 50}}}, {.id = 7, .animation = {{7, 110}, {4, 40}, {5, 40}}}};
    projection.size = {24, 24};
    Map map{.projection = projection, .infinite = infinite, .background = Color{9, 20, 60}};
    map.tilesets = {{1, std::make_shared<const Tileset>(std::move(small))},
                    {9, std::make_shared<const Tileset>(atlas(speckled({48, 40}, 0), {24, 40}))}};

    const auto add_layer = [&](const char* name, int percent, int first_gid, int last_gid) {
        TileLayer tiles = infinite ? TileLayer() : TileLayer(projection.size);
        for_each_cell({infinite ? -12 : 0, infinite ? -12 : 0, 24, 24}, [&](Cell cell) {
            if (dice.chance(percent))
                tiles.set(cell, TileRef(dice.between(first_gid, last_gid),
                                        {dice.chance(10), dice.chance(10), dice.chance(10)}));
        });
        map.layers.push_back({.name = name, .content = std::move(tiles)});
    };
    add_layer("ground", 95, 1, 4);
    add_layer("details", 20, 5, 8);
    add_layer("fringe", 10, 7, 10);
    add_layer("above", 10, 5, 8);
    map.layers[1].style = {.opacity = 0.7, .offset = {3, -5}};
    return map;
}

inline World world_of(Map map) {
    WorldOptions options;
    options.maps.rules = Rules{};
    return must(World::from(std::move(map), std::move(options)));
}

}  // namespace tw::test
