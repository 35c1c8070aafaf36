#include <doctest/doctest.h>

#include <tilewalk/base/stopwatch.hpp>

TEST_CASE("laps last as long as they are asked to, and do not overlap") {
    tw::Stopwatch whole;
    tw::Stopwatch watch;
    const double first = watch.lap(0.002);
    const double second = watch.lap(0.003);
    CHECK(first > 0.0019);
    CHECK(second > 0.0029);
    CHECK(whole.lap() >= first + second);
}
