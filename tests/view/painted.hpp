#pragma once

#include <tilewalk/view/view.hpp>

#include "back_end.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {

/// Each letter's tile is one flat colour, whose red is the letter's code.
constexpr Color color_of(char letter) { return {static_cast<std::uint8_t>(letter), 200, 0}; }

/// Shows all of a map of 10x10 cells.
constexpr ViewOptions whole_map{{160, 160}, 1};

/// A sketch in a world with a view. Tiles are 16 px wide and `height` tall.
struct Painted {
    explicit Painted(Sketch sketch, const ViewOptions& options, int height = 16)
        : play(must(World::from(with_picture(sketch, folder, height), {.maps = {.rules = Rules{}}}))), view(options) {}

    Painted(World world, const ViewOptions& options) : play(std::move(world)), view(options) {}

    /// A view draws its first frame tile by tile and later ones from its cache, so this draws two that must agree.
    Image frame() {
        const Image first = back_end(view.frame(play.world));
        Image second = back_end(view.frame(play.world));
        CHECK(pixels_that_differ(first, second) == 0);
        return second;
    }
    /// The letter of the tile that shows at a world point.
    char letter_at(WorldPoint point) {
        const Image image = frame();
        const ScreenPoint at = view.camera().viewport().to_screen(point);
        return static_cast<char>(image.at({static_cast<int>(at.x), static_cast<int>(at.y)}).r);
    }
    /// An actor that shows as `H`, or as `h` while it walks.
    ActorId villager(MapPoint feet, ActorDef def = {}) {
        def.at = {{}, to_position(feet)};
        def.look = must(Kind::find_in(play.world.level().map().tilesets[0].tileset, "villager"));
        return must(play.world.spawn(def));
    }

    ScratchFolder folder;
    Play play;
    View view;
    BackEnd back_end = chosen_back_end();

    static Map with_picture(Sketch& sketch, const ScratchFolder& folder, int height) {
        Image atlas({16 * 127, height});
        for_each_cell({0, 0, 16 * 127, height},
                      [&](Cell at) { atlas.at({at.x, at.y}) = color_of(static_cast<char>(at.x / 16 + 1)); });
        must(save_png(atlas, folder.path() / "letters.png"));
        sketch.tileset().tile_size = {16, height};
        sketch.tileset().image = {.file = folder.path() / "letters.png"};
        return sketch.map();
    }
};

}  // namespace tw::test
