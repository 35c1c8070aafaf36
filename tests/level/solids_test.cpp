#include <tilewalk/image/image.hpp>

#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

namespace tw::test {
namespace {

/// One letter a cell: `#` where the mover cannot stand, and else the first digit of its cost.
Rows standing(const Level& level, const Mover& mover = {}) {
    const Landscape& landscape = level.landscape();
    const Body body = landscape.body_of(mover);
    Rows rows(landscape.bounds().height);
    for_each_cell(landscape.bounds(), [&](Cell cell) {
        const bool fits = landscape.fits(body, body.spot(landscape.cells(), cell));
        rows[cell.y] += fits ? std::to_string(body.cost_of(landscape.at(cell)) / cost_units).front() : '#';
    });
    return rows;
}

std::string first_row(const Sketch& sketch, const Rules& rules = {}) { return standing(*sketch.level(rules)).front(); }

bool solid_at(const Level& level, MapPoint point) {
    return !level.landscape().fits(level.landscape().body_of({.body = {0.25, 0.25}}), to_position(point));
}

}  // namespace

TEST_CASE("a collision layer is solid, hidden or not, however its name is written") {
    for (const char* name : {"collision", "Collisions", " COL_LI-SION "}) {
        Sketch sketch = Sketch({"..."}).layer(name, {" a "});
        sketch.draft().layers.back().style.visible = false;
        CHECK(first_row(sketch) == "1#1");
    }
    for (const char* name : {"walls", "buildings", "door", "no collision"})
        CHECK(first_row(Sketch({"..."}).layer(name, {" a "})) == "111");
}

TEST_CASE("a property counts by its value, not its presence") {
    Sketch sketch({"abcdefgh"});
    sketch.tile('a', props({{"Collidable", true}}))
        .tile('b', props({{"solid", "true"}}))
        .tile('c', props({{"ge_collide", "True"}}));
    sketch.tile('d', props({{"walkable", false}})).tile('e', props({{"passable", "false"}}));
    sketch.tile('f', props({{"collides", false}}))
        .tile('g', props({{"walkable", true}}))
        .tile('h', props({{"solid", "maybe"}}));
    CHECK(first_row(sketch) == "#####111");
    CHECK(mentions(sketch.level()->warnings().at(0).cause, "neither true nor false"));
}

TEST_CASE("layers and groups pass properties down, and a tile's own word wins") {
    Sketch sketch = Sketch({"...."}).layer("rocks", {"a=  "}).layer("mud", {"   a"}, props({{"cost", 7}}));
    sketch.draft().layers.insert(sketch.draft().layers.begin() + 1,
                                 {.content = GroupLayer{}, .properties = props({{"solid", true}})});
    sketch.draft().layers[2].parent = 1;
    CHECK(first_row(sketch) == "#117");
}

TEST_CASE("the topmost tile that says anything wins") {
    CHECK(first_row(Sketch({"~~~=52"}).layer("bridges", {"=a #3a"})) == "1###32");
    CHECK(first_row(Sketch({"~."}).layer("above", {"=#"})) == "##");
}

TEST_CASE("a swimmer crosses water but not the rocks in it, and a mover can shun a terrain") {
    const auto level = Sketch({"~~~s."}).tile('s', props({{"terrain", "Hot Sand"}})).layer("on top", {" #=  "}).level();
    CHECK(standing(*level, {.terrain = {{"water", 4}, {"hot_sand", Mover::cannot_enter}}}).front() == "4#1#1");
    CHECK(standing(*level).front() == "##111");
}

TEST_CASE("objects are solid by class, by property or by layer, and give costs to the cells they hold") {
    Sketch sketch({"5....9"});
    sketch.objects({rectangle("Collision", cell_area({1, 0})),
                    rectangle("", cell_area({2, 0}), props({{"collides", true}})),
                    rectangle("", cell_area({4, 0}, {2, 1}), props({{"move_cost", 3}}))});
    sketch.objects({rectangle("", cell_area({3, 0}))}, "Collisions").layer("top", {"     8"});
    CHECK(first_row(sketch) == "5###38");
}

TEST_CASE("a lopsided triangle is solid where its picture is, in all eight flips") {
    for (int bits = 0; bits < 8; ++bits) {
        const Flip flip{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
        CAPTURE(bits);
        Sketch sketch = Sketch(field(3, 3)).tile('t', {}, {outline(ObjectShape::polygon, {{0, 0}, {16, 0}, {0, 8}})});
        sketch.draft().layers[0].tiles()->set({1, 1}, TileRef('t', flip));
        const auto level = sketch.level();
        for_each_cell({0, 0, 16, 16}, [&](Cell pixel) {
            MapPoint source{flip.horizontal ? 15.5 - pixel.x : pixel.x + 0.5,
                            flip.vertical ? 15.5 - pixel.y : pixel.y + 0.5};
            if (flip.diagonal) std::swap(source.x, source.y);
            REQUIRE(solid_at(*level, {16.5 + pixel.x, 16.5 + pixel.y}) == (source.x + 2 * source.y < 16));
        });
    }
}

TEST_CASE("a tile's shapes add to what is under it, unless it covers actors") {
    Sketch sketch =
        Sketch({"~.."}).tile('p', {}, {rectangle("", {6, 6, 4, 4})}).layer("posts", {"pp "}).layer("over 2", {"  p"});
    const auto level = sketch.level();
    CHECK(solid_at(*level, {1, 1}));
    CHECK(solid_at(*level, {24, 8}));
    CHECK_FALSE(solid_at(*level, {17, 1}));
    CHECK_FALSE(solid_at(*level, {40, 8}));
}

TEST_CASE("a tile object's shapes are scaled and flipped with it") {
    Object tree = picture('t', {16, 48});
    tree.width = tree.height = 32;
    tree.tile = TileRef('t', {.horizontal = true});
    const auto level = Sketch(field(4, 4)).tile('t', {}, {rectangle("", {0, 12, 4, 4})}).objects({tree}).level();
    CHECK(solid_at(*level, {44, 44}));
    CHECK_FALSE(solid_at(*level, {20, 44}));
    CHECK(level->objects().front().feet == to_position({32, 48}));
}

TEST_CASE("an infinite map is solid outside the blocks that hold a tile") {
    Sketch sketch({"."});
    sketch.draft().infinite = true;
    TileLayer& tiles = *sketch.draft().layers[0].tiles() = TileLayer();
    tiles.set({3, -16}, TileRef('#'));
    tiles.set({1'000'000, 1'000'000}, TileRef('.'));
    const auto level = sketch.level();
    CHECK(level->cells().cell_at(to_position({-1, -1})) == Cell{-1, -1});
    CHECK(level->landscape().at({3, -16}).solid);
    CHECK_FALSE(level->landscape().at({15, -1}).solid);
    CHECK(level->landscape().at({15, 0}).solid);
    CHECK_FALSE(level->landscape().at({1'000'001, 1'000'000}).solid);

    must(level->set_tile(0, {0, 0}, TileRef('.')));
    CHECK_FALSE(level->landscape().at({15, 0}).solid);
    must(level->set_tile(0, {0, 0}, {}));
    CHECK(level->landscape().at({15, 0}).solid);
}

TEST_CASE("a cost image is stretched over the map and read at each cell's centre") {
    ScratchFolder folder;
    Image image({8, 1}, white);
    image.at({1, 0}) = {10, 11, 11, 0};
    image.at({3, 0}) = {250, 250, 251};
    image.at({4, 0}) = black;
    must(save_png(image, folder.path() / "costs.png"));
    Sketch sketch({"...#"});
    sketch.draft().file = folder.path() / "map.tmx";
    sketch.draft().properties = props({{"cost_image", "costs.png"}});
    CHECK(first_row(sketch) == "#51#");
    CHECK(mentions(refusal(Level::create(sketch.map(), {.cost_image = "missing.png"})), "missing.png: no such file"));
}

TEST_CASE("edits apply the rules again, and can be taken back") {
    const auto level = Sketch({"#.5"}).level();
    must(level->set_tile(0, {1, 0}, TileRef('#')));
    must(level->set_solid({0, 0}, false));
    must(level->set_cost({2, 0}, 7));
    CHECK(standing(*level).front() == "1#7");
    must(level->set_solid({0, 0}, {}));
    must(level->set_cost({2, 0}, {}));
    CHECK(standing(*level).front() == "##5");
    CHECK(mentions(refusal(level->set_cost({2, 0}, 0)), "from 1/256 to 65535"));
    CHECK(mentions(refusal(level->set_solid({3, 0}, true)), "outside the map"));
}

TEST_CASE("a level says where each fact came from") {
    const auto level = Sketch({"#5."}).objects({rectangle("collision", {32, 0, 4, 4})}).level();
    CHECK(level->explain({0, 0}).front() == R"(solid by property "collides", tile 34 of "letters", on layer "ground")");
    CHECK(mentions(level->explain({1, 0}).back(), R"(costs 5 by property "cost")"));
    CHECK(level->explain({2, 0}).front() ==
          R"(partly solid by class "collision", collision (object 1), on layer "objects")");
    CHECK(level->matches().size() == 3);
}

}  // namespace tw::test
