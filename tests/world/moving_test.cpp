#include <cmath>

#include "support/play.hpp"

namespace tw::test {

TEST_CASE("a body smaller than its tile ends on the same spot from each side, facing where it went") {
    for (const auto& [from, facing] : {std::pair{Cell{0, 2}, Direction::east},
                                       {{4, 2}, Direction::west},
                                       {{2, 0}, Direction::south},
                                       {{2, 4}, Direction::north}}) {
        Play play(Sketch(field(5, 5)));
        const ActorId hero = must(
            play.world.spawn({.at = {{}, play.world.spot({{}, from}).position + Position{301, -177}}, .speed = 37}));
        must(play.world.walk_to(hero, at(2, 2)));
        play.run(5);
        CHECK(play.actor(hero).gait == Gait::walk);
        play.finish(hero);
        CHECK(play.feet(hero) == MapPoint{40, 40});
        CHECK(play.actor(hero).facing == facing);
        CHECK(play.story() == "arrived");
        play.run(1);
        CHECK(play.actor(hero).gait == Gait::stand);
    }
}

TEST_CASE("a route takes the same line and time at 20, 60 and 240 ticks a second") {
    const Sketch maze({"........#...............", "######..#..###########..", "...........#............"});
    std::vector<std::vector<MapPoint>> lines;
    std::vector<double> seconds;
    for (const int rate : {20, 60, 240}) {
        Play play(maze, {.ticks_per_second = rate});
        const ActorId hero = play.spawn({0, 0}, {.speed = 53});
        must(play.world.walk_to(hero, at(12, 2)));
        lines.emplace_back();
        while (!play.actor(hero).idle()) {
            play.run(1);
            if (play.world.tick() % (rate / 20) == 0) lines.back().push_back(play.feet(hero));
        }
        lines.back().resize(200);
        seconds.push_back(static_cast<double>(play.world.tick()) / rate);
    }
    CHECK(seconds[0] > 10);
    CHECK(lines[0] == lines[1]);
    CHECK(lines[0] == lines[2]);
    CHECK(std::abs(seconds[0] - seconds[2]) <= 1.0 / 20);
    CHECK(std::abs(seconds[1] - seconds[2]) <= 1.0 / 60);
}

TEST_CASE("steering moves pixel by pixel, runs faster, and stops flush at a wall") {
    Play play(Sketch({"........#"}));
    const ActorId hero = play.spawn({0, 0}, {.speed = 60, .run_factor = 2});
    must(play.world.steer(hero, {5, 0}));
    play.run(7);
    CHECK(play.feet(hero).x == 15);
    must(play.world.set_running(hero, true));
    play.run(3);
    CHECK(play.feet(hero).x == 21);
    CHECK(play.actor(hero).gait == Gait::run);
    play.run(100);
    CHECK(play.feet(hero) == MapPoint{122, 8});
    CHECK(play.actor(hero).gait == Gait::stand);
}

TEST_CASE("500 pixels in one tick stop flush at a thin wall") {
    Play play(Sketch(field(60, 1)).objects({rectangle("collision", {333, 0, 1, 16})}));
    const ActorId hero = play.spawn({0, 0}, {.speed = 500 * 60});
    must(play.world.steer(hero, {1, 0}));
    play.run(1);
    CHECK(play.feet(hero).x == 327);
}

TEST_CASE("a doorway does not need perfect aim") {
    for (const auto& [off, enters] : {std::pair{3, true}, {6, false}}) {
        Play play(Sketch({"...", "#.#", "#.#"}));
        const ActorId hero =
            must(play.world.spawn({.at = {{}, to_position({24.0 + off, 8})}, .mover = {.body = {16, 16}}}));
        must(play.world.steer(hero, {0, 1}));
        play.run(60);
        CHECK((play.actor(hero).cell == Cell{1, 2}) == enters);
    }
}

TEST_CASE("steering goes the way that it looks on an isometric map") {
    Play play(Sketch(field(9, 9), {.orientation = Orientation::isometric, .tile_size = {32, 16}}));
    const ActorId hero = play.spawn({4, 4});
    must(play.world.steer(hero, {1, 0}));
    play.run(200);
    CHECK(play.actor(hero).cell == Cell{8, 0});
}

TEST_CASE("whole-cell steps end on cells, keep their pace, and report a wall") {
    Play play(Sketch({"......#"}));
    const ActorId hero = play.spawn({0, 0}, {.speed = 90});
    must(play.world.order(hero, Step{Direction::east}));
    play.finish(hero);
    CHECK(play.feet(hero).x == 24);
    CHECK(play.story() == "arrived");

    must(play.world.order(hero, Step{Direction::east, true}));
    play.run(14);
    CHECK(play.feet(hero).x == 45);
    must(play.world.order(hero, Step{}));
    play.finish(hero);
    CHECK(play.feet(hero).x == 56);

    must(play.world.order(hero, Step{Direction::east, true}));
    play.finish(hero);
    CHECK(play.feet(hero).x == 88);
    CHECK(play.count(EventType::blocked) == 1);
}

TEST_CASE("a bridge over water can be crossed") {
    Play play(Sketch({".~~.", ".~~."}).layer("bridge", {"", " == "}));
    const ActorId hero = play.spawn({0, 0});
    play.walk(hero, at(3, 0));
    CHECK(play.story() == "arrived");
}

TEST_CASE("an actor goes as near as it can, or says that it has no route") {
    Play play(Sketch({"...#."}));
    const ActorId hero = play.spawn({0, 0});
    play.walk(hero, at(4, 0));
    CHECK(play.actor(hero).cell == Cell{2, 0});
    must(play.world.order(hero, WalkTo{at(4, 0), {.nearest = false}}));
    play.finish(hero);
    CHECK(play.story() == "arrived_near no_route");
}

TEST_CASE("an actor plans again when a wall appears or a short cut opens") {
    Play play(Sketch({".......", ".#####.", "......."}));
    const ActorId hero = play.spawn({0, 0});
    must(play.world.walk_to(hero, at(6, 0)));
    play.run(10);
    must(play.world.set_tile(at(4, 0), "ground", TileRef('#')));
    play.run(20);
    CHECK(play.actor(hero).route.journey.cost > 9);
    must(play.world.set_solid(at(4, 0), false));
    CHECK(play.finish(hero) < 90);
    CHECK(play.story() == "arrived");
}

TEST_CASE("an actor that starts or ends up inside a wall is moved to the nearest free spot") {
    Play play(Sketch({".###.."}));
    const ActorId hero = play.spawn({3, 0});
    CHECK(play.actor(hero).cell == Cell{4, 0});
    must(play.world.set_solid(at(4, 0), true));
    CHECK(play.actor(hero).cell == Cell{5, 0});
    play.run(1);
    CHECK(play.story() == "displaced displaced");
    CHECK(mentions(refusal(Play(Sketch({"#"})).world.spawn({})), "no free cell"));
}

TEST_CASE("a follower keeps up, and gives up when its leader is gone") {
    Play play(Sketch({"..........", "########..", ".........."}));
    const ActorId leader = play.spawn({2, 0});
    const ActorId dog = play.spawn({0, 0}, {.order = Follow{leader}});
    play.walk(leader, at(0, 2));
    play.run(90);
    CHECK(length(play.actor(dog).at.position - play.actor(leader).at.position) <= 24 * subpixels);
    must(play.world.remove(leader));
    play.finish(dog);
    CHECK(play.events.back().type == EventType::no_route);
}

TEST_CASE("advance keeps spare time, caps a stall and refuses bad time") {
    Play play(Sketch({"."}));
    for (int frame = 0; frame < 144; ++frame) play.world.advance(1.0 / 144);
    CHECK(play.world.tick() == 60);
    CHECK(play.world.advance(3600).ticks == 15);
    CHECK(play.world.advance(-1).error);
    CHECK(play.world.advance(std::nan("")).error);
    CHECK(play.world.tick() == 75);
}

TEST_CASE("stale ids and impossible values are refused") {
    Play play(Sketch({".."}));
    const ActorId gone = play.spawn({0, 0});
    must(play.world.remove(gone));
    const ActorId hero = play.spawn({0, 0});
    CHECK(play.world.actor(gone) == nullptr);
    CHECK(mentions(refusal(play.world.walk_to(gone, at(1, 0))), "stale"));
    CHECK(mentions(refusal(play.world.walk_to(hero, at(2, 0))), "outside the map"));
    CHECK(mentions(refusal(play.world.walk_to(hero, at(0, 0, 3))), "no such map"));
    CHECK(mentions(refusal(play.world.steer(hero, {std::nan(""), 0})), "finite"));
    CHECK(mentions(refusal(play.world.spawn({.mover = {.body = {-1, 4}}})), "each side must be"));
    CHECK(mentions(refusal(play.world.spawn({.speed = -1})), "a speed must be"));
}

}  // namespace tw::test
