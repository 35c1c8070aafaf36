#include "fixtures.hpp"

namespace tw::test {
namespace {

Tileset tileset_from(const std::string& text) {
    return *must(MapLoader(in_memory({{"set", text}})).load_tileset("set"));
}

TEST_CASE("one map saved by Tiled 1.8, 1.9 and 1.10 has the same objects") {
    const auto saved_with = [](std::string_view version, std::string_view key) {
        return must(load_text(xml_map(xml_tileset(std::format("<tile id='0' {}='Chest'/>", key)) +
                                          xml_objects(std::format("<object {}='Door'/><object gid='1'/>", key)),
                                      std::format("version='{}'", version))));
    };
    const Map map = saved_with("1.8", "type");
    CHECK(objects_of(map).at(0).class_name == "Door");
    CHECK(objects_of(map).at(1).class_name == "Chest");
    check_same_map(map, saved_with("1.9", "class"));
    check_same_map(map, saved_with("1.10", "type"));
}

TEST_CASE("JSON from before Tiled 1.2 keeps properties and tiles in objects") {
    const Tileset old = tileset_from(R"({"tilewidth":8, "tileheight":8, "image":"a.png",
        "properties":{"ink":"#ff0000", "note":"3", "count":3}, "propertytypes":{"ink":"color"},
        "tiles":{"10":{"type":"Wall"}, "2":{"probability":0.5}},
        "tileproperties":{"10":{"solid":true}, "4":{"cost":2}}, "tilepropertytypes":{"4":{"cost":"float"}}})");
    CHECK(old == tileset_from(R"(<tileset tilewidth="8" tileheight="8"><image source="a.png"/>
        <properties><property name="ink" type="color" value="#ff0000"/><property name="note" value="3"/>
                    <property name="count" type="int" value="3"/></properties>
        <tile id="2" probability="0.5"/>
        <tile id="4"><properties><property name="cost" type="float" value="2"/></properties></tile>
        <tile id="10" type="Wall"><properties><property name="solid" type="bool" value="true"/></properties></tile>
        </tileset>)"));
    CHECK(old.find_tile(10)->properties.get("solid", false));
}

TEST_CASE("terrains become a set of corners") {
    const Tileset xml = tileset_from(R"(<tileset><terraintypes><terrain name="Sand" tile="1"/><terrain name="Sea"/>
        </terraintypes><tile id="3" terrain="0,1,,0"/></tileset>)");
    const WangSet& set = xml.wang_sets.at(0);
    CHECK(set.kind == WangKind::corner);
    CHECK(set.colors.at(1).name == "Sea");
    CHECK(set.tiles == std::vector<WangTile>{{3, {0, 2, 0, 1, 0, 0, 0, 1}}});
    CHECK(xml == tileset_from(R"({"type":"tileset", "terrains":[{"name":"Sand", "tile":1}, {"name":"Sea"}],
        "tiles":{"3":{"terrain":[0, 1, -1, 0]}}})"));
}

TEST_CASE("Wang sets from before Tiled 1.5 number their edge and corner colours as one list") {
    const Tileset xml = tileset_from(R"(<tileset><wangsets><wangset>
        <wangcornercolor name="Grass"/><wangedgecolor name="Road"/><wangedgecolor name="Rail"/>
        <wangtile tileid="4" wangid="0x10000102"/><wangtile tileid="4" wangid="0x00000011" hflip="true"/>
        </wangset></wangsets></tileset>)");
    const WangSet& set = xml.wang_sets.at(0);
    CHECK(set.kind == WangKind::mixed);
    CHECK(set.colors.at(2).name == "Grass");
    CHECK(set.tiles == std::vector<WangTile>{{4, {2, 0, 1, 0, 0, 0, 0, 3}}});
    CHECK(xml == tileset_from(R"({"type":"tileset", "wangsets":[{"cornercolors":[{"name":"Grass"}],
        "edgecolors":[{"name":"Road"}, {"name":"Rail"}], "wangtiles":[{"tileid":4, "wangid":[2,0,1,0,0,0,0,1]}]}]})"));
}

TEST_CASE("an animation may be given as properties") {
    const Tileset set = tileset_from(R"(<tileset><tile id="0"><properties>
        <property name="animation-frame0" value="4"/><property name="animation-delay0" value="25"/>
        <property name="animation-frame1" value="5"/><property name="animation-delay1" value="3"/>
        <property name="animation-frame2" value="6"/></properties></tile></tileset>)");
    CHECK(set.tiles.at(0).animation == std::vector<Frame>{{4, 250}, {5, 30}});
}

TEST_CASE("old layers have places and sizes of their own") {
    const Map map = must(load_text("<!DOCTYPE map SYSTEM 'map.dtd'>" + xml_map(xml_tileset() + R"(
        <imagelayer x="5" y="-6"/><imagelayer x="5" offsety="1"/>
        <layer x="1" y="1" width="3" height="1"><data encoding="csv">1,2,3</data></layer>)")));
    CHECK(map.layers.at(0).style.offset == WorldPoint{5, -6});
    CHECK(map.layers.at(1).style.offset == WorldPoint{0, 1});
    CHECK(map.layers.at(2).tiles()->bounds() == CellRect{1, 1, 3, 1});
    CHECK(map.layers.at(2).tiles()->at({3, 1}) == TileRef(3));
}

}  // namespace
}  // namespace tw::test
