#include <doctest/doctest.h>

#include <tilewalk/base/format.hpp>

namespace tw::test {

TEST_CASE("errors and points can be formatted") {
    CHECK(std::format("{:>12}", Error{"bad", "a.tmx", 3}) == "a.tmx:3: bad");
    CHECK(std::format("{}", Cell{3, -4}) == "3,-4");
    CHECK(std::format("({:.1f})", WorldPoint{0.5, 2}) == "(0.5,2.0)");
}

}  // namespace tw::test
