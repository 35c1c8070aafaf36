#include "small_game.hpp"

namespace tw::test {
namespace {

/// A hall whose warp at 3,0 has these properties, and a cave with a pillar at 1,0, a closet at 0,0 and a way back.
struct HallAndCave : SmallGame {
    explicit HallAndCave(const std::string& warp)
        : SmallGame{{"hall.tmx", room({"...."}, xml_start({0, 0}) + warp)},
                    {"cave.tmx", room({".#..."}, xml_warp({4, 0}, "hall.tmx", {2, 0}) +
                                                     xml_object(4, "mouth", cell_area({3, 0})))}} {}
};

std::string warp_to_object(const char* name) {
    return xml_object(3, "warp", cell_area({3, 0}),
                      xml_property("dest_map", "cave") + xml_property("dest_object", name));
}

TEST_CASE("sound warps are quiet, also one that lands on the warp back") {
    CHECK(HallAndCave(xml_warp({3, 0}, "cave", {2, 0})).kinds().empty());
    CHECK(HallAndCave(xml_warp({3, 0}, "cave", {4, 0})).kinds().empty());
    CHECK(HallAndCave(warp_to_object("Mouth")).kinds().empty());
}

TEST_CASE("a warp to a missing map, object or cell, or into a wall") {
    const Fault map =
        HallAndCave(xml_warp({3, 0}, "caev", {2, 0})).only(FaultKind::warp_to_missing_map, "hall.tmx", "the map caev");
    CHECK(map.object->id == 3);
    CHECK(map.cell == Cell{3, 0});
    CHECK(mentions(map.mend, "\"cave.tmx\""));
    const Fault object = HallAndCave(warp_to_object("mooth"))
                             .only(FaultKind::warp_to_missing_object, "hall.tmx", "\"mooth\" of cave.tmx");
    CHECK(mentions(object.mend, "\"mouth\""));
    HallAndCave(xml_warp({3, 0}, "cave", {48, 0}))
        .only(FaultKind::warp_to_missing_cell, "hall.tmx", "cell 48,0 of cave.tmx");
    HallAndCave(xml_warp({3, 0}, "cave", {1, 0}))
        .only(FaultKind::warp_into_wall, "hall.tmx",
              "cell 1,0 of cave.tmx, which is in a wall: solid by a collision layer");
    HallAndCave(xml_object(3, "warp", cell_area({3, 0}), xml_property("dest_map", "cave")))
        .only(FaultKind::incomplete_warp, "hall.tmx", "it needs a destination");
}

TEST_CASE("a warp into a place with no way out") {
    CHECK(HallAndCave(xml_warp({3, 0}, "cave", {0, 0})).kinds() == Kinds{"unreachable", "no_way_out"});
    const std::string hall = room({"..."}, xml_start({0, 0}) + xml_warp({2, 0}, "end", {0, 0}));
    SmallGame{{"hall.tmx", hall}, {"end.tmx", room({"..."})}}.only(FaultKind::no_way_out, "hall.tmx",
                                                                   "cell 0,0 of end.tmx");
    CHECK(SmallGame{{"hall.tmx", hall}, {"end.tmx", room({"..."}, xml_exit({2, 0}))}}.kinds().empty());
}

TEST_CASE("a region that may be entered from a missing map, or by a broken warp, is not judged") {
    const std::string two_rooms = xml_start({0, 0}) + xml_exit({2, 0});
    SmallGame{{"a.tmx", room({".#..."}, two_rooms + xml_warp({4, 0}, "gone", {0, 0}))}}.only(
        FaultKind::warp_to_missing_map, "a.tmx", "gone");
    SmallGame{{"a.tmx", room({".#..."}, two_rooms + xml_warp({4, 0}, "b", {0, 0}))},
              {"b.tmx", room({"..."}, xml_warp({2, 0}, "a", {1, 0}))}}
        .only(FaultKind::warp_into_wall, "b.tmx", "cell 1,0 of a.tmx");
}

}  // namespace
}  // namespace tw::test
