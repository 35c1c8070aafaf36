#include <tilewalk/player/player.hpp>
#include <tilewalk/raster/rasterizer.hpp>

#include "painted.hpp"
#include "support/allocations.hpp"

namespace tw::test {
namespace {

/// A player on a 40x20 field with a wall at 8,5, an exit at 5,2, a sign at 2,8 and a door at 6,8. The hero is at 5,5.
struct Game {
    static Sketch sketch() {
        Rows rows = field(40, 20);
        rows[5][8] = '#';
        return Sketch(rows).objects({rectangle("exit", cell_area({5, 2})),
                                     rectangle("sign", cell_area({2, 8}), props({{"description", "Mind the gap"}})),
                                     picture('D', {96, 144})});
    }

    void run(double seconds) {
        for (int frame = 0; frame < seconds * 20; ++frame) player.advance(0.05);
    }
    void click(Action action, Cell cell) {
        static_cast<void>(player.frame());
        player.point_at(player.view().camera().viewport().to_screen({cell.x * 16 + 8.0, cell.y * 16 + 8.0}));
        player.act(action);
    }
    [[nodiscard]] const Actor& actor() const { return scene.play.actor(hero); }

    Painted scene{sketch(), {}};
    ActorId hero = scene.play.spawn({5, 5});
    std::string said;
    Player player{scene.play.world,
                  hero,
                  {.size = {480, 360}, .zoom = 2, .on_message = [this](const std::string& line) { said = line; }}};
};

}  // namespace

TEST_CASE("a player's steady frame allocates nothing, with the list of keys on the screen") {
    Game game;
    game.player.act(Action::show_help);
    game.player.point_at(ScreenPoint{100, 100});
    for (int frame = 0; frame < 4; ++frame) static_cast<void>(game.player.frame());
    const std::size_t before = allocations();
    static_cast<void>(game.player.frame());
    CHECK(allocations() == before);
}

TEST_CASE("a right click walks there and has the camera follow again; a blocked cell is approached") {
    Game game;
    game.player.act(Action::switch_camera);
    game.click(Action::walk_there, {8, 5});
    CHECK(game.player.view().camera().target() == game.hero);
    game.run(2);
    CHECK(game.actor().cell == Cell{7, 5});
    CHECK(game.said == "That is as near as you can get.");
}

TEST_CASE("a left click reports an object, uses a door, and walks on the ground") {
    Game game;
    game.click(Action::inspect, {2, 8});
    CHECK(game.said == "sign (object 2): Mind the gap");
    CHECK(game.actor().idle());
    game.click(Action::inspect, {6, 8});
    game.run(2);
    const World& world = game.player.world();
    CHECK(world.placeable(world.find_placeable("door"))->state_name() == "open");
    game.player.act(Action::use);
    game.run(0.1);
    CHECK(world.placeable(world.find_placeable("door"))->state_name() == "closed");
    game.click(Action::inspect, {3, 6});
    game.run(2);
    CHECK(game.actor().cell == Cell{3, 6});
}

TEST_CASE("a door can be clicked through the hero, and opened without letting go of an arrow") {
    Game game;
    World& world = game.player.world();
    must(world.teleport(game.hero, world.spot(at(6, 9))));
    SUBCASE("click") {
        game.click(Action::inspect, {6, 8});
        game.run(1);
        CHECK(world.placeable(world.find_placeable("door"))->state_name() == "open");
    }
    SUBCASE("arrow") {
        game.player.hold({{0, -1}});
        game.player.act(Action::use);
        game.run(1);
        CHECK(game.actor().cell.y < 8);
    }
}

TEST_CASE("the arrows steer the hero, or pan a free camera") {
    Game game;
    game.player.hold({{1, 0}});
    game.run(0.25);
    game.player.act(Action::switch_camera);
    const Location stopped = game.actor().at;
    CHECK(to_map_point(stopped.position).x == 108);
    static_cast<void>(game.player.frame());
    game.run(3);
    CHECK(game.actor().at == stopped);
    CHECK(game.player.view().camera().viewport().visible().right() == 640);
}

TEST_CASE("the exit pauses the world and asks; no steps the hero back out, and yes finishes") {
    Game game;
    game.player.hold({{0, -1}});
    game.run(2);
    REQUIRE(game.player.asking());
    CHECK(game.actor().cell == Cell{5, 2});
    CHECK(game.player.world().tick() < 40);
    game.player.act(Action::escape);
    game.run(2);
    CHECK_FALSE(game.player.asking());
    CHECK_FALSE(game.player.finished());
    CHECK(game.actor().at == game.player.world().spot(at(5, 3)));

    game.click(Action::walk_there, {5, 2});
    game.run(1);
    game.player.act(Action::yes);
    CHECK(game.player.finished());
}

TEST_CASE("the keys and each overlay change the picture, and a second press takes them away") {
    Game game;
    game.scene.play.world.spawn({.at = game.scene.play.world.spot({{}, {3, 3}}), .order = WalkTo{Place{{}, {9, 9}}}});
    game.run(0.1);
    Rasterizer rasterizer;
    const Image plain = rasterizer.draw(game.player.frame());
    const auto check_switch = [&](auto press) {
        press();
        CHECK(rasterizer.draw(game.player.frame()) != plain);
        press();
        CHECK(rasterizer.draw(game.player.frame()) == plain);
    };
    check_switch([&] { game.player.act(Action::show_help); });
    for (int overlay = 0; overlay < overlay_count; ++overlay) {
        CAPTURE(overlay);
        check_switch([&] { game.player.overlays().toggle(static_cast<Overlay>(overlay)); });
    }
}

TEST_CASE("the overlay of regions follows an edit, and that of reasons the pointer") {
    Game game;
    Rasterizer rasterizer;
    const auto color_at = [&](Cell cell) {
        const Image picture = rasterizer.draw(game.player.frame());
        const ScreenPoint at = game.player.view().camera().viewport().to_screen({cell.x * 16 + 8.0, cell.y * 16 + 8.0});
        return picture.at({static_cast<int>(at.x), static_cast<int>(at.y)});
    };
    game.player.overlays().show(Overlay::regions, true);
    CHECK(color_at({11, 7}) == color_at({9, 7}));
    for (int y = 0; y < 20; ++y) must(game.scene.play.world.set_solid({{}, {10, y}}, true));
    CHECK(color_at({11, 7}) != color_at({9, 7}));

    const Color untouched = color_at({9, 3});
    game.player.overlays().show(Overlay::reasons, true);
    CHECK(color_at({9, 3}) == untouched);
    game.player.point_at(game.player.view().camera().viewport().to_screen({8 * 16 + 8.0, 2 * 16 + 8.0}));
    CHECK(color_at({9, 3}) != untouched);
}

TEST_CASE("a click on a solid part of a warp's rectangle takes the warp") {
    Rows rows = field(9, 9);
    rows[1][4] = rows[2][4] = '#';
    Object stairs = warp({4, 1}, "hall.tmx", {0, 8});
    stairs.height = 48;
    Painted scene(Sketch(rows).named("hall.tmx").objects({stairs}), {});
    const ActorId hero = scene.play.spawn({4, 6});
    Player player(scene.play.world, hero, {.size = {144, 144}, .zoom = 1});
    static_cast<void>(player.frame());
    player.point_at(ScreenPoint{72, 24});
    player.act(Action::walk_there);
    scene.play.finish(hero);
    CHECK(scene.play.actor(hero).cell == Cell{0, 8});
}

}  // namespace tw::test
