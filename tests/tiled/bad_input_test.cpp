#include <tilewalk/base/limits.hpp>

#include "fixtures.hpp"
#include "map_writer.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {
namespace {

/// The data is on line 3.
Result<Map> load_data(std::string_view attributes, std::string_view data) {
    return load_text(xml_map(std::format("<layer>\n<data {}>{}</data></layer>", attributes, data)));
}

Result<Map> load_json_layer(std::string_view members) {
    return load_text(json_map(std::format("\"layers\":[{{\"type\":\"tilelayer\",\n{}}}]", members)));
}

TEST_CASE("data of the wrong length is refused in every encoding") {
    for (const Format format : {Format::xml, Format::json}) {
        for (const Encoding encoding : all_encodings) {
            for (const std::size_t count : {0, 99, 101, 5000}) {
                const MapSketch sketch{.size = {100, 1},
                                       .layers = {{{{0, 0, 1, 1}, std::vector<std::uint32_t>(count, 1)}}}};
                check_refused(load_text(write_map(sketch, format, encoding)), format == Format::xml ? "map:5" : "map:2",
                              "wrong data length: 100x1 cells need 100 tile ids");
            }
        }
    }
}

TEST_CASE("corrupt data is refused") {
    for (const auto& [encoding, name] :
         {std::pair{Encoding::zlib, "zlib"}, {Encoding::gzip, "gzip"}, {Encoding::zstd, "zstd"}}) {
        const std::string text = to_packed_text(std::vector<std::uint32_t>{1, 2, 3, 4}, encoding);
        const std::string attributes = std::format("encoding='base64' compression='{}'", name);
        CHECK(load_data(attributes, text).has_value());
        check_refused(load_data(attributes, "AAAA" + text), "map:3", std::format("the {} data is corrupt", name));
        check_refused(load_data(attributes, text.substr(0, text.size() - 8)), "map:3", "corrupt");
    }
    check_refused(load_data("encoding='base64'", "AAAA*AAA"), "map:3", "not valid base64");
    check_refused(load_data("encoding='hex'", "00"), "map:3", "unknown encoding \"hex\"");
    check_refused(load_data("encoding='base64' compression='lzma'", "AAAA"), "map:3", "unknown compression \"lzma\"");
    check_refused(load_json_layer(R"("encoding":"hex","data":"00")"), "map:3", "unknown encoding");
}

TEST_CASE("a value that is no tile id is reported on its own line") {
    for (const std::string value : {"x", "-1", "1.5", "4294967296", "1 2"}) {
        check_refused(load_data("encoding='csv'", "\r\n1,2,\r\n" + value + ",4"), "map:5",
                      '"' + value + "\" is not a tile id");
        const std::string row = repeated("12,", 99) + "12";
        check_refused(
            load_text(xml_map(std::format(
                "<layer width='201' height='1'><data encoding='csv'>{0},\n{1},{0}</data></layer>", row, value))),
            "map:3", "is not a tile id");
    }
    check_refused(load_json_layer("\"data\":[1,2,\ntrue,4]"), "map:4", "\"true\" is not a tile id");
    check_refused(load_data("", "<tile/>\n<tile gid='a'/>"), "map:4", "not a tile id");
}

TEST_CASE("a size that is not a number is refused") {
    check_refused(load_text("\n<map width='ten' tilewidth='1' tileheight='1'/>"), "map:2",
                  "width is \"ten\", which is not a whole number");
    check_refused(load_text("{\"layers\":[],\n\"tilewidth\":1.5}"), "map:2", "tilewidth is \"1.5\"");
    check_refused(load_text("<map tilewidth='16' tileheight='-1'/>"), "map:1", "tileheight is -1");
    check_refused(load_text(xml_map("<layer height='-2'/>")), "map:2", "height is -2; it must be at least 0");
    check_refused(load_text(xml_map(xml_objects("<object width='nan'/>"))), "map:2", "not a number");
    check_refused(load_text(xml_map(xml_objects("<object><polygon points='0,0 1'/></object>"))), "map:2",
                  "not a point");
    check_refused(load_text(xml_map("", "orientation='round'")), "map:1", "unknown orientation");
}

TEST_CASE("broken syntax is reported on its line") {
    check_refused(load_text(" \n"), "map:1", "empty");
    check_refused(load_text("\x89PNG\r\n"), "map:1", "neither XML nor JSON");
    check_refused(load_text(xml_map("<group\nname='a'>\n</layer>")), "map:4", "not valid XML");
    check_refused(load_text("<map>\n<layer"), "map:2", "cut short");
    check_refused(load_text("{\"layers\":[\n{}\n,"), "map:3", "cut short");
    check_refused(load_text(json_map("\"a\":\"b\\nc\",\n\"d\":1 \"e\":2")), "map:3", "a comma");
    check_refused(load_text(json_map("\"a\":1,\n\"b\":\"open")), "map:3", "string is not closed");
    check_refused(load_text(json_map("\"a\":1,\n\"b\":\"C:\\maps\"")), "map:3", "bad escape");
    check_refused(load_text(json_map("\"a\":1,\n\"b\":\"\xE9\"")), "map:3", "not UTF-8");
    check_refused(load_text(json_map("\"a\":1,\n\"b\":1.2.3")), "map:3", "misspelt");
    check_refused(load_text(json_map("\"a\":1") + "\n{}"), "map:4", "more text after the end");
    check_refused(load_text(json_map("\"layers\":5")), "map:2", "should be a list");
    check_refused(load_text(json_map(R"("layers":[{"type":"tiles"}])")), "map:2", "unknown layer type");
}

TEST_CASE("a reference that cannot be followed is reported where it is made") {
    const std::string map = xml_map("<tileset firstgid='1' source='s'/>");
    check_refused(load_text(map), "map:2", "cannot read s: no such file");
    check_refused(load_texts({{"map", map}, {"s", map}}), "s:1", "this is a map, not a tileset");
    check_refused(load_texts({{"map", map}, {"s", "<tileset source='s'/>"}}), "s:1", "cannot refer");
    check_refused(load_map("nowhere", in_memory({})), "nowhere", "no such file");

    ScratchFolder folder;
    folder.write("s/inside", "");
    for (const std::string& text : {map, xml_map(xml_objects("<object template='s'/>"))}) {
        const auto file = folder.write("map", text);
        check_refused(load_map(file), file.generic_string() + ":2", "folder");
    }
}

TEST_CASE("a cycle of templates is refused") {
    const std::string map = xml_map(xml_objects("<object template='a'/>"));
    check_refused(load_texts({{"map", map},
                              {"a", R"({"object":{"template":"x/../b"}})"},
                              {"b", "<template>\n<object template='a'/></template>"}}),
                  "b:2", "cycle of references leads back to a");
    check_refused(load_texts({{"map", map},
                              {"a", "<template><tileset source='s'/><object/></template>"},
                              {"s", xml_tileset("<tile>" + xml_objects("<object template='a'/>") + "</tile>")}}),
                  "s:1", "cycle");
}

TEST_CASE("what Tiled opens despite a fault loads with a warning") {
    const Map no_template = must(load_text(xml_map(xml_objects("<object template='t' x='3'/><object template='t'/>"))));
    check_one_warning(no_template, "map:2", "there is no template t");
    CHECK(objects_of(no_template).at(0).position.x == 3);
    CHECK(no_template.sources.back() == "t");

    check_one_warning(must(load_text(xml_map("<layer name='a'/>"))), "map:2", "layer \"a\" has no data");
    check_one_warning(must(load_text(xml_map(xml_objects("<object x='794,667'/>")))), "map:2", "x is \"794,667\"");
    check_one_warning(must(load_text(json_map(R"("backgroundcolor":"123456")"))), "map:2", "not a colour");
    const Map text = must(load_text(xml_map("<properties><property name='a' type='int' value='many'/></properties>")));
    check_one_warning(text, "map:2", "kept as text");
    CHECK(text.properties.get("a", "") == "many");
    CHECK(must(load_text(xml_map(repeated("<layer/>\n", 1000)))).warnings.size() == limits::warnings);
}

TEST_CASE("a tile size of 0 is a warning") {
    const Map borrowed = must(load_text("<map tilewidth='0' tileheight='8'>" + xml_tileset() + "</map>"));
    check_one_warning(borrowed, "map:1", "a tile size of 0, so 16x8 is used");
    CHECK(borrowed.projection.tile_size == Size{16, 8});
    CHECK(must(load_text("<map/>")).projection.tile_size == Size{1, 1});
    check_one_warning(must(load_text(xml_map("<tileset name='a' tilewidth='0'><image source='a.png'/></tileset>"))),
                      "map:2", "tileset \"a\" has a tile size of 0");
}

TEST_CASE("a later tileset with no firstgid takes no ids from the others") {
    const Map map = must(load_text(
        xml_map(xml_tileset() + "\n" + xml_tileset("", "name='b'") + xml_tileset("", "name='c' firstgid='50'"))));
    check_one_warning(map, "map:3", "tileset \"b\" has no firstgid, so its tile ids start at 150");
    CHECK(map.find_tile(TileRef(149))->tileset->name == "c");
    CHECK(map.find_tile(TileRef(150))->tileset->name == "b");
}

TEST_CASE("a tile id in no tileset is a warning that names the cell") {
    const std::string tilesets = xml_tileset() + "<tileset firstgid='101'><tile id='0'/><tile id='5'/></tileset>";
    const auto load_cells = [&](std::string_view cells) {
        return must(load_text(
            xml_map(std::format("{}\n<layer name='a'><data encoding='csv'>{}</data></layer>", tilesets, cells))));
    };
    CHECK(load_cells("1,100,101,106").warnings.empty());
    check_one_warning(load_cells("1,106,102,0"), "map:3",
                      "cell (0, 1) of layer \"a\" has tile id 102, which is in no tileset");
    check_one_warning(load_cells("0,107,107,999"), "map:3", "(3 such cells in all)");
    CHECK(load_cells("0,107,0,0").layers.at(0).tiles()->at({1, 0}) == TileRef(107));
    check_one_warning(must(load_text(xml_map(tilesets + xml_objects("<object id='4' gid='103'/>")))), "map:2",
                      "object 4 has tile id 103");
}

}  // namespace
}  // namespace tw::test
