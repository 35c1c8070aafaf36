#include "small_game.hpp"

namespace tw::test {
namespace {

std::string using_tileset(std::string_view source) {
    return room({".."}, "", std::format("\n<tileset firstgid='10' source=\"{}\"/>", source));
}

std::string tileset_of(std::string_view picture) {
    return std::format("<tileset name='t' tilewidth='16' tileheight='16'>\n<image source=\"{}\"/></tileset>", picture);
}

std::string with_property(const std::string& property) {
    return room({".."}, "", "<properties>" + property + "</properties>");
}

/// A picture of one pixel.
const std::string one_pixel_tga("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\30\0\1\2\3", 21);

TEST_CASE("a missing file is reported once, in the file that names it") {
    const Fault tileset = SmallGame{{"a.tmx", using_tileset("grounds.tsx")}, {"ground.tsx", ""}}.only(
        FaultKind::missing_file, "a.tmx", "the tileset grounds.tsx is not there");
    CHECK(tileset.line == 4);
    CHECK(mentions(tileset.mend, "did you mean \"ground.tsx\""));

    const SmallGame shared{
        {"a.tmx", using_tileset("t.tsx")}, {"b.tmx", using_tileset("t.tsx")}, {"t.tsx", tileset_of("t.png")}};
    CHECK(shared.only(FaultKind::missing_file, "t.tsx", "the picture t.png").line == 2);
    SmallGame{{"a.tmx", room({".."}, "<object template='door.tx'/>")}}.only(FaultKind::missing_file, "a.tmx",
                                                                            "the template door.tx");
    SmallGame{{"w.world", R"({"maps":[{"fileName":"gone.tmx"}]})"}}.only(FaultKind::missing_file, "w.world",
                                                                         "the map gone.tmx");
    SmallGame{{"a.tmx", room({".."})}, {"tilewalk.json", R"({"hero":{"tileset":"me.tsx"}})"}}.only(
        FaultKind::missing_file, "tilewalk.json", "me.tsx");
    for (const char* type : {"file", "string"}) {
        const SmallGame costs{{"a.tmx", with_property(xml_property("cost_image", "costs.png", type))}};
        CHECK(costs.only(FaultKind::missing_file, "a.tmx", "the picture costs.png").severity == Severity::error);
        SmallGame{{"a.tmx", with_property(xml_property("cost_image", "Costs.tga", type))}, {"costs.tga", one_pixel_tga}}
            .only(FaultKind::letter_case, "a.tmx", "Costs.tga");
        SmallGame{{"a.tmx", with_property(xml_property("cost_image", "costs.tga", type))}, {"costs.tga", "?"}}.only(
            FaultKind::unreadable_file, "costs.tga", "");
    }
}

TEST_CASE("a game's own file properties get only a warning, and addresses none") {
    const SmallGame game{
        {"a.tmx", with_property(xml_property("script", "a.lua", "file") + xml_property("none", "", "file") +
                                xml_property("help", "https://example.org/a", "file"))}};
    CHECK(game.only(FaultKind::missing_file, "a.tmx", "a.lua").severity == Severity::warning);
}

TEST_CASE("an unreadable file does not stop the others") {
    const SmallGame game{{"a.tmx", "<map>\n<layer"},
                         {"b.tmx", room({"#."}, xml_start({0, 0}))},
                         {"c.json", R"({"compressionlevel":-1,"layers":[{"data":[1,)"},
                         {"d.tmx", room({"..."}, xml_start({0, 0}) + xml_warp({2, 0}, "a", {0, 0}))}};
    CHECK(game.kinds() == Kinds{"unreadable_file", "start_in_wall", "unreadable_file"});
    CHECK(must(game.check()).faults.front().line == 2);
    SmallGame{{"a.tmx", using_tileset("t.tsx")}, {"t.tsx", tileset_of("t.png")}, {"t.png", "no picture"}}.only(
        FaultKind::unreadable_file, "t.png", "");
}

TEST_CASE("a reference in the wrong case is reported, and then followed") {
    const SmallGame game{
        {"a.tmx", using_tileset("ART/t.tsx")}, {"art/t.tsx", tileset_of("t.tga")}, {"art/t.tga", one_pixel_tga}};
    CHECK(game.only(FaultKind::letter_case, "a.tmx", "ART/t.tsx").mend == "write art/t.tsx");
    const SmallGame warps{{"a.tmx", room({"..."}, xml_warp({2, 0}, "Cave", {0, 0}))}, {"cave.tmx", room({"#."})}};
    CHECK(warps.kinds() == Kinds{"letter_case", "warp_into_wall"});
    CHECK(SmallGame{{"a.tmx", room({"..."}, xml_warp({2, 0}, "cave", {0, 0}))},
                    {"cave.TMX", room({".."}, xml_exit({1, 0}))}}
              .kinds()
              .empty());
}

TEST_CASE("an absolute reference is reported, whether or not it works here") {
    SmallGame game{{"t.tga", one_pixel_tga}, {"a.tmx", using_tileset("t.tsx")}};
    game.folder.write("t.tsx", tileset_of((game.folder.path() / "t.tga").generic_string()));
    game.only(FaultKind::absolute_path, "t.tsx", "t.tga is an absolute path");
    SmallGame{{"a.tmx", using_tileset("C:\\Users\\me\\t.tsx")}}.only(FaultKind::absolute_path, "a.tmx", "C:\\Users");
}

TEST_CASE("a tile id in no tileset names its cell or its object") {
    const SmallGame cell{{"a.tmx", room({".."}, "", "<layer name='ground'><data encoding='csv'>0,77</data></layer>")}};
    CHECK(cell.only(FaultKind::unknown_tile, "a.tmx", "tile id 77").cell == Cell{1, 0});
    const SmallGame object{{"a.tmx", room({".."}, "<object id='5' gid='77' y='16' width='16' height='16'/>")}};
    CHECK(object.only(FaultKind::unknown_tile, "a.tmx", "tile id 77").object->id == 5);
}

TEST_CASE("a state that does not exist, and a value that makes no sense") {
    const std::string door = "<tileset name='t'><tile id='0' type='door'><properties>" + xml_property("state", "open") +
                             xml_property("on_use", "opne") + "</properties></tile></tileset>";
    SmallGame{{"a.tmx", using_tileset("t.tsx")}, {"t.tsx", door}}.only(FaultKind::missing_state, "t.tsx",
                                                                       "did you mean \"open\"");
    const SmallGame value{
        {"a.tmx", room({".."}, xml_object(7, "rock", cell_area({1, 0}), xml_property("solid", "very")))}};
    const Fault fault = value.only(FaultKind::bad_value, "a.tmx", "neither true nor false");
    CHECK(fault.object->id == 7);
    CHECK(fault.cell == Cell{1, 0});
}

}  // namespace
}  // namespace tw::test
