#include "small_game.hpp"

namespace tw::test {
namespace {

TEST_CASE("a folder's maps are found at any depth, and its other files are left alone") {
    const SmallGame game{{"a.tmx", room({".."})},
                         {"deep/er/b.TMX", room({".."})},
                         {"c.json", R"({"type":"map","tilewidth":16,"tileheight":16,"layers":[]})"},
                         {"items.json", R"({"layers": 3})"},
                         {"broken.json", "{"},
                         {".backup/d.tmx", "<"}};
    const CheckReport report = must(game.check());
    CHECK(report.maps.size() == 3);
    CHECK(report.faults.empty());
}

TEST_CASE("a check fails only for want of maps or of sound rules") {
    SmallGame game{{"notes.txt", ""}};
    CHECK(mentions(refusal(game.check()), "there is no map in this folder"));
    CHECK(mentions(refusal(game.check("gone.tmx")), "no such file or folder"));
    game.folder.write("a.tmx", room({".."}));
    game.folder.write("tilewalk.json", R"({"solids": {}})");
    CHECK(mentions(refusal(game.check()), "tilewalk.json:1"));
    CHECK(must(game.check("", {.rules = Rules{}})).faults.empty());
}

TEST_CASE("warps are followed from one map, and the report does not depend on the threads") {
    constexpr int maps = 150;
    SmallGame game{};
    for (int i = 0; i < maps; ++i) {
        const Cell landing{i % 10 == 0 ? 9 : 1, 0};
        game.folder.write(std::format("{}.tmx", i),
                          room({"...."}, xml_warp({3, 0}, std::to_string((i + 1) % maps), landing) +
                                             xml_warp({0, 0}, std::to_string(i * 7 % maps), {2, 0}, 4)));
    }
    std::vector<double> shares;
    const CheckReport alone = must(game.check("", {.threads = 1}));
    const CheckReport followed =
        must(game.check("5.tmx", {.threads = 4, .progress = [&](double share) { shares.push_back(share); }}));
    CHECK(alone.faults.size() == maps / 10);
    CHECK(followed.maps == alone.maps);
    CHECK(followed.faults == alone.faults);
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() == doctest::Approx(1));
}

TEST_CASE("the demo is sound") {
    const CheckReport report = must(check_game({TILEWALK_ROOT "/demo"}));
    CHECK(report.maps.size() >= 4);
    CHECK(report.faults.empty());
}

}  // namespace
}  // namespace tw::test
