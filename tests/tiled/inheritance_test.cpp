#include <format>

#include <tilewalk/base/text.hpp>

#include "fixtures.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {
namespace {

/// Sets each one-letter name to `value`.
std::string setting(std::string_view names, std::string_view value) {
    std::string text = "<properties>";
    for (const char name : names) text += std::format("<property name='{}' value='{}'/>", name, value);
    return text + "</properties>";
}

std::string class_setting(std::string_view name, std::string_view names, std::string_view more = "") {
    std::vector<std::string> members;
    for (const char member : names) members.push_back(std::format(R"({{"name":"{}","value":"{}"}})", member, name));
    return std::format(R"({{"type":"class","name":"{}","members":[{}]{}}})", name, joined(members, ","), more);
}

std::string project_of(std::string_view types, std::string_view folders = R"(".")") {
    return std::format(R"({{"folders":[{}],"propertyTypes":[{}]}})", folders, types);
}

std::string listed(const Properties& properties) {
    std::string text;
    for (const Property& property : properties)
        text += std::format("{}={} ", property.name, properties.get(property.name, "?"));
    return text;
}

const char* const wall_class =
    R"({"type":"class","name":"Wall","members":[{"name":"solid","type":"bool","value":true}]})";

std::string map_with_wall() { return xml_map(xml_objects("<object type='Wall'/>")); }
bool has_solid_wall(const Map& map) { return objects_of(map).at(0).properties.get("solid", false); }

TEST_CASE("a template's tile gets the gid that it has in the map") {
    const Map map =
        must(load_texts({{"map", xml_map("<tileset firstgid='1' source='a'/><tileset firstgid='170' source='b'/>" +
                                         xml_objects("<object template='t/47'/><object template='t/flipped'/>"))},
                         {"t/47", "<template><tileset firstgid='1' source='../b'/><object gid='47'/></template>"},
                         {"t/flipped", R"({"tileset":{"firstgid":5,"source":"../c"},"object":{"gid":2147483654}})"},
                         {"a", xml_tileset()},
                         {"b", xml_tileset()},
                         {"c", xml_tileset()}}));
    CHECK(objects_of(map).at(0).tile == TileRef(216));
    CHECK(map.tilesets.at(2).first_gid == 270);
    CHECK(objects_of(map).at(1).tile == TileRef(271, {.horizontal = true}));
    CHECK(map.sources.size() == 6);
}

TEST_CASE("an object overrides its template field by field") {
    const Map map = must(load_texts(
        {{"map", xml_map(xml_objects(
                     "<object id='1' template='t' x='3' name='' width='0'/>"
                     "<object id='2' template='t' name='b' height='9' rotation='0' visible='1'><point/></object>"))},
         {"t",
          "<template><object id='9' name='a' type='A' x='1' y='1' width='4' height='5' rotation='90' visible='0'>"
          "<polygon points='1,2'/></object></template>"}}));
    CHECK(objects_of(map).at(0) == Object{1, "a", "A", ObjectShape::polygon, {3, 0}, 4, 5, 90, 1, false, {}, {{1, 2}}});
    CHECK(objects_of(map).at(1) == Object{2, "b", "A", ObjectShape::point, {0, 0}, 4, 9, 0, 1, true});
}

TEST_CASE("properties come from the object, then its template, its tile and its class") {
    const Map map = must(load_texts(
        {{"map",
          xml_map("<tileset firstgid='1' source='s'/>" +
                  xml_objects("<object template='t'>" + setting("a", "own") + "</object><object gid='1' type='B'/>"))},
         {"t", "<template><tileset firstgid='1' source='s'/><object gid='1'>" + setting("ab", "template") +
                   "</object></template>"},
         {"s", xml_tileset("<tile id='0' type='A'>" + setting("abc", "tile") + "</tile>")},
         {"p.tiled-project", project_of(class_setting("A", "abcde") + "," + class_setting("B", "cd"))}}));
    CHECK(listed(objects_of(map).at(0).properties) == "a=own b=template c=tile d=A e=A ");
    CHECK(listed(objects_of(map).at(1).properties) == "a=tile b=tile c=tile d=B ");
    CHECK(listed(map.find_tile(TileRef(1))->tile->properties) == "a=tile b=tile c=tile d=A e=A ");
}

TEST_CASE("a class default applies unless the instance has its own value") {
    const Map map = must(load_texts(
        {{"maps/map", xml_map(xml_objects("<object type='Wall'/><object type='Wall'><properties>"
                                          "<property name='solid' type='bool' value='false'/></properties></object>"))},
         {"game.tiled-project", project_of(wall_class)}}));
    CHECK(has_solid_wall(map));
    CHECK(objects_of(map).at(1).properties.get<bool>("solid") == false);
    CHECK(map.sources == std::vector<std::filesystem::path>{"game.tiled-project", "maps/map"});
}

TEST_CASE("a class applies only to what it is for") {
    const Map map = must(load_texts(
        {{"map", xml_map(xml_tileset("", "class='A'") + "<objectgroup class='A'><object type='A'/></objectgroup>",
                         "class='A'")},
         {"p.tiled-project", project_of(class_setting("A", "m", R"(,"useAs":["map","tileset"])") + "," +
                                        class_setting("A", "l", R"(,"useAs":["layer"])"))}}));
    CHECK(listed(map.properties) == "m=A ");
    CHECK(listed(map.tilesets.at(0).tileset->properties) == "m=A ");
    CHECK(listed(map.layers.at(0).properties) == "l=A ");
    CHECK(objects_of(map).at(0).properties.empty());
}

TEST_CASE("the project gives class values in JSON their types and defaults, and enums their names") {
    MapLoader loader(in_memory(
        {{"maps/map",
          json_map(
              R"("properties":[{"name":"p","type":"class","propertytype":"A","value":{"b":{"song":"a.ogg","size":1}}}])")},
         {"p.tiled-project", project_of(R"(
            {"type":"class","name":"A","members":[{"name":"b","type":"class","propertyType":"B","value":{}}]},
            {"type":"class","name":"B","members":[{"name":"song","type":"file","value":""},{"name":"size","type":"float","value":0},
                {"name":"icon","type":"file","value":"i.png"},{"name":"sides","type":"int","propertyType":"Sides","value":5}]},
            {"type":"enum","name":"Sides","storageType":"int","values":["n","e","s"],"valuesAsFlags":true})")}}));
    const Properties b =
        must(loader.load_map("maps/map")).properties.get<Properties>("p")->get<Properties>("b").value();
    CHECK(b.get<std::filesystem::path>("song") == "maps/a.ogg");
    CHECK(b.get<std::filesystem::path>("icon") == "i.png");
    CHECK(*b.find("size") == PropertyValue{1.0});
    const EnumType sides = must(loader.project_of("maps/map"))->enums.at(b.find("sides")->custom_type);
    CHECK(sides.names_in(*b.find("sides")) == std::vector<std::string>{"n", "s"});
    CHECK(sides.names_in({std::string("e,s")}) == std::vector<std::string>{"e", "s"});
    CHECK(EnumType{sides.values}.names_in({std::int64_t{1}}) == std::vector<std::string>{"e"});
}

TEST_CASE("a project from before Tiled 1.9 names a file of object types") {
    CHECK(has_solid_wall(must(load_texts({{"map", map_with_wall()},
                                          {"p.tiled-project", R"({"objectTypesFile":"types.xml"})"},
                                          {"types.xml",
                                           "<objecttypes><objecttype name='Wall'><property name='solid' type='bool' "
                                           "default='true'/></objecttype></objecttypes>"}}))));
}

TEST_CASE("the nearest project that lists the map's folder applies") {
    LoadOptions options = in_memory({{"game/maps/map", map_with_wall()},
                                     {"game/other.tiled-project", project_of("", R"("maps2")")},
                                     {"top.TILED-PROJECT", project_of(wall_class, R"("art","game/maps/")")}});
    CHECK(has_solid_wall(must(load_map("game/maps/map", options))));
    options.find_project = false;
    CHECK_FALSE(has_solid_wall(must(load_map("game/maps/map", options))));
    options.project = "game/other.tiled-project";
    CHECK(must(MapLoader(options).project_of("game/maps/map"))->file == options.project);
}

TEST_CASE("a project above the working folder is found") {
    ScratchFolder folder;
    folder.write("p.tiled-project", project_of(wall_class));
    const auto before = std::filesystem::current_path();
    std::filesystem::current_path(folder.write("a/b/map", map_with_wall()).parent_path());
    const Result<Map> map = load_map("map");
    std::filesystem::current_path(before);
    CHECK(has_solid_wall(map.value()));
}

TEST_CASE("a broken project is a warning if it was found, and an error if it was named") {
    LoadOptions options = in_memory({{"map", map_with_wall()}, {"p.tiled-project", "{\n\"folders\" []}"}});
    check_one_warning(must(load_map("map", options)), "p.tiled-project:2", "classes are not applied");
    options.project = "p.tiled-project";
    check_refused(load_map("map", options), "p.tiled-project:2", "not valid JSON");
}

TEST_CASE("maps of two projects do not share a tileset whose tiles have classes") {
    const std::string map = xml_map("<tileset firstgid='1' source='../s'/>");
    MapLoader loader(in_memory({{"a/map", map},
                                {"b/map", map},
                                {"a/p.tiled-project", project_of(wall_class)},
                                {"s", xml_tileset("<tile id='0' type='Wall'/>")}}));
    for (const std::string name : {"a/map", "b/map", "a/map"}) {
        CHECK(must(loader.load_map(name)).find_tile(TileRef(1))->tile->properties.contains("solid") ==
              (name == "a/map"));
    }
}

}  // namespace
}  // namespace tw::test
