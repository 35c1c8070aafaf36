#include <map>
#include <queue>

#include <tilewalk/nav/named_place.hpp>
#include <tilewalk/nav/places.hpp>

#include "support/dice.hpp"
#include "support/sketch.hpp"

namespace tw::test {
namespace {

const Mover four_ways{.directions = 4};
constexpr MapId second{1};

Navigator navigate(const std::vector<Sketch>& sketches) {
    LevelSet levels = must(LevelSet::from(sketches.front().map(), in_memory()));
    for (std::size_t i = 1; i < sketches.size(); ++i) must(levels.add(sketches[i].map()));
    return Navigator(std::move(levels));
}

Journey journey(Navigator& navigator, Cell from, Place to, const Mover& mover = four_ways,
                JourneyOptions options = {}) {
    return must(navigator.find({{}, from}, to, mover, options));
}

/// Three random rooms with random warps, and the cheapest costs in 4 directions by the rules' own words.
class RandomGame {
public:
    static constexpr int side = 7;

    explicit RandomGame(unsigned seed) : dice_(seed) {
        constexpr std::array ways{"", "", "", "up", "right", "down", "left"};
        for (Rows& rows : rooms_) {
            rows = field(side, side);
            for (std::string& row : rows) std::ranges::generate(row, [&] { return "#.....25"[dice_.between(0, 7)]; });
        }
        for (int room = 0; room < 3; ++room) {
            std::vector<Object> objects;
            for (int i = 0; i < 4; ++i) {
                const Spot at{room, any_place().cell.x, any_place().cell.y};
                const Place to = any_place();
                const char* way = ways[dice_.between(0, 6)];
                if (!doors_
                         .try_emplace(at, Door{{static_cast<int>(to.map), to.cell.x, to.cell.y}, parse_direction(way)})
                         .second)
                    continue;
                objects.push_back(warp({at[1], at[2]}, names_[static_cast<int>(to.map)], to.cell, way));
            }
            sketches.push_back(Sketch(rooms_[room]).named(names_[room]).objects(objects));
        }
    }

    Place any_place() { return {MapId(dice_.between(0, 2)), {dice_.between(0, side - 1), dice_.between(0, side - 1)}}; }

    std::optional<int> cheapest(Place from, Place to) const {
        const Spot goal{static_cast<int>(to.map), to.cell.x, to.cell.y};
        std::set<Spot> done;
        std::set<std::tuple<int, Spot, bool>> queue;  // The flag marks a warp that has been set off.
        if (const Spot start{static_cast<int>(from.map), from.cell.x, from.cell.y}; cost_of(start) > 0)
            queue.emplace(0, start, false);
        while (!queue.empty()) {
            const auto [cost, at, fired] = queue.extract(queue.begin()).value();
            if (at == goal) return cost;
            if (fired && cost_of(doors_.at(at).to) > 0) queue.emplace(cost, doors_.at(at).to, false);
            if (fired || !done.insert(at).second) continue;
            for (const Direction way : {Direction::north, Direction::east, Direction::south, Direction::west}) {
                const Spot next{at[0], at[1] + static_cast<int>(offset_of(way).x),
                                at[2] + static_cast<int>(offset_of(way).y)};
                if (doors_.contains(at) && doors_.at(at).way == way) {
                    queue.emplace(cost, at, true);
                } else if (cost_of(next) > 0) {
                    queue.emplace(cost + cost_of(next), next,
                                  doors_.contains(next) && doors_.at(next).way.value_or(way) == way);
                }
            }
        }
        return std::nullopt;
    }

    std::vector<Sketch> sketches;

private:
    using Spot = std::array<int, 3>;
    struct Door {
        Spot to;
        std::optional<Direction> way;
    };

    [[nodiscard]] int cost_of(Spot at) const {
        if (!CellRect{0, 0, side, side}.contains({at[1], at[2]})) return 0;
        const char letter = rooms_[at[0]][at[2]][at[1]];
        return letter == '#' ? 0 : letter == '.' ? 1 : letter - '0';
    }

    Dice dice_;
    std::array<const char*, 3> names_{"a.tmx", "b.tmx", "c.tmx"};
    std::array<Rows, 3> rooms_;
    std::map<Spot, Door> doors_;
};

}  // namespace

TEST_CASE("the step onto a warp is paid and the jump is free") {
    Navigator navigator =
        navigate({Sketch({"..5"}).named("a.tmx").objects({warp({2, 0}, "b", {0, 0})}), Sketch({"9.2"}).named("b.tmx")});
    const Journey found = journey(navigator, {0, 0}, {second, {2, 0}});
    CHECK(found.cost == 9);
    REQUIRE(found.legs.size() == 2);
    CHECK(found.legs[0].cells == std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}});
    CHECK(found.legs[1] == Leg{second, {{0, 0}, {1, 0}, {2, 0}}});
    CHECK_FALSE(journey(navigator, {0, 0}, {second, {2, 0}}, four_ways, {.warps = false}).found());
}

TEST_CASE("a route goes round a warp, without cutting its corner, unless it means to use it") {
    Navigator navigator = navigate({Sketch(field(9, 2)).named("a.tmx").objects({warp({1, 0}, "a", {8, 0})})});
    CHECK(journey(navigator, {0, 0}, {{}, {2, 0}}, {}).cost == 4);
    CHECK(journey(navigator, {0, 0}, {{}, {7, 0}}, {}).cost == 2);
}

TEST_CASE("a warp with a direction can be walked past") {
    Navigator navigator = navigate(
        {Sketch({"..."}).named("a.tmx").objects({warp({1, 0}, "b", {0, 0}, "up")}), Sketch({"."}).named("b.tmx")});
    CHECK(journey(navigator, {0, 0}, {{}, {2, 0}}).cost == 2);
    CHECK(signs(journey(navigator, {0, 0}, {second, {0, 0}}).legs.at(0).exit) == Position{0, -1});
}

TEST_CASE("journeys across random maps and warps cost what Dijkstra's algorithm says") {
    int across_maps = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        RandomGame game(seed);
        Navigator navigator = navigate(game.sketches);
        for (int query = 0; query < 25; ++query) {
            const Place from = game.any_place();
            const Place to = game.any_place();
            const Journey found = must(navigator.find(from, to, four_ways));
            REQUIRE((found.found() ? found.cost : -1) == game.cheapest(from, to).value_or(-1));
            across_maps += found.legs.size() > 1 ? 1 : 0;
        }
    }
    CHECK(across_maps > 150);
}

TEST_CASE("a journey that fails names a broken warp to the map that it wanted") {
    Navigator navigator =
        navigate({Sketch({"..."}).named("a.tmx").objects({warp({0, 0}, "gone", {0, 0}), warp({2, 0}, "b", {0, 0})}),
                  Sketch({"#."}).named("b.tmx")});
    CHECK(mentions(journey(navigator, {1, 0}, {second, {1, 0}}).broken_warp.value().message(),
                   "b.tmx: cell 0,0 is in a wall"));
}

TEST_CASE("a wide body takes the wide gap") {
    Navigator navigator = navigate({Sketch({".......", ".......", "#.##..#", ".......", "......."})});
    const Journey found = journey(navigator, {1, 1}, {{}, {1, 4}}, {.body = {24, 24}});
    REQUIRE(found.found());
    CHECK(std::ranges::count(found.legs[0].cells, Cell{5, 2}) == 1);
}

TEST_CASE("thin walls and one-way sides close steps") {
    Navigator walled = navigate(
        {Sketch(field(2, 3)).objects({outline(ObjectShape::polyline, {{16, 0}, {16, 32}}, "collision-line")})});
    CHECK(journey(walled, {0, 0}, {{}, {1, 0}}).cost == 5);

    LevelSetOptions options = in_memory();
    options.rules = Rules{.sides = {.enter = {"in"}, .exit = {"out"}}};
    const Sketch ledge = Sketch({"..", "v.", ".."}).tile('v', props({{"in", "up"}, {"out", "down"}}));
    Navigator one_way(must(LevelSet::from(ledge.map(), options)));
    CHECK(journey(one_way, {0, 0}, {{}, {0, 2}}).cost == 2);
    CHECK(journey(one_way, {0, 2}, {{}, {0, 0}}).cost == 4);
}

TEST_CASE("routes follow edits to the level") {
    Navigator navigator = navigate({Sketch({"...", ".#."})});
    CHECK(journey(navigator, {0, 1}, {{}, {2, 1}}).cost == 4);
    must(navigator.levels()[MapId{}].set_tile(0, {1, 1}, TileRef('2')));
    CHECK(journey(navigator, {0, 1}, {{}, {2, 1}}).cost == 3);
    navigator.levels()[MapId{}].set_footprint(7, {Shape::line({to_position({20, 0}), to_position({20, 32})})});
    CHECK_FALSE(journey(navigator, {0, 1}, {{}, {2, 1}}).found());
    CHECK(journey(navigator, {0, 1}, {{}, {2, 1}}, four_ways, {.nearest = true}).status == RouteStatus::partial);
}

TEST_CASE("the maps of a world file join at their edges, and are read only when a route gets to them") {
    const auto files = std::make_shared<MemoryFiles>();
    files->add("maps/west.tmx", tmx({"...", "...", "..#"}));
    files->add("maps/east.tmx", tmx({"#..", "...", "..."}));
    files->add("maps/far.tmx", "never read");
    files->add("land.world",
               R"({"type": "world", "maps": [{"fileName": "maps/west.tmx", "x": 0, "y": 0, "width": 48, "height": 48},
        {"fileName": "maps/east.tmx", "x": 48, "y": 0, "width": 48, "height": 48},
        {"fileName": "maps/far.tmx", "x": 960, "y": 0, "width": 48, "height": 48}]})");
    Navigator navigator(must(LevelSet::open("maps/west.tmx", in_memory(files))));
    CHECK(journey(navigator, {0, 0}, {{}, {1, 0}}).cost == 1);
    CHECK(navigator.levels().size() == 1);
    const Journey found = journey(navigator, {0, 0}, must(find_place(navigator.levels(), "east:2,0")).place);
    CHECK(found.cost == 7);
    CHECK(found.legs.at(0).cells.back() == Cell{2, 1});
    CHECK(found.legs.at(1).cells.front() == Cell{0, 1});
}

TEST_CASE("a route on a large map asks only about the warps that might shorten it") {
    Navigator navigator = navigate({Sketch(field(70, 70)).named("a.tmx").objects({warp({30, 30}, "a", {60, 30})})});
    const Journey nearby = journey(navigator, {2, 2}, {{}, {6, 2}});
    CHECK(nearby.cost == 4);
    CHECK(nearby.cells_searched == 0);
    CHECK(journey(navigator, {46, 30}, {{}, {62, 30}}).legs.size() == 1);
    CHECK(journey(navigator, {44, 30}, {{}, {60, 30}}).cost == 14);
    for (int x = 30; x < 56; ++x) must(navigator.levels()[MapId{}].set_cost({x, 30}, 0.125));
    CHECK(journey(navigator, {56, 30}, {{}, {60, 30}}).cost == 3.25);
}

TEST_CASE("a route within a joined map goes cell by cell only if a way out might shorten it") {
    Rows walled = field(30, 30);
    walled[15].replace(5, 25, 25, '#');
    const auto files = std::make_shared<MemoryFiles>();
    files->add("west.tmx", tmx(walled));
    files->add("east.tmx", tmx(field(30, 30)));
    files->add("land.world", R"({"type": "world", "maps": [{"fileName": "west.tmx", "x": 0, "y": 0},
        {"fileName": "east.tmx", "x": 480, "y": 0}]})");
    Navigator navigator(must(LevelSet::open("west.tmx", in_memory(files))));
    const Journey inland = journey(navigator, {14, 9}, {{}, {16, 9}});
    CHECK(inland.cost == 2);
    CHECK(inland.cells_searched == 0);
    const Journey round_the_wall = journey(navigator, {22, 14}, {{}, {22, 16}});
    CHECK(round_the_wall.cost == 18);
    CHECK(round_the_wall.legs.size() == 3);
}

TEST_CASE("places are typed as cells, names or classes") {
    Object pier = rectangle("exit", cell_area({1, 0}, {2, 1}));
    pier.name = "North Pier";
    Navigator navigator = navigate({Sketch({"...."}).objects({pier})});
    LevelSet& levels = navigator.levels();
    CHECK(must(find_place(levels, " (3, -1)")).place.cell == Cell{3, -1});
    CHECK(must(target_of(navigator, must(find_place(levels, "north_pier")), {})).cells ==
          std::vector<Cell>{{1, 0}, {2, 0}});
    CHECK(mentions(refusal(find_place(levels, "exot")), "did you mean \"exit\"?"));
    CHECK(mentions(refusal(find_place(levels, "cave:1,1")), "cave: no such file"));
    CHECK(mentions(refusal(navigator.find({}, Place{{}, {4, 0}})),
                   "cell 4,0 is outside the map, which goes from 0,0 to 3,0"));
}

TEST_CASE("with no start, the hero begins beside a warp or amid the largest region") {
    Navigator rooms = navigate({Sketch({"..#.....", "..#.....", "..#....."})});
    CHECK(choose_start(*must(rooms.grid({}, {}))) == Cell{5, 1});
    Navigator with_warp = navigate({Sketch({"..#....."}).objects({warp({0, 0}, "b", {0, 0})})});
    CHECK(choose_start(*must(with_warp.grid({}, {}))) == Cell{1, 0});
}

}  // namespace tw::test
