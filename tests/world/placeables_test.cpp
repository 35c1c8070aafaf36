#include "support/play.hpp"

namespace tw::test {
namespace {

Sketch room_with_door(char state = 'D') {
    Object door = picture(state, {32, 32});
    door.name = "front door";
    return Sketch({"..#..", ".....", "..#.."}).objects({door});
}

}  // namespace

TEST_CASE("using a closed door walks up, plays the opening and clears the way") {
    Play play(room_with_door());
    const ActorId hero = play.spawn({0, 0});
    const PlaceableId door = play.world.find_placeable("front door");
    CHECK_FALSE(play.world.usable_near(hero));
    must(play.world.use(hero, door));
    play.finish(hero);
    CHECK(play.actor(hero).facing == Direction::east);
    CHECK(play.world.usable_near(hero) == PlaceableId{});
    CHECK(play.world.placeable(door)->state_name() == "opening");
    CHECK(play.story() == "used state_changed");

    play.run(11);
    CHECK(play.world.placeable(door)->state_name() == "opening");
    play.run(1);
    CHECK(play.world.placeable(door)->state_name() == "open");
    CHECK(play.world.usable_near(hero) == door);
    play.walk(hero, at(4, 1));
    CHECK(play.story() == "state_changed arrived");
}

TEST_CASE("a thing cannot be used through a thin wall") {
    Play play(Sketch({"..."}).objects({picture('D', {32, 16}), outline(ObjectShape::polyline, {{31, 0}, {31, 16}})}));
    const ActorId hero = play.spawn({1, 0});
    CHECK_FALSE(play.world.usable_near(hero));
    must(play.world.use(hero, play.world.find_placeable("door")));
    play.finish(hero);
    CHECK(play.story() == "no_route");
}

TEST_CASE("a picture that marks the start or a landing stands for its own cell, not the one below") {
    Object start = picture('s', {16, 32});
    start.name = "player";
    Object pad = picture('p', {64, 32});
    pad.name = "pad";
    Play play(Sketch({"...#.", "...#.", "....#"})
                  .objects({start, pad, rectangle("", cell_area({0, 0}), props({{"dest_object", "pad"}}))}));
    const ActorId hero = must(play.world.spawn(play.world.hero_def()));
    CHECK(play.actor(hero).cell == Cell{1, 1});
    play.walk(hero, at(0, 0));
    CHECK(play.actor(hero).cell == Cell{4, 1});
}

TEST_CASE("a warp that the factory leaves out does not fire") {
    WorldOptions options;
    options.factory.add("warp", [](World&, const Blueprint&) {});
    Play play(Sketch({"..."}).objects({warp({1, 0}, "gone", {0, 0})}), options);
    play.walk(play.spawn({0, 0}), at(2, 0));
    CHECK(play.story() == "arrived");
}

TEST_CASE("a locked door reports its use and stays shut") {
    Play play(room_with_door());
    const ActorId hero = play.spawn({1, 1});
    const PlaceableId door = play.world.find_placeable("front door");
    must(play.world.set_locked(door, true));
    must(play.world.use(hero, door));
    play.run(30);
    CHECK(play.story() == "used");
    CHECK(mentions(refusal(play.world.set_state(door, "opne")), "did you mean \"open\"?"));
}

TEST_CASE("a door that closes on an actor is refused, or moves it aside, by policy") {
    for (const Squeeze policy : {Squeeze::refuse, Squeeze::move_aside}) {
        Play play(room_with_door('O'), {.squeeze = policy});
        const ActorId hero = play.spawn({2, 1});
        const bool closed = play.world.set_state(play.world.find_placeable("front door"), "closed").has_value();
        CHECK(closed == (policy == Squeeze::move_aside));
        CHECK((play.actor(hero).cell != Cell{2, 1}) == closed);
    }
}

TEST_CASE("walkers plan again when a door closes, and take it when it opens") {
    Object door = picture('O', {64, 16});
    door.name = "gate";
    Play play(Sketch({".......", ".#####.", ".#####.", "......."}).objects({door}));
    const ActorId hero = play.spawn({0, 0});
    must(play.world.walk_to(hero, at(6, 0)));
    play.run(5);
    must(play.world.set_state(play.world.find_placeable("gate"), "closed"));
    play.run(5);
    CHECK(play.actor(hero).route.journey.cost >= 12);
    must(play.world.set_state(play.world.find_placeable("gate"), "open"));
    CHECK(play.finish(hero) < 90);
}

TEST_CASE("a kind can be placed at any pixel, and takes its footprint with it when it goes") {
    Play play(room_with_door('O'));
    const auto kind = play.world.placeable(play.world.find_placeable("front door"))->kind;
    const PlaceableId crate =
        must(play.world.place({.object = {.position = {53.5, 32}}, .kind = kind, .state = "closed"}));
    const ActorId hero = play.spawn({0, 1});
    must(play.world.steer(hero, {1, 0}));
    play.run(60);
    CHECK(play.feet(hero).x == 47.5);
    must(play.world.remove(crate));
    play.run(60);
    CHECK(play.feet(hero).x == 74);
    CHECK(play.world.placeable(crate) == nullptr);
}

TEST_CASE("triggers report entering and leaving, however thin they are and however fast the actor") {
    Play play(
        Sketch(field(40, 1)).objects({rectangle("tripwire", {101, 0, 1, 16}), rectangle("exit", {600, 0, 40, 16})}));
    const ActorId hero = play.spawn({0, 0}, {.speed = 3000});
    play.walk(hero, at(39, 0));
    CHECK(play.events.at(2).thing == play.world.find_placeable("exit"));
    CHECK(play.story() == "entered left entered arrived");
    must(play.world.teleport(hero, play.world.spot(at(0, 0))));
    const PlaceableId rug = must(play.world.place({.object = rectangle("rug", cell_area({0, 0})), .trigger = true}));
    must(play.world.remove(rug));
    play.run(1);
    CHECK(play.story() == "left entered left");
}

TEST_CASE("one index finds actors and placeables by cell, point and rectangle") {
    Object marker{.name = "marker", .shape = ObjectShape::point, .position = {70, 4}};
    Play play(room_with_door().objects({marker, outline(ObjectShape::polygon, {{0, 0}, {48, 0}, {0, 48}}, "corner")}));
    const ActorId hero = play.spawn({0, 0});
    const auto id = [&](const char* name) { return play.world.find_placeable(name); };
    CHECK(play.world.things_in(at(0, 0)).actors == std::vector{hero});
    CHECK(play.world.things_in(at(2, 1)).placeables == std::vector{id("front door")});
    CHECK(play.world.things_in(at(4, 0)).placeables == std::vector{id("marker")});
    CHECK(play.world.things_at({{}, to_position({30, 10})}).placeables == std::vector{id("corner")});
    CHECK(play.world.things_at({{}, to_position({30, 30})}).placeables.empty());
    const Things all = play.world.things_in({}, {-1e9, -1e9, 2e9, 2e9});
    CHECK(all.actors.size() == 1);
    CHECK(all.placeables.size() == 3);
}

TEST_CASE("the factory makes the objects of a class, and leaves the others generic") {
    Object named_start = rectangle("", cell_area({1, 0}));
    named_start.name = "Hero";
    const Properties solid = props({{"solid", true}});
    ActorId hero;
    WorldOptions options;
    options.factory.add("start",
                        [&](World& world, const Blueprint& blueprint) { hero = must(world.spawn(blueprint.actor)); });
    options.factory.add("Gold Coin", [](World&, const Blueprint&) {});
    options.factory.add("boulder",
                        [](World& world, const Blueprint& blueprint) { must(world.place(blueprint.placeable)); });
    Play play(Sketch(field(6, 1))
                  .objects({named_start, rectangle("gold_coin", cell_area({2, 0}), solid),
                            rectangle("sign", cell_area({3, 0})), rectangle("boulder", cell_area({4, 0}), solid)}),
              options);
    CHECK(play.actor(hero).cell == Cell{1, 0});
    CHECK(play.world.placeables().size() == 2);
    play.walk(hero, at(5, 0));
    CHECK(play.actor(hero).cell == Cell{3, 0});
}

TEST_CASE("characters placed in a map stand or patrol, and can be given a state") {
    Object beat = outline(ObjectShape::polyline, {{8, 8}, {72, 8}, {72, 40}}, "");
    beat.name = "beat";
    Play play(
        Sketch(field(5, 3)).objects({picture('H', {0, 16}, props({{"patrol", "beat"}})), picture('h', {0, 40}), beat}));
    const ActorId guard = play.world.actors().at(0);
    const ActorId idler = play.world.actors().at(1);
    std::vector<Cell> stops;
    while (stops.size() < 6) {
        play.run(1);
        if (play.story() == "arrived") stops.push_back(play.actor(guard).cell);
        REQUIRE(play.world.tick() < 2000);
    }
    CHECK(stops == std::vector<Cell>{{0, 0}, {4, 0}, {4, 2}, {4, 0}, {0, 0}, {4, 0}});
    CHECK(play.feet(idler) == MapPoint{8, 40});
    CHECK(play.actor(idler).facing == Direction::east);
    must(play.world.set_state(idler, "dance"));
    CHECK(play.actor(idler).look->states()[*play.actor(idler).own_state].name == "dance");
    must(play.world.set_state(idler, ""));
    CHECK_FALSE(play.actor(idler).own_state);
}

TEST_CASE("the world, an actor and a placeable take plain values as properties") {
    Play play(Sketch(field(3, 3)).objects({picture('D', {32, 32})}));
    const ActorId hero = play.spawn({0, 0});
    const PlaceableId door = play.world.find_placeable("door");
    must(play.world.set_property("day", 3));
    must(play.world.set_property(hero, "name", "Ann"));
    must(play.world.set_property(door, "oiled", true));
    CHECK(play.world.properties().get("day", 0) == 3);
    CHECK(play.actor(hero).properties.get("name", "") == "Ann");
    CHECK(play.world.placeable(door)->object.properties.get("oiled", false));
}

}  // namespace tw::test
