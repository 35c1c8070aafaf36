#include "support/dice.hpp"
#include "support/play.hpp"

namespace tw::test {
namespace {

constexpr int side = 14;
constexpr int seeds = 300;

Projection random_projection(Dice& dice) {
    Projection projection{.orientation = static_cast<Orientation>(dice.between(0, 4)),
                          .tile_size = {2 * dice.between(8, 16), 2 * dice.between(8, 12)},
                          .stagger_axis = dice.chance(50) ? StaggerAxis::x : StaggerAxis::y,
                          .stagger_index = dice.chance(50) ? StaggerIndex::odd : StaggerIndex::even};
    if (projection.orientation == Orientation::hexagonal) projection.hex_side = 2 * dice.between(2, 5);
    if (projection.orientation == Orientation::oblique) projection.skew_x = dice.between(-6, 6);
    return projection;
}

Object random_solid(Dice& dice) {
    constexpr std::array shapes{ObjectShape::rectangle, ObjectShape::ellipse, ObjectShape::capsule,
                                ObjectShape::polygon, ObjectShape::polyline};
    const auto any = [&](int low, int high) { return dice.between(low * 7, high * 7) / 7.0; };
    Object object = rectangle("collision", {any(0, 250), any(0, 200), any(1, 30), any(1, 30)});
    object.shape = shapes[dice.between(0, 4)];
    object.rotation = dice.chance(50) ? any(0, 360) : 0;
    for (int i = dice.between(3, 5); i > 0; --i) object.points.push_back({any(-25, 25), any(-25, 25)});
    return object;
}

Sketch random_map(Dice& dice) {
    Rows rows = field(side, side);
    for (std::string& row : rows)
        std::ranges::generate(
            row, [&] { return dice.chance(6) ? "#t"[dice.between(0, 1)] : ".....37"[dice.between(0, 6)]; });
    std::vector<Object> solids(dice.between(0, 5));
    std::ranges::generate(solids, [&] { return random_solid(dice); });
    return Sketch(rows, random_projection(dice))
        .tile('t', {}, {outline(ObjectShape::polygon, {{0, 0}, {13, 2}, {1, 9}})})
        .objects(solids);
}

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
