#include "support/dice.hpp"
#include "support/play.hpp"
#include "support/random_maps.hpp"

namespace tw::test {
namespace {

constexpr int side = random_map_side;
constexpr int seeds = 300;

ActorDef random_actor(Dice& dice) {
    ActorDef def{.mover = {.directions = dice.chance(50) ? 4 : 8},
                 .speed = dice.chance(20) ? 4000 : dice.between(120, 400)};
    if (dice.chance(70)) def.mover.body = {dice.between(4, 130) / 4.0, dice.between(4, 100) / 4.0};
    return def;
}

}  // namespace

TEST_CASE("on random maps, shapes and bodies, every route is walked to its end and no body overlaps a solid") {
    int walked = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Play play(random_map(dice));
        const auto any_cell = [&] { return Cell{dice.between(0, side - 1), dice.between(0, side - 1)}; };
        const std::vector actors{play.spawn(any_cell(), random_actor(dice)),
                                 play.spawn(any_cell(), random_actor(dice))};
        const Landscape& landscape = play.world.level().landscape();
        const auto run_one_tick = [&] {
            play.run(1);
            for (const ActorId id : actors)
                REQUIRE(landscape.fits(landscape.body_of(*play.world.mover_of(id)), play.actor(id).at.position));
        };
        for (int round = 0; round < 6; ++round) {
            CAPTURE(round);
            const ActorId id = actors[round % 2];
            must(play.world.steer(id, {dice.between(-2, 2) * 1.0, dice.between(-2, 2) * 1.0}));
            for (int tick = dice.between(0, 12); tick > 0; --tick) run_one_tick();

            const Place goal{{}, any_cell()};
            must(play.world.walk_to(id, goal));
            play.events.clear();
            while (!play.actor(id).idle()) {
                run_one_tick();
                REQUIRE(play.world.tick() < 20'000);
            }
            REQUIRE(play.count(EventType::blocked) == 0);
            if (play.count(EventType::arrived) == 0) continue;
            REQUIRE(play.actor(id).at == play.world.spot(goal, *play.world.mover_of(id)));
            ++walked;
        }
    }
    CHECK(walked > 2 * seeds);
}

TEST_CASE("an actor that is steered into any nook of a hexagonal map finds its way back") {
    Dice dice(12);
    for (int round = 0; round < 25; ++round) {
        Rows rows = field(9, 9);
        for (std::string& row : rows) std::ranges::generate(row, [&] { return dice.chance(35) ? '#' : '.'; });
        rows[4][4] = '.';
        Play play(Sketch(rows, {.orientation = Orientation::hexagonal, .hex_side = 8}));
        const ActorId hero = play.spawn({4, 4});
        for (int push = 0; push < 4; ++push) {
            must(play.world.steer(hero, offset_of(static_cast<Direction>(dice.between(0, 7)))));
            play.run(dice.between(5, 40));
        }
        play.walk(hero, at(4, 4));
        CAPTURE(round);
        CHECK(play.story() == "arrived");
    }
}

}  // namespace tw::test
