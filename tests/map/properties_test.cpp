#include <tilewalk/map/numbers.hpp>
#include <tilewalk/map/properties.hpp>

#include "support/check.hpp"

namespace tw::test {
namespace {

using namespace std::string_literals;

TEST_CASE("a property converts to any type that holds it, and otherwise gives the fallback") {
    const Properties properties(
        {{"big", {std::int64_t{300}}}, {"half", {0.5}}, {"old", {"12"s}}, {"on", {"true"s}}, {"two", {2.0}}});
    CHECK(properties.get("big", 0) == 300);
    CHECK(properties.get("big", 0.0) == 300);
    CHECK_FALSE(properties.get<std::uint8_t>("big"));
    CHECK(properties.get("half", -1) == -1);
    CHECK(properties.get("two", -1) == 2);
    CHECK(properties.get("old", 0) == 12);
    CHECK(properties.get("on", false));
    CHECK_FALSE(properties.get<bool>("old"));
    CHECK(properties.get("absent", "none") == "none");
}

TEST_CASE("properties are sorted, and the last of a name counts") {
    Properties properties({{"b", {"1"s}}, {"a", {"2"s}}, {"b", {"3"s}}});
    properties.set("aa", 4);
    properties.set("a", "5");
    CHECK(std::vector(properties.begin(), properties.end()) ==
          std::vector<Property>{{"a", {"5"s}}, {"aa", {std::int64_t{4}}}, {"b", {"3"s}}});
}

TEST_CASE("inheriting fills gaps, within values of the same class too") {
    const auto place = [](const char* member, const char* type) {
        return PropertyValue{Properties({{member, {true}}}), type};
    };
    Properties own({{"a", {"own"s}}, {"same", place("x", "Place")}, {"other", place("x", "Door")}, {"z", {"own"s}}});
    own.inherit(Properties(
        {{"a", {"default"s}}, {"b", {"default"s}}, {"same", place("y", "Place")}, {"other", place("y", "Place")}}));
    CHECK(own.size() == 5);
    CHECK(own.get("a", "") == "own");
    CHECK(own.get("b", "") == "default");
    CHECK(own.get<Properties>("same")->size() == 2);
    CHECK(own.get<Properties>("other")->size() == 1);
}

TEST_CASE("a number is the whole text, and is finite") {
    CHECK(parse_integer(" +16\n") == 16);
    CHECK(parse_integer("1.6e1") == 16);
    CHECK(parse_integer("9007199254740993") == 9'007'199'254'740'993);
    CHECK(parse_real("-.5") == -0.5);
    CHECK_FALSE(parse_integer("1.5"));
    CHECK_FALSE(parse_integer("1e30"));
    for (const char* text : {"", "1,5", "16px", "+-1", "nan", "inf", "1e999"}) CHECK_FALSE(parse_real(text));
}

}  // namespace
}  // namespace tw::test
