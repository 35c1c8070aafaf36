#include <clocale>
#include <locale>

#include <tilewalk/base/text.hpp>

#include "fixtures.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {
namespace {

struct DecimalComma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
};

std::string chunk_at(int x, int y) {
    return std::format("<chunk x='{}' y='{}' width='16' height='16'>{}1</chunk>", x, y, repeated("0,", 255));
}

Map infinite_map(const std::string& chunks) {
    return must(load_text(
        xml_map(xml_tileset() + "<layer><data encoding='csv'>" + chunks + "</data></layer>", "infinite='1'")));
}

TEST_CASE("an object's gid is split into a tile and its flips") {
    const Map map = must(load_text(xml_map(xml_objects("<object gid='2147484945'/>"))));
    CHECK(objects_of(map).at(0).tile.gid() == 1297);
    CHECK(objects_of(map).at(0).tile.flip() == Flip{.horizontal = true});
}

TEST_CASE("chunks lie at negative cells too") {
    const Map map = infinite_map(chunk_at(-16, -16) + chunk_at(0, -16));
    CHECK(map.bounds() == CellRect{-16, -16, 32, 16});
    CHECK(map.projection.cell_at(WorldPoint{-1, -1}) == Cell{-1, -1});
    CHECK(map.layers.at(0).tiles()->at({-1, -1}) == TileRef(1));
    CHECK(map.layers.at(0).tiles()->at({15, -1}) == TileRef(1));
}

TEST_CASE("two chunks a million cells apart are stored as two blocks") {
    const Map map = infinite_map(chunk_at(0, 0) + chunk_at(1'000'000, 1'000'000));
    CHECK(map.layers.at(0).tiles()->blocks(map.bounds()).size() == 2);
    CHECK(map.layers.at(0).tiles()->at({1'000'015, 1'000'015}) == TileRef(1));
}

TEST_CASE("numbers do not depend on the locale") {
    const std::locale before = std::locale::global(std::locale(std::locale(), new DecimalComma));
    for (const char* name : {"de_DE.UTF-8", "fr_FR.UTF-8"}) std::setlocale(LC_NUMERIC, name);  // Where installed.
    const Result<Map> xml = load_text(xml_map(xml_objects("<object x='794.667'/>")));
    const Result<Map> json = load_text(json_map(R"("layers":[{"type":"objectgroup","objects":[{"x":794.667}]}])"));
    std::locale::global(before);
    CHECK(objects_of(xml.value()).at(0).position.x == 794.667);
    CHECK(objects_of(json.value()).at(0).position.x == 794.667);
}

TEST_CASE("a file as Windows saves it loads as the clean one") {
    const std::string xml = xml_map("<properties><property name='a'>b\nc</property></properties>\n" + xml_tileset() +
                                    "<layer><data encoding='csv'>\n1,2,\n3,4\n</data></layer>");
    for (const std::string& clean : {xml, json_map(R"("class":"a")")}) {
        std::string saved = "\xEF\xBB\xBF";
        for (const char letter : clean) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
        check_same_map(must(load_text(saved)), must(load_text(clean)));
    }
    std::string wide = "\xFF\xFE";
    for (const char letter : xml) wide += {letter, '\0'};
    check_same_map(must(load_text(wide)), must(load_text(xml)));
}

TEST_CASE("XML in Latin-1 must say so") {
    const std::string map = xml_map("<group name='caf\xE9'/>");
    CHECK(must(load_text("<?xml version='1.0' encoding='ISO-8859-1'?>" + map)).layers.at(0).name == "caf\xC3\xA9");
    check_refused(load_text(map), "map:2", "not UTF-8");
}

TEST_CASE("what other programs write in a layer is accepted if Tiled accepts it") {
    const auto cells = [](const std::string& text) { return must(load_text(text)).layers.at(0); };
    const Layer clean = cells(xml_map("<layer><data encoding='csv'>1,0,2147483649,3</data></layer>"));
    CHECK(cells(xml_map("<layer><data encoding='csv'>1,,<!-- a -->\n<![CDATA[2147483649]]>,3,\n</data></layer>")) ==
          clean);
    CHECK(cells(xml_map("<layer><data encoding='base64'>AQAAAAA\n AAAABAACA AwAAAA</data></layer>")) == clean);
    CHECK(cells(json_map(R"("layers":[{"type":"tilelayer","data":[1.0, 0, -2147483647, 3e0]}])")) == clean);
}

TEST_CASE("paths may hold spaces, accents and backslashes, and pictures need not exist") {
    ScratchFolder folder;
    const auto tileset = folder.write(path_from_utf8("tile sets/for\xC3\xAAt.TSX"), xml_tileset());
    const auto file =
        folder.write("my maps/A.TMX", xml_map("<tileset firstgid='1' source='..\\tile sets\\for\xC3\xAAt.TSX'/>"));
    const Map map = must(load_map(file));
    CHECK(map.warnings.empty());
    CHECK(map.tilesets.at(0).tileset->image->file == folder.path() / "tile sets/a.png");
    CHECK(map.sources == std::vector{file, tileset});
}

TEST_CASE("maps share a tileset, and each lists it among its sources and warnings") {
    MapLoader loader(in_memory({{"a", xml_map("<tileset firstgid='1' source='sets/s'/>")},
                                {"maps/b", json_map(R"("tilesets":[{"firstgid":7,"source":"../sets/s"}])")},
                                {"sets/s", xml_tileset("", "fillmode='spill'")}}));
    const Map a = must(loader.load_map("a"));
    const Map b = must(loader.load_map("maps/b"));
    CHECK(a.tilesets.at(0).tileset == b.tilesets.at(0).tileset);
    CHECK(must(loader.load_tileset("./sets/s")) == a.tilesets.at(0).tileset);
    CHECK(b.sources == std::vector<std::filesystem::path>{"maps/b", "sets/s"});
    check_one_warning(b, "sets/s:1", "one of stretch, preserve-aspect-fit");
}

TEST_CASE("load_any tells what a file holds") {
    MapLoader loader(in_memory({{"a", xml_map("")}, {"b", R"({"maps":[]})"}, {"c", xml_tileset()}, {"d", "<html/>"}}));
    CHECK(std::holds_alternative<Map>(must(loader.load_any("a"))));
    CHECK(std::holds_alternative<WorldFile>(must(loader.load_any("b"))));
    CHECK(std::holds_alternative<std::shared_ptr<const Tileset>>(must(loader.load_any("c"))));
    check_refused(loader.load_any("d"), "d:1", "not a Tiled map");
    check_refused(loader.load_map("b"), "b:1", "this is a world, not a map");
}

}  // namespace
}  // namespace tw::test
