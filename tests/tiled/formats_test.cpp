#include "fixtures.hpp"

namespace tw::test {
namespace {

const char* const everything_as_xml = R"(<?xml version="1.0" encoding="UTF-8"?>
<map class="Cave" orientation="hexagonal" renderorder="left-up" width="2" height="1" tilewidth="32" tileheight="28"
     hexsidelength="14" staggeraxis="x" staggerindex="even" parallaxoriginx="1.5" backgroundcolor="#80102030">
 <editorsettings><export target="a.json" format="json"/></editorsettings>
 <properties>
  <property name="text">one &amp; two
three</property>
  <property name="count" type="int" value="-7"/>
  <property name="share" type="float" value="2"/>
  <property name="lit" type="bool" value="true"/>
  <property name="ink" type="color" value="#80ff0010"/>
  <property name="song" type="file" value="../music/a.ogg"/>
  <property name="boss" type="object" value="2"/>
  <property name="door" type="class" propertytype="Door"><properties>
   <property name="to" type="class"><properties><property name="x" type="int" value="3"/></properties></property>
  </properties></property>
  <property name="loot" type="list"><item value="key"/><item type="list"><item type="float" value="0.5"/></item></property>
 </properties>
 <tileset firstgid="1" name="atlas" class="Rock" tilewidth="32" tileheight="28" margin="1" spacing="2" tilecount="8"
          columns="4" objectalignment="topright" tilerendersize="grid" fillmode="preserve-aspect-fit">
  <tileoffset x="-2" y="3"/>
  <grid orientation="isometric" width="16" height="8"/>
  <image source="atlas.png" trans="ff00ff" width="136" height="60"/>
  <tile id="5" type="Lava" probability="0.25">
   <objectgroup><object id="1" x="1" y="2" width="3" height="4"/></objectgroup>
   <animation><frame tileid="5" duration="100"/><frame tileid="6" duration="50"/></animation>
  </tile>
  <tile id="2" type="Moss"/>
  <wangsets><wangset name="Paths" type="edge" tile="2">
   <wangcolor name="Dirt" color="#aa5500" tile="1" probability="0.5"/>
   <wangtile tileid="3" wangid="1,0,0,0,1,0,0,0"/>
  </wangset></wangsets>
 </tileset>
 <tileset firstgid="9" name="things">
  <tile id="4" x="8" y="0" width="8" height="16"><image source="things.png" width="16" height="16"/></tile>
  <tile id="7"><image format="png"><data encoding="base64">AAEC/w==</data></image></tile>
 </tileset>
 <group id="1" name="outer" opacity="0.5" offsetx="4" tintcolor="#ff8000" parallaxy="2">
  <layer id="2" name="ground" class="Floor" visible="0" mode="color-burn"><data encoding="csv">6,13</data></layer>
 </group>
 <imagelayer id="3" name="sky" repeatx="1"><image source="sky.png"/></imagelayer>
 <objectgroup id="4" name="things" draworder="index" color="#123456">
  <object id="1" name="box" type="Crate" x="1.5" y="2" width="3" height="4" rotation="45" opacity="0.5" visible="0"/>
  <object id="2" gid="1073741830"/>
  <object id="3"><ellipse/></object>
  <object id="4"><capsule/></object>
  <object id="5"><point/></object>
  <object id="6"><polygon points="0,0 4,-1.5 2,3"/></object>
  <object id="7"><polyline points="0,0 1,1"/></object>
  <object id="8"><text fontfamily="Mono" pixelsize="9" wrap="1" color="#00ff00" bold="1" kerning="0" halign="justify"
                       valign="bottom">Caf&#233;</text></object>
 </objectgroup>
</map>)";

const char* const everything_as_json = R"({"class":"Cave", "orientation":"hexagonal", "renderorder":"left-up",
"width":2, "height":1, "tilewidth":32, "tileheight":28, "hexsidelength":14, "staggeraxis":"x", "staggerindex":"even",
"parallaxoriginx":1.5, "backgroundcolor":"#80102030", "editorsettings":null,
"layers":[
 {"type":"group", "id":1, "name":"outer", "opacity":0.5, "offsetx":4, "tintcolor":"#ff8000", "parallaxy":2, "layers":[
  {"type":"tilelayer", "id":2, "name":"ground", "class":"Floor", "visible":false, "mode":"color-burn", "data":[6, 13]}]},
 {"type":"imagelayer", "id":3, "name":"sky", "repeatx":true, "image":"sky.png"},
 {"type":"objectgroup", "id":4, "name":"things", "draworder":"index", "color":"#123456", "objects":[
  {"id":1, "name":"box", "type":"Crate", "x":1.5, "y":2, "width":3, "height":4, "rotation":45, "opacity":0.5,
   "visible":false, "ellipse":false},
  {"id":2, "gid":1073741830}, {"id":3, "ellipse":true}, {"id":4, "capsule":true}, {"id":5, "point":true},
  {"id":6, "polygon":[{"x":0, "y":0}, {"x":4, "y":-1.5}, {"x":2, "y":3}]},
  {"id":7, "polyline":[{"x":0, "y":0}, {"x":1, "y":1}]},
  {"id":8, "text":{"text":"Caf\u00e9", "fontfamily":"Mono", "pixelsize":9, "wrap":true, "color":"#00ff00", "bold":true,
                   "kerning":false, "halign":"justify", "valign":"bottom"}}]}],
"properties":[
 {"name":"text", "type":"string", "value":"one & two\nthree"}, {"name":"count", "type":"int", "value":-7},
 {"name":"share", "type":"float", "value":2}, {"name":"lit", "type":"bool", "value":true},
 {"name":"ink", "type":"color", "value":"#80ff0010"}, {"name":"song", "type":"file", "value":"..\/music\/a.ogg"},
 {"name":"boss", "type":"object", "value":2},
 {"name":"door", "type":"class", "propertytype":"Door", "value":{"to":{"x":3}}},
 {"name":"loot", "type":"list", "value":[{"type":"string", "value":"key"},
                                         {"type":"list", "value":[{"type":"float", "value":0.5}]}]}],
"tilesets":[
 {"firstgid":1, "name":"atlas", "class":"Rock", "tilewidth":32, "tileheight":28, "margin":1, "spacing":2, "tilecount":8,
  "columns":4, "objectalignment":"topright", "tilerendersize":"grid", "fillmode":"preserve-aspect-fit",
  "tileoffset":{"x":-2, "y":3}, "grid":{"orientation":"isometric", "width":16, "height":8},
  "image":"atlas.png", "transparentcolor":"#ff00ff", "imagewidth":136, "imageheight":60,
  "tiles":[{"id":2, "type":"Moss"},
           {"id":5, "type":"Lava", "probability":0.25,
            "objectgroup":{"objects":[{"id":1, "x":1, "y":2, "width":3, "height":4}]},
            "animation":[{"tileid":5, "duration":100}, {"tileid":6, "duration":50}]}],
  "wangsets":[{"name":"Paths", "type":"edge", "tile":2,
               "colors":[{"name":"Dirt", "color":"#aa5500", "tile":1, "probability":0.5}],
               "wangtiles":[{"tileid":3, "wangid":[1, 0, 0, 0, 1, 0, 0, 0]}]}]},
 {"firstgid":9, "name":"things", "tiles":[
  {"id":4, "x":8, "y":0, "width":8, "height":16, "image":"things.png", "imagewidth":16, "imageheight":16},
  {"id":7, "image":"data:image\/png;base64,AAEC\/w=="}]}]})";

Map everything() { return must(load_texts({{"game/maps/cave.tmx", everything_as_xml}})); }

TEST_CASE("XML and JSON give the same map, whatever the file is called") {
    const Map json = must(load_texts({{"game/maps/cave.TMX", everything_as_json}}));
    check_same_map(json, everything());
    CHECK(json.warnings.empty());
    CHECK(everything().warnings.empty());
}

TEST_CASE("a map's own fields and its layers are read") {
    const Map map = everything();
    CHECK(map.class_name == "Cave");
    CHECK(map.projection ==
          Projection{Orientation::hexagonal, {2, 1}, {32, 28}, StaggerAxis::x, StaggerIndex::even, 14});
    CHECK(map.render_order == RenderOrder::left_up);
    CHECK(map.background == Color{0x10, 0x20, 0x30, 0x80});
    CHECK(map.parallax_origin == WorldPoint{1.5, 0});
    REQUIRE(map.layers.size() == 4);
    CHECK(map.layers[0].is_group());
    CHECK(map.layers[1].parent == 0);
    CHECK(map.layers[1].tiles()->at({1, 0}) == TileRef(13));
    CHECK(map.style_of(map.layers[1]) == LayerStyle{false, 0.5, {255, 128, 0}, {4, 0}, 1, 2, Blend::color_burn});
    CHECK(*map.layers[2].image() == ImageLayer{ImageRef{"game/maps/sky.png"}, true, false});
    CHECK_FALSE(map.layers[3].objects()->sorted_by_y);
    CHECK(map.layers[3].objects()->color == Color{0x12, 0x34, 0x56});
}

TEST_CASE("every type of property is read") {
    const Properties properties = everything().properties;
    CHECK(properties.get("text", "") == "one & two\nthree");
    CHECK(*properties.find("count") == PropertyValue{std::int64_t{-7}});
    CHECK(*properties.find("share") == PropertyValue{2.0});
    CHECK(*properties.find("lit") == PropertyValue{true});
    CHECK(properties.get<Color>("ink") == Color{0xFF, 0, 0x10, 0x80});
    CHECK(properties.get<std::filesystem::path>("song") == "game/music/a.ogg");
    CHECK(properties.get<ObjectRef>("boss") == ObjectRef{2});
    CHECK(properties.find("door")->custom_type == "Door");
    CHECK(properties.get<Properties>("door")->get<Properties>("to")->get("x", 0) == 3);
    CHECK(properties.get<PropertyList>("loot") == PropertyList{{std::string("key")}, {PropertyList{{0.5}}}});
}

TEST_CASE("every shape of object is read") {
    const Map map = everything();
    using enum ObjectShape;
    std::vector<ObjectShape> shapes;
    for (const Object& object : map.layers[3].objects()->objects) shapes.push_back(object.shape);
    CHECK(shapes == std::vector{rectangle, tile, ellipse, capsule, point, polygon, polyline, text});
    CHECK(*map.find_object("box") == Object{1, "box", "Crate", rectangle, {1.5, 2}, 3, 4, 45, 0.5, false});
    CHECK(map.find_object(2)->tile == TileRef(6, {.vertical = true}));
    CHECK(map.find_object(2)->class_name == "Lava");
    CHECK(map.find_object(6)->points == std::vector<MapPoint>{{0, 0}, {4, -1.5}, {2, 3}});
    CHECK(map.find_object(8)->text == Text{.content = "Caf\xC3\xA9",
                                           .font_family = "Mono",
                                           .pixel_size = 9,
                                           .color = {0, 255, 0},
                                           .wrap = true,
                                           .bold = true,
                                           .kerning = false,
                                           .horizontal = HorizontalAlign::justify,
                                           .vertical = VerticalAlign::bottom});
}

TEST_CASE("tilesets are read, with their tiles in order of id") {
    const Map map = everything();
    const Tileset& atlas = *map.tilesets.at(0).tileset;
    CHECK(atlas.image == ImageRef{"game/maps/atlas.png", "", {136, 60}, Color{255, 0, 255}});
    CHECK(atlas.offset == WorldPoint{-2, 3});
    CHECK(atlas.object_alignment == Alignment::top_right);
    CHECK((atlas.margin == 1 && atlas.spacing == 2 && atlas.columns == 4 && atlas.tile_count == 8));
    CHECK(
        (atlas.render_at_grid_size && atlas.preserve_aspect && atlas.isometric_grid && atlas.grid_size == Size{16, 8}));
    CHECK(atlas.tiles.at(0).id == 2);
    CHECK(atlas.find_tile(5)->probability == 0.25);
    CHECK(atlas.find_tile(5)->animation == std::vector<Frame>{{5, 100}, {6, 50}});
    CHECK(atlas.find_tile(5)->collision.at(0).height == 4);
    CHECK(atlas.wang_sets == std::vector<WangSet>{{"Paths",
                                                   "",
                                                   WangKind::edge,
                                                   2,
                                                   {{"Dirt", "", {0xAA, 0x55, 0}, 1, 0.5}},
                                                   {{3, {1, 0, 0, 0, 1, 0, 0, 0}}}}});
    CHECK(map.find_tile(TileRef(13))->tile->image_area == PixelRect{8, 0, 8, 16});
    CHECK(map.find_tile(TileRef(16))->tile->image->embedded == std::string("\0\1\2\xFF", 4));
}

}  // namespace
}  // namespace tw::test
