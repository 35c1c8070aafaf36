#include <tilewalk/nav/explain.hpp>

#include "support/sketch.hpp"

namespace tw::test {
namespace {

TEST_CASE("a cell's reasons name the rule, the tile or object, and the layer") {
    Sketch sketch({"#......"});
    sketch.layer("cliffs", {" ."})
        .objects({rectangle("collision", cell_area({2, 0})), picture('D', {48, 16}),
                  outline(ObjectShape::polyline, {{80, 0}, {80, 16}})});
    sketch.draft().layers.insert(sketch.draft().layers.begin(), {.name = "Collision", .content = GroupLayer()});
    sketch.draft().layers.at(2).parent = 0;
    const auto level = sketch.level();
    const auto reason = [&](int x, std::size_t line = 0) { return explain_for(*level, {}, {x, 0}).at(line); };
    CHECK(reason(0) == R"(solid by property "collides", tile 34 of "letters", on layer "ground")");
    CHECK(reason(1) == R"(solid by a collision layer, tile 45 of "letters", on layer "cliffs" in group "Collision")");
    CHECK(reason(2) == R"(solid by class "collision", collision (object 1), on layer "objects")");
    CHECK(reason(3) == R"(solid by a tile's collision shapes, tile 67 of "letters", object 2, on layer "objects")");
    for (const int x : {4, 5}) CHECK(mentions(reason(x, 1), "a thin wall along an edge, by class \"collision\""));
    CHECK(reason(6, 1) == "costs 1 by default");
}

TEST_CASE("a cell is explained for a mover's own body and terrain") {
    const auto level = Sketch({"#..", "..~", "..."}).level();
    CHECK(explain_for(*level, {}, {1, 1}).front() == "open: no rule makes it solid");
    CHECK(mentions(explain_for(*level, {.body = {24, 24}}, {1, 1}).front(),
                   "its body reaches into 0,0, which is solid by property \"collides\""));
    CHECK(explain_for(*level, {.terrain = {{"water", 2}}}, {2, 1}).front() ==
          "costs 2 by its own rule for the terrain \"water\"");
}

}  // namespace
}  // namespace tw::test
