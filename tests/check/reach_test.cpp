#include <tilewalk/nav/regions.hpp>

#include "small_game.hpp"

namespace tw::test {
namespace {

/// Tile 10 is a door that opens, 12 one that is stuck, 13 a chest, and 14 a ledge that is crossed only eastward.
const std::string things_tileset = [] {
    const auto tile = [](int id, const char* kind, const char* state, const char* on_use, bool solid) {
        return std::format("<tile id='{}' type='{}'><properties>{}{}{}</properties></tile>", id, kind,
                           xml_property("state", state), xml_property("on_use", on_use),
                           xml_property("solid", solid ? "true" : "false"));
    };
    return "<tileset firstgid='10' name='things' tilewidth='16' tileheight='16'>" +
           tile(0, "door", "closed", "open", true) + tile(1, "door", "open", "", false) +
           tile(2, "door", "stuck", "", true) + tile(3, "chest", "shut", "shut", true) + "<tile id='4'><properties>" +
           xml_property("leave", "right") + "</properties></tile></tileset>";
}();

std::string xml_thing(int gid, Cell cell) {
    return std::format("<object id='9' gid='{}' x='{}' y='{}' width='16' height='16'/>", gid, cell.x * 16,
                       cell.y * 16 + 16);
}

/// A start and an exit, with a fence between them that is open from `top` to `bottom`.
std::string fenced_field(double top, double bottom, double thickness = 16) {
    return room(field(9, 6), xml_start({0, 0}) + xml_exit({8, 0}) +
                                 xml_object(5, "collision", {48, 0, thickness, top}) +
                                 xml_object(6, "collision", {48, bottom, thickness, 96 - bottom}));
}

TEST_CASE("a start in a wall or outside the map, but not one that brushes a wall") {
    CHECK(SmallGame{{"a.tmx", room({".#."}, xml_start({1, 0}))}}
              .only(FaultKind::start_in_wall, "a.tmx", "layer \"Collision\"")
              .cell == Cell{1, 0});
    SmallGame{{"a.tmx", room({".#."}, xml_start({9, 0}))}}.only(FaultKind::start_in_wall, "a.tmx", "outside the map");
    SmallGame{{"a.tmx", room({".#"}, "", "<layer name='start'><data encoding='csv'>0,1</data></layer>")}}.only(
        FaultKind::start_in_wall, "a.tmx", "the start is in a wall");
    CHECK(SmallGame{{"a.tmx", room({".#."}, xml_object(1, "start", {14, 8, 0, 0}))}}.kinds().empty());
}

TEST_CASE("an exit, a warp or a usable thing that cannot be reached") {
    const Rows split{"..#.."};
    CHECK(SmallGame{{"a.tmx", room(split, xml_start({0, 0}) + xml_exit({4, 0}))}}
              .only(FaultKind::unreachable, "a.tmx", "exit (object 2)")
              .cell == Cell{4, 0});
    SmallGame{{"a.tmx", room(split, xml_start({0, 0}) + xml_exit({1, 0}) + xml_warp({4, 0}, "a", {0, 0}))}}.only(
        FaultKind::unreachable, "a.tmx", "warp (object 3)");
    SmallGame{{"a.tmx", room(split, xml_start({0, 0}) + xml_thing(13, {4, 0}), things_tileset)}}.only(
        FaultKind::unreachable, "a.tmx", "chest");
    CHECK(SmallGame{{"a.tmx", room(split, xml_start({0, 0}) + xml_thing(13, {2, 0}), things_tileset)}}.kinds().empty());
    SmallGame{{"a.tmx", room(split, xml_exit({0, 0}) + xml_warp({2, 0}, "a", {0, 0}))}}.only(FaultKind::unreachable,
                                                                                             "a.tmx", "no room");
}

TEST_CASE("every start counts, and a map with no way in is not judged") {
    CHECK(SmallGame{{"a.tmx", room({"..#.."}, xml_start({0, 0}) + xml_start({3, 0}) + xml_exit({4, 0}))}}
              .kinds()
              .empty());
    CHECK(SmallGame{{"a.tmx", room({"...#."}, xml_exit({4, 0}))}}.kinds().empty());
}

TEST_CASE("a door counts as open only if it can be opened") {
    const auto behind = [](int door) {
        return SmallGame{
            {"a.tmx", room({"....."}, xml_start({0, 0}) + xml_exit({4, 0}) + xml_thing(door, {2, 0}), things_tileset)}}
            .kinds();
    };
    CHECK(behind(10).empty());
    CHECK(behind(12) == Kinds{"unreachable"});
}

TEST_CASE("nobody walks through a warp, or up a ledge") {
    SmallGame{{"a.tmx", room({"....."}, xml_start({0, 0}) + xml_warp({2, 0}, "a", {0, 0}) + xml_exit({4, 0}))}}.only(
        FaultKind::unreachable, "a.tmx", "exit");
    const auto over_ledge = [](Cell start, Cell exit) {
        const std::string ledge = things_tileset + "<layer><data encoding='csv'>0,0,14,0,0</data></layer>";
        return SmallGame{{"a.tmx", room({"....."}, xml_start(start) + xml_exit(exit), ledge)},
                         {"tilewalk.json", R"({"sides": {"exit": "leave"}})"}}
            .kinds();
    };
    CHECK(over_ledge({0, 0}, {4, 0}).empty());
    CHECK(over_ledge({4, 0}, {0, 0}) == Kinds{"unreachable"});
}

TEST_CASE("reach is that of the hero's body") {
    SmallGame game{{"a.tmx", room({"...#...", "...#...", ".......", "...#..."}, xml_start({1, 1}) + xml_exit({5, 1}))}};
    CHECK(game.kinds().empty());
    game.folder.write("tilewalk.json", R"({"hero": {"body": [24, 24]}})");
    CHECK(game.kinds() == Kinds{"unreachable"});
    game.folder.write("tilewalk.json", R"({"hero": {"body": [24, 8]}})");
    CHECK(game.kinds() == Kinds{"unused_gap"});
}

TEST_CASE("a gap that the hero fits through but no route uses, wherever it lies") {
    constexpr double body_height = 8;
    for (int top = 16; top < 32; ++top) {
        CAPTURE(top);
        const bool on_the_grid = top == 20;
        for (const double thickness : {1, 16, 50}) {
            CHECK(SmallGame{{"a.tmx", fenced_field(top, top + body_height, thickness)}}.kinds() ==
                  (on_the_grid ? Kinds{} : Kinds{"unused_gap"}));
        }
        CHECK(SmallGame{{"a.tmx", fenced_field(top, top + body_height - 1)}}.kinds() == Kinds{"unreachable"});
    }
    const Fault fault = SmallGame{{"a.tmx", fenced_field(26, 38)}}.only(FaultKind::unused_gap, "a.tmx", "no route");
    CHECK(fault.severity == Severity::warning);
    CHECK(CellRect{2, 1, 3, 2}.contains(*fault.cell));
}

TEST_CASE("an edge that a world joins to another map is a way in and out") {
    const auto with_neighbour_at = [](int x) {
        const std::string world = std::format(R"({{"maps": [{{"fileName": "a.tmx", "width": 80, "height": 16}},
            {{"fileName": "b.tmx", "x": {}, "width": 32, "height": 16}}]}})",
                                              x);
        return SmallGame{{"a.tmx", room({"..#.."}, xml_start({0, 0}) + xml_exit({3, 0}))},
                         {"b.tmx", room({".."})},
                         {"w.world", world}}
            .kinds("a.tmx");
    };
    CHECK(with_neighbour_at(80).empty());
    CHECK(with_neighbour_at(-32) == Kinds{"unreachable"});
}

TEST_CASE("the reachable ground") {
    const SmallGame game{{"a.tmx", room({"...#."}, xml_start({0, 0}) + xml_thing(10, {1, 0}), things_tileset)}};
    const CheckReport report = must(game.check());
    const ReachableGround ground = must(report.reachable_ground(report.maps.at(0)));
    for (int x = 0; x < 5; ++x) CHECK((ground.reached.at({x, 0}) != 0) == (x < 3));
    CHECK(mentions(refusal(report.reachable_ground("b.tmx")), "not checked"));
}

TEST_CASE("regions agree with routes in every orientation") {
    const Rows rows{"..#...#.", "#.#.#.##", "..##....", "##..##.#", ".#.#..#."};
    for (const Orientation orientation : {Orientation::orthogonal, Orientation::staggered, Orientation::hexagonal}) {
        const auto level = Sketch(rows, {.orientation = orientation, .hex_side = 8}).level();
        const NavGrid nav = must(NavGrid::create(*level, {}));
        const Regions regions(nav);
        for_each_cell({0, 0, 8, 5}, [&](Cell from) {
            CHECK((regions.at(from) != Regions::none) == nav.open(from));
            for_each_cell({0, 0, 8, 5}, [&](Cell to) {
                if (nav.open(from) && nav.open(to))
                    CHECK((regions.at(from) == regions.at(to)) == must(nav.grid().find_route(from, to)).found());
            });
        });
    }
}

}  // namespace
}  // namespace tw::test
