// Writes a picture of a map that fits in 256x256 pixels, with a frame around it.

#include <array>
#include <iostream>

#include <tilewalk/raster/render.hpp>
#include <tilewalk/tiled/load.hpp>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: thumbnail MAP OUT.png\n";
        return 2;
    }
    const tw::Result<> done = tw::load_map(argv[1]).and_then([&](const tw::Map& map) {
        const tw::WorldRect box = map.projection.box(map.bounds());
        tw::RenderOptions options{.fit = 256};
        options.overlay = [&](tw::Canvas& canvas) {
            const tw::ScreenPoint first = canvas.viewport().to_screen(box.corner());
            const tw::ScreenPoint last = canvas.viewport().to_screen({box.right(), box.bottom()});
            const std::array<tw::ScreenPoint, 4> frame{{first, {last.x, first.y}, last, {first.x, last.y}}};
            canvas.lines(frame, true, tw::white, 4);
        };
        return tw::render_png(map, argv[2], options);
    });
    if (!done) std::cerr << done.error().message() << '\n';
    return done ? 0 : 2;
}
