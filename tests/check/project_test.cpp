#include "small_game.hpp"

namespace tw::test {
namespace {

const std::filesystem::path shipped_project = TILEWALK_ROOT "/tiled/tilewalk.tiled-project";

std::unique_ptr<Level> level_in_project(const std::string& map) {
    ScratchFolder folder;
    return must(Level::create(must(load_map(folder.write("a.tmx", map), {.project = shipped_project}))));
}

TEST_CASE("each class of the shipped project is harmless until it is filled in") {
    const auto project = must(MapLoader({.project = shipped_project}).project_of("a.tmx"));
    for (const auto& [name, type] : project->classes) {
        CAPTURE(name);
        const auto level = level_in_project(room({"..."}, xml_object(1, name, cell_area({1, 0}))));
        CHECK(level->warnings().empty());
        CHECK(level->warps().empty());
    }
    for (const std::string& word : project->enums.at("Direction").values)
        CHECK((word.empty() || parse_direction(word)));
}

TEST_CASE("the shipped project's classes mean what the default rules say") {
    const auto level = level_in_project(
        room({"...."}, xml_object(1, "solid", cell_area({0, 0})) + xml_object(2, "costly", cell_area({1, 0})) +
                           xml_object(3, "warp", cell_area({2, 0}), xml_property("dest_map", "b.tmx", "file")) +
                           xml_object(4, "flat", cell_area({3, 0}))));
    CHECK(level->objects().at(0).role == ObjectRole::solid);
    CHECK(level->landscape().at({1, 0}).cost == 2 * cost_units);
    CHECK(level->warps().at(0).destination.map.filename() == "b.tmx");
    CHECK_FALSE(level->warps().at(0).direction);
    CHECK(level->objects().at(3).flat);
}

}  // namespace
}  // namespace tw::test
