#include "support/sketch.hpp"

namespace tw::test {
namespace {

Result<Rules> parse_rules(const std::string& text) {
    MemoryFiles files;
    files.add("game/tilewalk.json", text);
    return load_rules("game/tilewalk.json", files);
}

}  // namespace

TEST_CASE("a rules file adds names, replaces them and turns them off") {
    const Rules rules =
        must(parse_rules("\xEF\xBB\xBF{ // Ours.\r\n"
                         R"("solid": {"layers": ["walls*"], "classes": false, "properties": {"only": "hard"}},
        "hero": {"tileset": "art\\me.tsx", "body": [10, 6], "speed": 90, "directions": 4, "terrain": {"water": 2, "lava": false}}})"));
    CHECK(rules.solid.layers.match("Walls 2"));
    CHECK(rules.solid.layers.match("collision"));
    CHECK_FALSE(rules.solid.classes.match("collision"));
    CHECK(rules.solid.properties.match("hard"));
    CHECK_FALSE(rules.solid.properties.match("collides"));
    CHECK(rules.hero.tileset == "game/art/me.tsx");
    CHECK(rules.hero.speed == 90);
    CHECK(rules.hero.mover ==
          Mover{.body = {10, 6}, .directions = 4, .terrain = {{"water", 2}, {"lava", Mover::cannot_enter}}});
}

TEST_CASE("a mistake in a rules file is named, with its line") {
    const auto fault = [](const std::string& text) { return refusal(parse_rules(text)); };
    CHECK(fault("{\n\"solid\": {\n\"layres\": []}}") ==
          R"(game/tilewalk.json:3: solid.layres: unknown key; did you mean "layers"?)");
    CHECK(mentions(fault(R"({"zzzzzzzz": 1})"), "the keys here are solid, cost"));
    CHECK(mentions(fault("{\n\"solid\": {},\n}"), "json:3: not valid JSON"));
    CHECK(mentions(fault("{\"cost\": {},\n\"cost\": {}}"), "json:2: \"cost\" is there twice"));
    CHECK(mentions(fault(R"({"hero": {"speed": "fast"}})"), "hero.speed: expected a number"));
    CHECK(mentions(fault(R"({"hero": {"directions": 6}})"), "4 or 8"));
    CHECK(mentions(fault(R"({"hero": {"speed": 1e999}})"), "too large"));
    CHECK(mentions(fault(std::string(100'000, '[')), "nested too deeply"));
    CHECK(mentions(fault(""), "not valid JSON"));
}

TEST_CASE("the nearest rules file in the map's folder or above it applies") {
    MemoryFiles files;
    files.add("tilewalk.json", R"({"hero": {"speed": 1}})");
    files.add("game/tilewalk.json", R"({"hero": {"speed": 2}})");
    CHECK(must(find_rules("game/maps/town.tmx", files)).hero.speed == 2);
    CHECK(must(find_rules("other/town.tmx", files)).hero.speed == 1);
    CHECK(must(find_rules("town.tmx", MemoryFiles())).file.empty());
}

TEST_CASE("the rules that ship for Tuxemon read its habits") {
    const Rules rules = must(load_rules(TILEWALK_SOURCE_DIR "/examples/rules/tuxemon.json"));
    const auto event = [](const char* condition) {
        return rectangle("event", cell_area({0, 0}),
                         props({{"act10", "transition_teleport inn.tmx,3,14,0.3"},
                                {"cond1", condition},
                                {"cond2", "is char_facing player,up"}}));
    };
    const auto level = Sketch({".abc."})
                           .tile('a', props({{"enter_from", ""}}))
                           .tile('b', props({{"enter_from", "up"}, {"exit_from", "down, left"}}))
                           .tile('c', props({{"enter_from", ""}, {"exit_from", "down"}}))
                           .objects({event("is char_at player"), event("is char_at player2"),
                                     rectangle("collision_x", {66, 1, 13, 13})})
                           .level(rules);
    REQUIRE(level->warps().size() == 1);
    CHECK(level->warps()[0].destination.map == "inn.tmx");
    CHECK(level->warps()[0].destination.cell == Cell{3, 14});
    CHECK(level->warps()[0].direction == Direction::north);
    CHECK(level->landscape().at({1, 0}).solid);
    CHECK(level->landscape().at({2, 0}) == Ground{.no_entry = 0b1110, .no_exit = 0b0011, .solid = false});
    CHECK(level->landscape().at({3, 0}) == Ground{.no_entry = 0b0100, .no_exit = 0b1011, .solid = false});
    CHECK(level->landscape().footprints().shapes_of({.object = 2}).at(0).bounds() == level->cells().box(Cell{4, 0}));
}

}  // namespace tw::test
