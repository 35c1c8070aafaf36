#include "support/play.hpp"

namespace tw::test {
namespace {

/// Each room's warp lands on the one that leads back.
Play two_rooms(const char* direction = "") {
    Object door = picture('D', {96, 32});
    door.class_name = "door";
    return Play(Sketch(field(9, 2)).named("a.tmx").objects({warp({3, 0}, "b", {1, 0}, direction)}), {},
                {Sketch(field(9, 2)).named("b.tmx").objects({warp({1, 0}, "a.tmx", {3, 0}), door})});
}

}  // namespace

TEST_CASE("landing on the warp that leads back is one transition, and drops the old target") {
    Play play = two_rooms();
    const ActorId hero = play.spawn({0, 0});
    must(play.world.walk_to(hero, at(3, 0)));
    play.run(600);
    CHECK(play.story() == "warped arrived");
    CHECK(play.actor(hero).place() == at(1, 0, 1));

    play.walk(hero, at(0, 0));
    CHECK(play.story() == "warped arrived");
    CHECK(play.actor(hero).place() == at(0, 0));
}

TEST_CASE("a one-cell warp crossed at three cells a tick fires once, on the first tick after arriving too") {
    Play play(Sketch(field(9, 1)).named("a.tmx").objects({warp({2, 0}, "b", {0, 0})}), {},
              {Sketch(field(9, 1)).named("b.tmx").objects({warp({1, 0}, "a", {5, 0})})});
    const ActorId hero = play.spawn({0, 0}, {.speed = 48 * 60});
    must(play.world.steer(hero, {1, 0}));
    play.run(1);
    CHECK(play.actor(hero).place() == at(0, 0, 1));
    play.run(1);
    CHECK(play.actor(hero).place() == at(5, 0));
    play.run(10);
    CHECK(play.story() == "warped warped");
}

TEST_CASE("a walk goes round a warp in its way") {
    Play play = two_rooms();
    const ActorId hero = play.spawn({0, 0});
    play.walk(hero, at(6, 0));
    CHECK(play.story() == "arrived");
}

TEST_CASE("a warp with a direction fires only for an actor that moves or pushes that way") {
    Play play = two_rooms("up");
    const ActorId hero = play.spawn({0, 0});
    play.walk(hero, at(3, 0));
    CHECK(play.story() == "arrived");
    SUBCASE("steering") { must(play.world.steer(hero, {0, -1})); }
    SUBCASE("stepping") { must(play.world.order(hero, Step{Direction::north})); }
    SUBCASE("on a route") { must(play.world.walk_to(hero, at(1, 0, 1))); }
    play.run(20);
    CHECK(play.count(EventType::warped) == 1);
    CHECK(play.actor(hero).at.map == MapId{1});
}

TEST_CASE("a warp to a missing map, a wall or outside the map is reported once, and the actor stays") {
    for (const auto& [map, to, reason] : {std::tuple{"gone", Cell{0, 0}, "gone: no such file"},
                                          {"b", {0, 0}, "b.tmx: cell 0,0 is in a wall"},
                                          {"b", {7, 0}, "cell 7,0 is outside the map"}}) {
        Play play(Sketch({"..."}).named("a.tmx").objects({warp({2, 0}, map, to, "right")}), {},
                  {Sketch({"#."}).named("b.tmx")});
        const ActorId hero = play.spawn({0, 0});
        must(play.world.steer(hero, {1, 0}));
        play.run(100);
        REQUIRE(play.events.size() == 1);
        CHECK(mentions(play.events[0].message, "a.tmx: warp \"to "));
        CHECK(mentions(play.events[0].message, reason));
        CHECK(play.actor(hero).place() == at(2, 0));
    }
}

TEST_CASE("a warp can be switched off or kept for some movers, and routes follow") {
    Play play = two_rooms();
    const ActorId hero = play.spawn({0, 0});
    const ActorId ghost = play.spawn({0, 1}, {.mover = {.name = "ghost"}});
    const PlaceableId door = play.world.find_placeable("to b");
    must(play.world.walk_to(hero, at(5, 0, 1)));
    play.run(5);
    must(play.world.keep_warp_for(door, {"ghost"}));
    play.finish(hero);
    CHECK(play.story() == "no_route");
    play.walk(hero, at(3, 0));
    play.walk(ghost, at(5, 0, 1));
    CHECK(play.story() == "arrived warped arrived");
    must(play.world.switch_warp(door, true));
    play.walk(hero, at(4, 0, 1));
    CHECK(play.story() == "warped arrived");
}

TEST_CASE("planning reads a map without starting it, and a started map goes on while the hero is away") {
    Play play = two_rooms();
    const ActorId hero = play.spawn({0, 0});
    must(play.world.walk_to(hero, at(5, 1, 1)));
    play.run(2);
    CHECK(play.actor(hero).route.journey.legs.size() == 2);
    CHECK_FALSE(play.world.has_started(MapId{1}));
    play.finish(hero);

    const PlaceableId door = play.world.things_in(at(6, 1, 1)).placeables.at(0);
    const ActorId stroller = play.spawn({2, 1}, {.at = {MapId{1}}});
    play.walk(hero, at(0, 0));
    must(play.world.set_state(door, "opening"));
    play.walk(stroller, at(8, 1, 1));
    CHECK(play.world.placeable(door)->state_name() == "open");
    CHECK(play.actor(stroller).place() == at(8, 1, 1));
}

TEST_CASE("a warp can lead to an object") {
    Object landing{.name = "Landing", .shape = ObjectShape::point, .position = {70, 8}};
    Play play(
        Sketch({"..#.."}).objects({rectangle("", cell_area({1, 0}), props({{"dest_object", "landing"}})), landing}));
    const ActorId hero = play.spawn({0, 0});
    play.walk(hero, at(3, 0));
    CHECK(play.story() == "warped arrived");
}

TEST_CASE("actors cross the edges between the maps of a world file") {
    const auto files = std::make_shared<MemoryFiles>();
    files->add("west.tmx", tmx({"...", "..."}));
    files->add("east.tmx", tmx({"...", "..."}));
    files->add(
        "land.world",
        R"({"type": "world", "maps": [{"fileName": "west.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 48, "y": 16}]})");
    Play play(must(World::load("land.world", {.maps = in_memory(files)})));
    const ActorId hero = play.spawn({0, 0});
    must(play.world.steer(hero, {1, 0}));
    play.run(60);
    CHECK(play.actor(hero).place() == at(2, 0));

    play.walk(hero, at(2, 1, 1));
    CHECK(play.story() == "warped arrived");
    must(play.world.teleport(hero, {MapId{1}, to_position({20, 5})}));
    must(play.world.steer(hero, {-1, 0}));
    play.run(100);
    CHECK(play.actor(hero).at == Location{{}, to_position({6, 21})});
    must(play.world.order(hero, Step{Direction::east, true}));
    play.finish(hero);
    CHECK(play.actor(hero).place() == at(2, 0, 1));
}

TEST_CASE("staggered and hexagonal maps join at their jagged edges") {
    for (const auto& [layout, row_height] :
         {std::pair(R"("hexagonal" hexsidelength="8")", 12), {R"("staggered")", 8}}) {
        CAPTURE(layout);
        std::string text = tmx(field(4, 6));
        text.replace(text.find(R"("orthogonal")"), 12, layout + std::string(R"( staggeraxis="y" staggerindex="odd")"));
        const auto files = std::make_shared<MemoryFiles>();
        for (const char* name : {"west.tmx", "east.tmx", "south.tmx"}) files->add(name, text);
        files->add("land.world", std::format(R"({{"type": "world", "maps": [{{"fileName": "west.tmx", "x": 0, "y": 0}},
            {{"fileName": "east.tmx", "x": 64, "y": 0}}, {{"fileName": "south.tmx", "x": 0, "y": {}}}]}})",
                                             6 * row_height));
        Play play(must(World::load("land.world", {.maps = in_memory(files)})));
        const MapId east = must(play.world.load_map("east.tmx"));
        const MapId south = must(play.world.load_map("south.tmx"));
        const ActorId hero = play.spawn({1, 2});
        for (const Place goal : {Place{east, {2, 3}}, Place{south, {1, 4}}, at(1, 2)}) {
            play.walk(hero, goal);
            CHECK(play.actor(hero).place() == goal);
        }
        CHECK(play.count(EventType::arrived) == 3);
        must(play.world.steer(hero, {1, 0}));
        play.run(60);
        CHECK(play.actor(hero).at.map == east);
    }
}

TEST_CASE("a walk to a place by name begins its search on the actor's own map") {
    Play play = two_rooms();
    const ActorId hero = must(play.world.spawn_hero());
    must(play.world.walk_to(hero, "b:door"));
    play.finish(hero);
    CHECK(play.actor(hero).at.map == MapId{1});
    must(play.world.walk_to(hero, "0,1"));
    play.finish(hero);
    CHECK(play.actor(hero).place() == at(0, 1, 1));
    CHECK(play.world.walk_to(hero, "dor").error().cause.ends_with("did you mean \"door\"?"));
    CHECK_FALSE(play.world.walk_to({}, "door"));
}

}  // namespace tw::test
