#include <tilewalk/base/limits.hpp>

#include "fixtures.hpp"

namespace tw::test {
namespace {

TEST_CASE("cells past the limit are refused before any data is decoded") {
    const std::string large = "<layer width='8192' height='8192'><data encoding='hex'/></layer>\n";
    check_refused(load_text(xml_map(large + large)), "map:2", "unknown encoding");
    check_refused(load_text(xml_map(large + large + large)), "map:4", "limit of 134217728 cells");
    check_refused(load_text(xml_map("<layer width='16777216' height='16777216'/>")), "map:2", "limit");
    check_refused(load_text(xml_map("<layer width='99999999999'/>")), "map:2", "the limit is 16777216");
    check_refused(load_text("<map tilewidth='65537' tileheight='1'/>"), "map:1", "the limit is 65536");
}

TEST_CASE("a chunk counts for every block that it touches, and lies within the limit") {
    const auto load_chunk = [](std::string_view attributes) {
        return load_text(
            xml_map(std::format("<layer><data encoding='csv'><chunk {}>0,0</chunk></data></layer>", attributes),
                    "infinite='1'"));
    };
    check_refused(load_chunk("width='1' height='16000000'"), "map:2", "limit of 134217728 cells");
    check_refused(load_chunk("x='16777215' width='2' height='1'"), "map:2", "limit");
    CHECK(load_chunk("x='16777214' y='-16777216' width='2' height='1'").has_value());
}

TEST_CASE("nesting past the limit is refused") {
    const auto nested = [](std::string_view open, std::string_view close, int depth) {
        return repeated(open, depth) + repeated(close, depth);
    };
    CHECK(load_text(xml_map(nested("<group>", "</group>", limits::nesting))).has_value());
    CHECK(load_text(json_map(R"("layers":[)" + nested(R"({"type":"group","layers":[)", "]}", limits::nesting) + "]"))
              .has_value());
    for (const int depth : {limits::nesting + 2, 100'000}) {
        check_refused(load_text(xml_map(nested("<group>", "</group>", depth))), "map:2", "limit");
        check_refused(
            load_text(xml_map(nested("<properties><property type='class'>", "</property></properties>", depth))),
            "map:2", "limit");
        check_refused(load_text(json_map(R"("properties":{"a":)" + nested("[", "]", depth) + "}")), "map:2", "limit");
    }
}

TEST_CASE("tilesets past the limit are refused") {
    const std::string most = repeated("<tileset firstgid='1'/>", limits::map_tilesets);
    CHECK(load_text(xml_map(most)).has_value());
    check_refused(load_text(xml_map(most + "\n<tileset firstgid='1'/>")), "map:3", "limit of 4096");
}

TEST_CASE("a chain of templates past the limit is refused") {
    const auto files = std::make_shared<MemoryFiles>();
    files->add("map", xml_map(xml_objects("<object template='0'/>")));
    for (int i = 0; i < 100; ++i)
        files->add(std::to_string(i), std::format("<template><object template='{}'/></template>", i + 1));
    check_refused(load_map("map", {.files = files}), "63:1", "limit of 64");
}

TEST_CASE("a small file cannot inherit without bound") {
    const std::string large = repeated("x", 100'000);
    const std::string map = xml_map(xml_objects(repeated("<object template='t'/>", 5000)));
    check_refused(load_texts({{"map", map}, {"t", "<template><object name='" + large + "'/></template>"}}), "map:2",
                  "inherited");
    check_refused(load_texts({{"map", map}, {"t", R"({"object":{"properties":{"a":")" + large + "\"}}}"}}), "map:2",
                  "inherited");

    std::string types = R"({"type":"class","name":"0","members":[{"name":"a","value":")" + large + "\"}]}";
    for (int i = 1; i < 40; ++i) {  // Each class holds two of the one before.
        types += std::format(
            R"(,{{"type":"class","name":"{0}","members":[{{"name":"a","type":"class","propertyType":"{1}"}},)"
            R"({{"name":"b","type":"class","propertyType":"{1}"}}]}})",
            i, i - 1);
    }
    check_one_warning(must(load_texts({{"map", xml_map("", "class='39'")},
                                       {"p.tiled-project", "{\"propertyTypes\":[" + types + "]}"}})),
                      "p.tiled-project:1", "inherited");
}

}  // namespace
}  // namespace tw::test
