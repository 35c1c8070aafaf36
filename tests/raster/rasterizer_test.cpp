#include <array>
#include <limits>

#include "scenes.hpp"

namespace tw::test {
namespace {

template <class Draw>
Image drawn(Size size, Color background, Draw draw) {
    Canvas canvas;
    canvas.begin({size}, background);
    draw(canvas);
    return Rasterizer().draw(canvas.list());
}

Image quad_drawn(Size size, const Image& texture, const Quad& quad, bool smooth = false) {
    const auto image = std::make_shared<const Image>(texture);
    return drawn(size, transparent,
                 [&](Canvas& canvas) { canvas.draw(canvas.texture(image), quad, Blend::normal, smooth); });
}

Color blended(Color under, Color over, Blend blend, Color tint = white) {
    const auto image = std::make_shared<const Image>(Size{1, 1}, over);
    const Quad quad{{0, 0}, {1, 0}, {0, 1}, image->bounds(), tint};
    return drawn({1, 1}, under, [&](Canvas& canvas) { canvas.draw(canvas.texture(image), quad, blend); }).at({0, 0});
}

TEST_CASE("a quad covers the pixels whose centres it holds, with halves rounding up") {
    const Image texture = numbered_pixels({8, 8});
    const Image image = quad_drawn({8, 8}, texture, {{1.5, -0.5}, {3, 0}, {0, 2}, {4, 2, 3, 2}});
    CHECK(crop(image, {2, 0, 3, 2}) == crop(texture, {4, 2, 3, 2}));
    CHECK(count_of(image, transparent) == 64 - 6);
}

TEST_CASE("the directions of a quad's sides flip and turn it") {
    const Image texture = numbered_pixels({3, 2});
    const Image mirrored = quad_drawn({3, 2}, texture, {{3, 0}, {-3, 0}, {0, 2}, texture.bounds()});
    CHECK(mirrored.at({0, 1}) == texture.at({2, 1}));
    const Image quarter_turn = quad_drawn({4, 6}, texture, {{4, 0}, {0, 6}, {-4, 0}, texture.bounds()});
    CHECK(quarter_turn.at({3, 0}) == texture.at({0, 0}));
    CHECK(quarter_turn.at({0, 5}) == texture.at({2, 1}));
    const Image diamond = quad_drawn({60, 60}, texture, {{30, 0}, {30, 30}, {-20, 20}, texture.bounds()});
    CHECK(diamond.at({30, 3}) == texture.at({0, 0}));
    CHECK(diamond.at({40, 46}) == texture.at({2, 1}));
    CHECK(diamond.at({5, 5}) == transparent);
}

TEST_CASE("smoothing mixes neighbours, and gives no dark fringe beside transparent ones") {
    Image texture({2, 1}, red);
    texture.at({1, 0}) = transparent;
    const Image image = quad_drawn({4, 1}, texture, {{0, 0}, {4, 0}, {0, 1}, texture.bounds()}, true);
    CHECK(image.at({0, 0}) == red);
    CHECK(image.at({1, 0}) == red.with_alpha(191));
    CHECK(image.at({3, 0}) == transparent);
}

TEST_CASE("blend modes and tints follow their formulas") {
    const Color under{200, 100, 0};
    const Color over{102, 255, 51};
    CHECK(blended(under, over, Blend::normal) == over);
    CHECK(blended(under, over, Blend::add) == Color{255, 255, 51});
    CHECK(blended(under, over, Blend::add, white.with_alpha(51)) == Color{211, 131, 10});
    CHECK(blended(under, over, Blend::multiply) == Color{80, 100, 0});
    CHECK(blended(under, over, Blend::screen) == Color{222, 255, 51});
    CHECK(blended(under, over, Blend::darken) == Color{102, 100, 0});
    CHECK(blended(under, over, Blend::difference) == Color{98, 155, 51});
    CHECK(blended(transparent, over, Blend::multiply) == over);
    CHECK(blended(black, white, Blend::normal, {255, 0, 255, 51}) == Color{51, 0, 51});
}

TEST_CASE("textures and screens beyond pixman's 32,767 pixels are drawn") {
    const Image wide = numbered_pixels({40'000, 2});
    CHECK(quad_drawn(wide.size(), wide, {{0, 0}, {40'000, 0}, {0, 2}, wide.bounds()}) == wide);
    const Image tall = numbered_pixels({2, 40'000});
    CHECK(quad_drawn(tall.size(), tall, {{0, 0}, {2, 0}, {0, 40'000}, tall.bounds()}) == tall);
    const Image small = numbered_pixels({4, 2});
    const Image far = quad_drawn(wide.size(), small, {{39'990, 0}, {4, 0}, {0, 2}, small.bounds()});
    CHECK(crop(far, {39'990, 0, 4, 2}) == small);
}

TEST_CASE("quads that make no sense draw nothing") {
    const Image texture({2, 2}, red);
    const double nan = std::numeric_limits<double>::quiet_NaN();
    for (const Quad& quad : {Quad{{nan, 0}, {2, 0}, {0, 2}, {0, 0, 2, 2}},
                             {{1e300, 0}, {2, 0}, {0, 2}, {0, 0, 2, 2}},
                             {{0, 0}, {2, 2}, {1, 1}, {0, 0, 2, 2}},
                             {{0, 0}, {2, 0}, {0, 2}, {1, 1, 2, 2}}}) {
        CHECK(quad_drawn({4, 4}, texture, quad) == Image({4, 4}));
    }
}

TEST_CASE("a concave polygon is filled exactly") {
    const std::array<ScreenPoint, 8> cup{{{1, -5}, {3, -5}, {3, 6}, {7, 6}, {7, 2}, {9, 2}, {9, 8}, {1, 8}}};
    Image expected({10, 10});
    for (const PixelRect part : {PixelRect{1, 0, 2, 6}, {7, 2, 2, 4}, {1, 6, 8, 2}}) paint(expected, part, blue);
    CHECK(drawn({10, 10}, transparent, [&](Canvas& canvas) { canvas.fill(cup, blue); }) == expected);
}

TEST_CASE("upright lines are crisp, and slanted ones are soft") {
    const std::array<ScreenPoint, 4> square{{{2, 2}, {8, 2}, {8, 8}, {2, 8}}};
    Image expected({10, 10});
    paint(expected, {1, 1, 8, 8}, red);
    paint(expected, {3, 3, 4, 4}, transparent);
    CHECK(drawn({10, 10}, transparent, [&](Canvas& canvas) { canvas.lines(square, true, red, 2); }) == expected);

    const Image slanted = drawn({99, 99}, transparent, [](Canvas& canvas) { canvas.line({9, 9}, {69, 89}, red, 2); });
    double area = 0;
    for (const Color pixel : slanted.pixels()) area += pixel.a / 255.0;
    CHECK(area == doctest::Approx(102 * 2).epsilon(0.02));
    CHECK(count_of(slanted, red) + count_of(slanted, transparent) < 99 * 99 - 100);
}

TEST_CASE("a texture is uploaded once, and its id is reused after its image has gone") {
    Canvas canvas;
    auto image = std::make_shared<const Image>(Size{1, 1}, red);
    const auto uploads_of_frame = [&] {
        canvas.begin({{1, 1}});
        CHECK(canvas.texture(image) == TextureId{0});
        return canvas.list().uploads.size();
    };
    CHECK(uploads_of_frame() == 1);
    CHECK(uploads_of_frame() == 0);
    canvas.forget_uploads();
    CHECK(uploads_of_frame() == 1);
    image = std::make_shared<const Image>(Size{1, 1}, blue);
    CHECK(uploads_of_frame() == 1);
    CHECK(canvas.list().uploads.front().image == image);
}

}  // namespace
}  // namespace tw::test
