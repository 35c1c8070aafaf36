#include "grid_files.hpp"
#include "scenario_file.hpp"
#include "support/check.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {
namespace {

TEST_CASE("a Moving AI map reads the same with a byte-order mark, CRLF and an upper-case name") {
    ScratchFolder folder;
    const std::filesystem::path file =
        folder.write("A.MAP", "\xef\xbb\xbftype octile\r\nheight 2\r\nwidth 2\r\nmap\r\n.@\r\nTG\r\n\r\n");
    CHECK(app::is_grid_file(file));
    const app::CostRaster raster = must(app::read_grid_file(file));
    CHECK(raster.size == Size{2, 2});
    CHECK(raster.costs == std::vector{Cost(1), Cost::blocked(), Cost::blocked(), Cost(1)});
}

TEST_CASE("a faulty Moving AI map is refused with its line") {
    ScratchFolder folder;
    const auto fault = [&](std::string_view text) { return refusal(app::read_grid_file(folder.write("a.map", text))); };
    CHECK(mentions(fault("height 2\nwidth 2\nmap\n..\n...\n"), "a.map:5: a row must be 2 letters"));
    CHECK(mentions(fault("height 2\nwidth 2\nmap\n.x\n..\n"), "a.map:4: a row may hold only"));
    CHECK(mentions(fault("height 3\nwidth 2\nmap\n..\n"), "a.map:4: the height is 3, but there are 1 rows"));
    CHECK(mentions(fault("height -1\n"), "a.map:1: `height` needs one whole number"));
    CHECK(mentions(fault("height 99999\nwidth 99999\nmap\n"), "a.map:3: the map has more than"));
    CHECK(mentions(fault("<map>"), "a.map:1: expected"));
}

TEST_CASE("a scenario holds queries and edits, and its map's name may have spaces") {
    ScratchFolder folder;
    const auto rows = must(app::read_scenario(
        folder.write("a.scen", "version 1\n\n0\tmy map.map\t9\t9\t1\t2\t3\t4\t-1\nset 5 6 2.5\nSET 0 0 Blocked")));
    REQUIRE(rows.size() == 3);
    CHECK((rows[0].line == 3 && rows[0].from == Cell{1, 2} && rows[0].to == Cell{3, 4} && !rows[0].edit));
    CHECK((rows[1].from == Cell{5, 6} && rows[1].edit == Cost(2.5)));
    CHECK(rows[2].edit == Cost::blocked());
}

TEST_CASE("a faulty scenario is refused with its line") {
    ScratchFolder folder;
    const auto fault = [&](const std::string& row) {
        return refusal(app::read_scenario(folder.write("a.scen", "version 1\n" + row)));
    };
    for (const std::string cost : {"0", "-2", "70000"})
        CHECK(mentions(fault("set 1 1 " + cost), "a.scen:2: a cost must be"));
    CHECK(mentions(fault("set 1 1 2,5"), "a.scen:2: the cost `2,5` is neither"));
    CHECK(mentions(fault("set 1 1 nan"), "a.scen:2: the cost `nan` is neither"));
    CHECK(mentions(fault("set 1 1"), "a.scen:2: an edit must be"));
    CHECK(mentions(fault("0 a.map 9 9 1 2 3 4"), "a.scen:2: a query must be"));
    CHECK(mentions(fault("0 a.map 9 9 1.5 2 3 4 0"), "a.scen:2: `1.5 2` is not a cell"));
}

}  // namespace
}  // namespace tw::test
