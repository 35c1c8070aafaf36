#include "small_game.hpp"

namespace tw::test {
namespace {

Kinds with_layer(const char* name) {
    return SmallGame{{"a.tmx", room({".."}, "", std::format("<objectgroup name='{}'/>", name))}}.kinds();
}

Kinds with_object(const char* object_class, const std::string& properties = "") {
    return SmallGame{{"a.tmx", room({".."}, xml_object(1, object_class, cell_area({0, 0}), properties))}}.kinds();
}

TEST_CASE("near misses of the rules' names") {
    const Kinds miss{"misspelt_name"};
    const SmallGame layer{{"a.tmx", room({".."}, "", "<objectgroup name='Colision'/>")}};
    CHECK(layer.only(FaultKind::misspelt_name, "a.tmx", R"("Colision", which no rule knows; did you mean "collision"?)")
              .severity == Severity::warning);
    for (const char* name : {"collison", "Colissions", "frindge", "Abve 2", "above palyer"}) {
        CAPTURE(name);
        CHECK(with_layer(name) == miss);
    }
    for (const char* name : {"strat", "colision", "player_strt"}) CHECK(with_object(name) == miss);
    for (const char* name : {"colides", "soild", "walkabel", "dest_mpa", "csot", "on_uses"}) {
        CAPTURE(name);
        CHECK(with_object("", xml_property(name, "1")) == miss);
    }
}

TEST_CASE("ordinary names are not near misses") {
    for (const char* name : {"Cover", "fridge", "Stars", "Overlay", "Ground", "Collection", "Over 3"}) {
        CAPTURE(name);
        CHECK(with_layer(name).empty());
    }
    for (const char* name : {"star", "player2", "herb", "spawn", "layer"}) CHECK(with_object(name).empty());
    for (const char* name : {"talkable", "text", "stats", "sold", "coat", "status", "test_map", "pushable", "flag"}) {
        CAPTURE(name);
        CHECK(with_object("", xml_property(name, "1")).empty());
    }
    CHECK(with_object("", xml_property("collider", "box") + xml_property("collides", "true")).empty());
}

TEST_CASE("a slip on many tiles, and on their objects, is reported once") {
    const std::string slip = "<properties>" + xml_property("colides", "true") + "</properties>";
    const std::string map = room({".."}, "<object gid='10'/>", "<tileset firstgid='10' source='t.tsx'/>");
    SmallGame{{"a.tmx", map},
              {"b.tmx", map},
              {"t.tsx", std::format("<tileset><tile id='0'>{0}</tile><tile id='1'>{0}</tile></tileset>", slip)}}
        .only(FaultKind::misspelt_name, "t.tsx", "tile 0");
}

TEST_CASE("a name in the rules that matches nothing in the whole game") {
    const SmallGame game{{"a.tmx", room({".."})},
                         {"b.tmx", room({".."}, "", "<objectgroup name='Walls 2'/>")},
                         {"tilewalk.json", "{\"solid\": {\"layers\": [\"walls*\"],\n\"properties\": [\"blocks\"]}}"}};
    CHECK(game.only(FaultKind::unused_rule, "tilewalk.json", "\"blocks\" matches no property").line == 2);
    CHECK(game.kinds("a.tmx").empty());  // The other map might use them.
}

TEST_CASE("a rules file silences a kind, a file or one object") {
    SmallGame game{{"a.tmx", room({".#.."}, xml_start({1, 0}) + xml_warp({3, 0}, "gone", {0, 0}, 7))},
                   {"old/b.tmx", room({"#."}, xml_start({0, 0}))}};
    const auto ignoring = [&](std::string_view what) {
        game.folder.write("tilewalk.json", std::format("{{\"check\": {{\n\"ignore\": [{}]}}}}", what));
        return game.check();
    };
    const auto left = [&](std::string_view what) { return must(ignoring(what)).faults.size(); };
    CHECK(left("") == 3);
    CHECK(left(R"("start_in_wall")") == 1);
    CHECK(must(ignoring(R"("start_in_wall")")).silenced == 2);
    CHECK(left(R"({"file": "old"})") == 2);
    CHECK(left(R"({"file": "ol"})") == 3);
    CHECK(left(R"({"file": "a.tmx", "object": 7})") == 2);
    CHECK(left(R"({"file": "a.tmx", "object": "start"})") == 2);
    CHECK(left(R"({"kind": "unreachable", "object": 7})") == 3);
    CHECK(mentions(refusal(ignoring(R"("unreachabel")")),
                   R"(tilewalk.json:2: check.ignore: "unreachabel" is no kind of fault; did you mean "unreachable"?)"));
    CHECK(mentions(refusal(ignoring("{}")), "needs a \"kind\""));
}

}  // namespace
}  // namespace tw::test
