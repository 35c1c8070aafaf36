#include <tilewalk/base/text.hpp>

#include "support/check.hpp"

namespace tw::test {

TEST_CASE("an error names file, line and cause") {
    CHECK(Error{"bad", "a/b.tmx", 7}.message() == "a/b.tmx:7: bad");
    CHECK(Error{"bad", "b.tmx"}.message() == "b.tmx: bad");
    CHECK(Error{"bad"}.message() == "bad");
}

TEST_CASE("a user's text cannot steer the terminal") {
    CHECK(printable("caf\xC3\xA9 \x1B[2J\n\xC2\x9B") == "caf\xC3\xA9 \\x1b[2J\\x0a\\x9b");
    CHECK(Error{"\x1B[0m", "\r"}.message() == "\\x0d: \\x1b[0m");
}

}  // namespace tw::test
