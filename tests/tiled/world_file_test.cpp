#include "fixtures.hpp"

namespace tw::test {
namespace {

Result<WorldFile> load_world_text(const std::string& text) {
    return MapLoader(in_memory({{"game/a.world", text},
                                {"game/room-0-2.tmx", ""},
                                {"game/room--1-03.tmx", ""},
                                {"game/old/room-5-5.tmx", ""},
                                {"game/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.tmx", ""}}))
        .load_world("game/a.world");
}

Result<WorldFile> load_pattern(std::string_view regexp, std::string_view more = "") {
    return load_world_text(std::format("{{\"patterns\":[\n{{\"regexp\":\"{}\"{}}}]}}", regexp, more));
}

TEST_CASE("a world lists its maps, then those that its patterns match") {
    const WorldFile world = must(load_world_text(R"json({"type":"world",
        "maps":[{"fileName":"../b.tmx","x":-16,"y":8,"width":32,"height":48}, {"fileName":"c.tmj"}],
        "patterns":[{"regexp":"room-(-?\\d+)-(\\d+)\\.tmx","multiplierX":100,"multiplierY":-50,"offsetX":7,"mapWidth":90}],
        "properties":[{"name":"season","value":"winter"}]})json"));
    CHECK(world.maps == std::vector<PlacedMap>{{"b.tmx", {-16, 8, 32, 48}},
                                               {"game/c.tmj", {}},
                                               {"game/room--1-03.tmx", {-93, -150, 90, 50}},
                                               {"game/room-0-2.tmx", {7, -100, 90, 50}}});
    CHECK(world.properties.get("season", "") == "winter");
    CHECK(world.warnings.empty());
}

TEST_CASE("a faulty world is reported") {
    check_refused(load_world_text("{\"maps\":[\n{\"x\":1}]}"), "game/a.world:2", "no fileName");
    check_refused(load_world_text("{\"maps\":[{\"fileName\":\"a\",\n\"x\":\"left\"}]}"), "game/a.world:2",
                  "not a whole number");
    check_refused(load_pattern("room-(.)"), "game/a.world:2", "needs 2 groups");
    check_refused(load_pattern("room-(.)-(."), "game/a.world:2", "cannot be used");
    check_refused(load_pattern("^(a|aa)+(a+)+$"), "game/a.world:2", "limit");
    check_refused(load_pattern("room-(.)-(.)", R"(,"multiplierY":1000000000)"), "game/a.world:2", "past the limit");
    check_one_warning(must(load_pattern("cave-(.)-(.)")), "game/a.world:2", "matches no file");
}

}  // namespace
}  // namespace tw::test
