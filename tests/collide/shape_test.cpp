#include <tilewalk/collide/shape.hpp>

#include "pixels.hpp"
#include "support/check.hpp"

namespace tw::test {

TEST_CASE("a concave polygon holds its arms but not its notch") {
    const Shape cup =
        Shape::polygon({px(0, 0), px(10, 0), px(10, 20), px(20, 20), px(20, 0), px(30, 0), px(30, 30), px(0, 30)});
    CHECK(cup.contains(px(5, 5)));
    CHECK_FALSE(cup.contains(px(15, 5)));
    CHECK_FALSE(cup.overlaps(px(10, 0, 10, 20)));
    CHECK(cup.overlaps(px(10, 0, 10, 20.01)));
    CHECK(cup.overlaps(px(2, 2, 2, 2)));
    CHECK(cup.covers(px(0, 20, 30, 10)));
    CHECK_FALSE(cup.covers(px(0, 19, 30, 10)));
}

TEST_CASE("a line overlaps only the boxes that it passes through") {
    const Shape line = Shape::line({px(0, 0), px(20, 20), px(40, 20)});
    CHECK(line.overlaps(px(8, 8, 4, 4)));
    CHECK_FALSE(line.overlaps(px(10, 6, 4, 4)));
    CHECK(line.overlaps(px(30, 19, 2, 2)));
    CHECK_FALSE(line.overlaps(px(30, 20, 2, 2)));
    CHECK_FALSE(line.contains(px(20, 15)));
}

TEST_CASE("an upright rectangle becomes a box") {
    CHECK(Shape::polygon({px(4, 4), px(4, 0), px(0, 0), px(0, 4)}) == Shape::box(px(0, 0, 4, 4)));
}

}  // namespace tw::test
