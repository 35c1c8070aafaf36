#include "support/check.hpp"

namespace tw::test {

static_assert(!std::is_convertible_v<WorldPoint, ScreenPoint>);
static_assert(!std::is_convertible_v<Cell, Pixel>);

TEST_CASE("rectangles are half-open") {
    const CellRect rect{-2, 0, 4, 3};
    CHECK(rect.contains({-2, 0}));
    CHECK_FALSE(rect.contains({2, 0}));
    CHECK_FALSE(rect.overlaps({2, 0, 1, 1}));
    CHECK(rect.intersection({1, 1, 9, 9}) == CellRect{1, 1, 1, 2});
    CHECK(rect.united({5, 5, 1, 1}) == CellRect{-2, 0, 8, 6});
    CHECK(rect.united({50, 50, 0, 0}) == rect);
}

TEST_CASE("negative coordinates round down") {
    CHECK(floor_div(-1, 16) == -1);
    CHECK(floor_div(-16, 16) == -1);
    CHECK(floor_div(15, 16) == 0);
}

}  // namespace tw::test
