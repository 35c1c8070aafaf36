#include <tilewalk/save/state_hash.hpp>

#include "support/dice.hpp"
#include "support/play.hpp"

namespace tw::test {
namespace {

/// Runs until all are idle, and returns in how many ticks any two overlapped. None may ever be in a wall.
int overlapping_ticks(Play& play, const std::vector<ActorId>& actors) {
    const Landscape& landscape = play.world.level().landscape();
    int overlapping = 0;
    while (!std::ranges::all_of(actors, [&](ActorId id) { return play.actor(id).idle(); })) {
        play.run(1);
        REQUIRE(play.world.tick() < 5000);
        bool overlap = false;
        for (const ActorId id : actors) {
            REQUIRE(landscape.fits(landscape.body_of(*play.world.mover_of(id)), play.actor(id).at.position));
            overlap = overlap || play.world.things_in({}, to_map_rect(play.world.body_of(id))).actors.size() > 1;
        }
        overlapping += overlap ? 1 : 0;
    }
    return overlapping;
}

std::vector<ActorId> head_on(Play& play, Cell one_end, Cell other_end, const ActorDef& def) {
    const std::vector actors{play.spawn(one_end, def), play.spawn(other_end, def)};
    must(play.world.walk_to(actors[0], Place{{}, other_end}));
    must(play.world.walk_to(actors[1], Place{{}, one_end}));
    return actors;
}

}  // namespace

TEST_CASE("two actors pass in a corridor two bodies wide without touching") {
    for (const Crowding crowding : {Crowding::avoid, Crowding::block}) {
        Play flat(Sketch(field(12, 1)));
        CHECK(overlapping_ticks(flat, head_on(flat, {0, 0}, {11, 0}, {.crowding = crowding})) == 0);
        CHECK(flat.story() == "arrived arrived");

        Play upright(Sketch(field(2, 13)));
        CHECK(overlapping_ticks(upright, head_on(upright, {0, 0}, {0, 12},
                                                 {.mover = {.body = {16, 16}}, .crowding = crowding})) == 0);
        CHECK(upright.story() == "arrived arrived");
    }
}

TEST_CASE("with no room to pass, those who avoid squeeze by, and those who block say so") {
    Play soft(Sketch(field(1, 9)));
    CHECK(overlapping_ticks(soft, head_on(soft, {0, 0}, {0, 8}, {})) > 0);
    CHECK(soft.story() == "arrived arrived");

    Play hard(Sketch(field(1, 9)));
    CHECK(overlapping_ticks(hard, head_on(hard, {0, 0}, {0, 8}, {.crowding = Crowding::block})) == 0);
    CHECK(hard.story() == "blocked blocked");
}

TEST_CASE("a walker steps round someone who stands on its line, on the side that has room") {
    for (const int column : {0, 1}) {
        Play play(Sketch(field(2, 9)));
        const std::vector actors{play.spawn({column, 0}), play.spawn({column, 4}, {.crowding = Crowding::block})};
        must(play.world.walk_to(actors[0], at(column, 8)));
        CHECK(overlapping_ticks(play, actors) == 0);
        CHECK(play.story() == "arrived");
    }
}

TEST_CASE("a blocking actor stops one that is steered, but not one that ignores others") {
    for (const auto& [crowding, end] : {std::pair{Crowding::avoid, 28.0}, {Crowding::ignore, 74.0}}) {
        Play play(Sketch(field(5, 1)));
        play.spawn({2, 0}, {.crowding = Crowding::block});
        const ActorId hero = play.spawn({0, 0}, {.crowding = crowding, .order = Steer{{1, 0}}});
        play.run(100);
        CHECK(play.feet(hero).x == end);
    }
}

TEST_CASE("two crowds cross through a gap, and all arrive") {
    Rows rows = field(21, 12);
    for (const int y : {0, 1, 2, 3, 8, 9, 10, 11}) rows[y][10] = '#';
    for (const Crowding crowding : {Crowding::avoid, Crowding::block}) {
        Play play{Sketch(rows)};
        std::vector<ActorId> actors;
        for (int y = 0; y < 12; y += 2)
            std::ranges::copy(head_on(play, {0, y}, {20, 11 - y}, {.crowding = crowding}), std::back_inserter(actors));
        const int overlapping = overlapping_ticks(play, actors);
        CHECK(play.count(EventType::arrived) == 12);
        if (crowding == Crowding::block) CHECK(overlapping == 0);
    }
}

TEST_CASE("walkers get through a throng that stands still, with no dithering between lanes") {
    Dice dice(8);
    Play play(Sketch(field(24, 24)));
    for (int i = 0; i < 250; ++i) play.spawn({dice.between(2, 21), dice.between(0, 23)});
    for (int y = 0; y < 24; ++y) play.spawn({0, y}, {.order = WalkTo{at(23, dice.between(0, 23))}});
    play.run(1200);
    CHECK(play.count(EventType::arrived) == 24);
}

TEST_CASE("route requests share a budget of work each tick, first come first served") {
    Play play(Sketch(field(100, 20)), {.route_cells_per_tick = 300});
    for (int y = 0; y < 20; ++y) play.spawn({0, y}, {.order = WalkTo{at(99, y)}});
    const std::vector<ActorId> actors = play.world.actors();
    play.run(1);
    const auto walking = [&](ActorId id) { return !play.actor(id).route.empty(); };
    CHECK(std::ranges::count_if(actors, walking) == 2);
    CHECK(std::ranges::is_partitioned(actors, walking));
    play.run(9);
    CHECK(std::ranges::all_of(actors, walking));
}

TEST_CASE("of those who ask in one tick the farthest goes first, but not before one who asked earlier") {
    Play play(Sketch(field(100, 4)), {.route_cells_per_tick = 1});
    const auto send = [&](int row, int goal) {
        return play.spawn({0, row}, {.speed = 0, .order = WalkTo{at(goal, row)}});
    };
    const ActorId near = send(0, 10);
    const ActorId far = send(1, 50);
    play.run(1);
    const ActorId latest = send(2, 99);
    std::vector<ActorId> set_off;
    for (int tick = 0; tick < 500; ++tick, play.run(1)) {
        for (const ActorId id : play.world.actors()) {
            if (!play.actor(id).route.empty() && !std::ranges::contains(set_off, id)) set_off.push_back(id);
        }
    }
    CHECK(set_off == std::vector{far, near, latest});
}

TEST_CASE("many actors with one goal read cheapest routes from one field, and set off sooner for it") {
    Dice dice(3);
    Rows rows = field(40, 40);
    for (std::string& row : rows) std::ranges::generate(row, [&] { return "#.....25"[dice.between(0, 7)]; });
    rows[20][20] = rows[21][21] = '.';
    const auto ticks_to_set_off = [&](bool one_goal, bool edit) {
        Play play(Sketch(rows), {.route_cells_per_tick = 50});
        const auto goal = [&](int i) { return one_goal ? Target(at(20, 20)) : Target({}, {{20, 20}, {i % 40, 0}}); };
        for (int i = 0; i < 120; ++i) play.spawn({i % 40, 39 - i / 40}, {.speed = 0, .order = WalkTo{goal(i)}});
        const std::vector<ActorId> actors = play.world.actors();
        while (std::ranges::any_of(actors, [&](ActorId id) { return play.actor(id).route.empty(); })) {
            if (edit) must(play.world.set_cost(at(21, 21), 1 + play.world.tick() % 2));
            play.run(1);
            REQUIRE(play.world.tick() < 1000);
        }
        for (const ActorId id : edit || !one_goal ? std::vector<ActorId>{} : actors) {
            const Journey alone =
                must(play.world.navigator().find(play.actor(id).place(), at(20, 20), {}, {.nearest = true}));
            CHECK(play.actor(id).route.journey.cost == doctest::Approx(alone.cost).epsilon(1e-4));
        }
        return play.world.tick();
    };
    CHECK(2 * ticks_to_set_off(true, false) < ticks_to_set_off(false, false));
    CHECK(ticks_to_set_off(true, true) > ticks_to_set_off(true, false));
}

TEST_CASE("a shared field leads through warps, to another map or by a short cut") {
    const Sketch hall = Sketch(field(40, 12))
                            .objects({warp({1, 1}, "hall.tmx", {37, 9}), warp({30, 0}, "attic.tmx", {0, 0}, "north"),
                                      warp({20, 5}, "gone.tmx", {0, 0})})
                            .named("hall.tmx");
    for (const Place goal : {at(39, 11), at(5, 2, 1)}) {
        Play play(hall, {.route_cells_per_tick = 300}, {Sketch(field(6, 3)).named("attic.tmx")});
        std::map<ActorId, double> costs;
        for (int i = 0; i < 120; ++i) {
            const Cell start{i % 40, 2 + i / 40};
            costs[play.spawn(start, {.crowding = Crowding::ignore, .order = WalkTo{goal}})] =
                must(play.world.navigator().find({{}, start}, goal)).cost;
        }
        // Alone, each would take a third of a tick's work or more.
        play.run(15);
        for (const auto& [id, cost] : costs)
            CHECK(play.actor(id).route.journey.cost == doctest::Approx(cost).epsilon(1e-4));
        for (const auto& [id, cost] : costs) {
            play.finish(id);
            CHECK(play.actor(id).place() == goal);
        }
        CHECK(play.count(EventType::warp_failed) == 0);
    }
}

TEST_CASE("wanderers stay near home, and the same seed gives the same world whatever else is asked of it") {
    const auto hash_after = [](std::uint64_t seed, bool meddle) {
        Play play(Sketch(field(80, 80)), {.seed = seed});
        for (int i = 0; i < 30; ++i) play.spawn({20 + i, 40}, {.order = Wander{{20 + i, 40}, 3}});
        for (int tick = 0; tick < 400; ++tick) {
            if (meddle) must(play.world.navigator().find(at(0, 0), at(tick % 80, 79)));
            if (meddle) play.world.navigator().prepare();
            play.run(1);
        }
        for (const ActorId id : play.world.actors()) CHECK(std::abs(play.actor(id).cell.y - 40) <= 4);
        return state_hash(play.world);
    };
    CHECK(hash_after(1, false) == hash_after(1, true));
    CHECK(hash_after(1, false) != hash_after(2, false));
}

}  // namespace tw::test
