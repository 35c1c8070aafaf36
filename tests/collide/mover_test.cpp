#include <tilewalk/collide/mover.hpp>

#include "pixels.hpp"
#include "support/check.hpp"
#include "support/dice.hpp"

namespace tw::test {
namespace {

Box walk(Box body, Position wish, int ticks, const Obstacles& obstacles, std::int64_t nudge = 0) {
    for (int tick = 0; tick < ticks; ++tick) body = body.moved(move_box(body, wish, obstacles, nudge).offset);
    return body;
}

}  // namespace

TEST_CASE("500 pixels in one tick stop flush at a thin wall") {
    Obstacles box;
    box.add(px(333, -50, 1, 100));
    Obstacles line;
    line.add(Segment{px(333, -50), px(333, 50)});
    for (const Obstacles& wall : {box, line}) {
        const Move move = move_box(px(0.3, 0, 12, 8), px(500, 0), wall);
        CHECK(px(0.3, 0, 12, 8).moved(move.offset).right() == to_subpixels(333));
        CHECK(signs(move.contact) == Position{-1, 0});
    }
}

TEST_CASE("pushing diagonally along 50 wall tiles keeps a constant speed, on each side") {
    for (Position along{1, 0}; const int side : {0, 1, 2, 3}) {
        CAPTURE(side);
        const Position into = turned_right(along);
        Obstacles wall;
        for (int tile = 0; tile < 50; ++tile)
            wall.add(box_around((along * tile + into) * (16 * subpixels), px(16, 16)));
        Box body = box_around({}, px(16, 16));
        for (int tick = 0; tick < 700; ++tick) {
            const Position offset = move_box(body, (along + into) * subpixels, wall, 4 * subpixels).offset;
            REQUIRE(offset == along * subpixels);
            body = body.moved(offset);
        }
        along = into;
    }
}

TEST_CASE("a 4 pixel nudge takes a body into a corridor from 3 pixels off, but not from 6") {
    Obstacles corridor;
    corridor.add(px(-16, 16, 16, 64));
    corridor.add(px(16, 16, 16, 64));
    for (const int side : {-1, 1}) {
        CHECK(walk(px(3 * side, 0, 16, 16), px(0, 1), 30, corridor, 4 * subpixels) == px(0, 27, 16, 16));
        CHECK(walk(px(6 * side, 0, 16, 16), px(0, 1), 30, corridor, 4 * subpixels) == px(6 * side, 0, 16, 16));
    }
}

TEST_CASE("a body slides along a slope") {
    Obstacles slope;
    slope.add(Segment{px(0, 100), px(173, -100)});
    const Box end = walk(px(0, 0, 12, 8), px(1, 0), 160, slope);
    CHECK(end.x > to_subpixels(100));
    CHECK(end.y < to_subpixels(-40));
    CHECK_FALSE(slope.overlap(end));
}

TEST_CASE("a one-way wall is passed from one side only") {
    Obstacles ledge;
    ledge.add(Segment{px(-20, 20), px(20, 20)}, {0, 1});
    CHECK(walk(px(0, 0, 8, 8), px(0, 1), 40, ledge).y == to_subpixels(40));
    CHECK(walk(px(0, 40, 8, 8), px(0, -1), 40, ledge).y == to_subpixels(20));
}

TEST_CASE("a body thrown about among random walls overlaps none and never leaves its pen") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const auto any_point = [&](int most) { return Position{dice.between(-most, most), dice.between(-most, most)}; };
        const Shape pen = Shape::polygon({px(0, -130), px(121, -7), px(33, 140), px(-117, 31)});
        Box body = box_around({}, {dice.between(1, 5000), dice.between(1, 5000)});
        Obstacles walls;
        walls.add(pen, {}, pen.bounds());
        for (int i = 0; i < 12; ++i) {
            const Position at = any_point(25000);
            const Segment wall{at, at + any_point(9000)};
            if (!crosses(wall, body)) walls.add(wall);
        }
        Position wish;
        for (int tick = 0; tick < 1500; ++tick) {
            if (tick % 30 == 0) wish = any_point(dice.chance(20) ? 90000 : 900);
            if (tick % 90 == 0) wish.x = 0;
            const Box next = body.moved(move_box(body, wish, walls, 1024).offset);
            REQUIRE(reach_of(body, wish, 1024).intersection(next) == next);
            body = next;
            REQUIRE_FALSE(walls.overlap(body));
            REQUIRE(pen.covers(body));
        }
    }
}

}  // namespace tw::test
