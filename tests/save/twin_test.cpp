#include "town.hpp"

namespace tw::test {
namespace {

/// What a program can see of a world, found without the list of fields that saves and hashes share.
std::string outward_state(const World& world, const Elapsed& elapsed) {
    std::string text;
    for (const ActorId id : world.actors()) {
        const Actor& actor = *world.actor(id);
        text += std::format("{}:{},{} {} {};", id.index, actor.at.position.x, actor.at.position.y,
                            static_cast<int>(actor.facing), actor.route.next);
    }
    for (const PlaceableId id : world.placeables()) text += world.placeable(id)->state_name();
    for (const Event& event : elapsed) text += std::format("{} {};", to_string(event.type), event.actor.index);
    return text;
}

void ask_questions(World& world, Dice& dice) {
    const Mover mover{.directions = dice.between(0, 1) == 0 ? 4 : 8};
    must(world.navigator().find(at(dice.between(0, 47), 3), at(3, 3, dice.between(0, 2)), mover));
    world.navigator().prepare(dice.between(1, 500));
}

}  // namespace

TEST_CASE("a twin that is restored into a fresh world at random ticks, and is asked questions, stays equal") {
    for (const std::uint32_t seed : {1, 2, 3}) {
        CAPTURE(seed);
        const Projection projection = seed == 1 ? hexagons : seed == 3 ? diamonds : Projection{};
        World world = town(projection);
        World twin = town(projection);
        Meddler meddler(seed);
        Meddler twins_meddler(seed);
        Dice dice(seed);
        while (world.tick() < 500) {
            CAPTURE(world.tick());
            meddler.meddle(world);
            twins_meddler.meddle(twin);
            if (dice.chance(5)) {
                const std::string save = must(save_to_bytes(twin));
                twin = town(projection);
                const Restored restored = must(restore_from_bytes(twin, save));
                REQUIRE(restored.changed_maps.empty());
                REQUIRE(restored.misfits.empty());
                REQUIRE(must(save_to_bytes(twin)) == save);
            }
            if (dice.chance(5)) ask_questions(twin, dice);
            REQUIRE(outward_state(world, world.step()) == outward_state(twin, twin.step()));
            REQUIRE(state_hash(world) == state_hash(twin));
        }
    }
}

TEST_CASE("the state hash notices each sort of change, and not one that was undone") {
    World world = town();
    const ActorId hero = must(world.spawn(world.hero_def()));
    std::set<std::uint64_t> seen{state_hash(world)};
    const auto is_new = [&](const Result<>& done) { return done && seen.insert(state_hash(world)).second; };
    CHECK(is_new(world.set_property("day", value_of(2))));
    CHECK(is_new(world.set_property(hero, "day", value_of(2))));
    CHECK(is_new(world.set_tile(at(0, 0, 2), "ground", TileRef('='))));
    CHECK_FALSE(is_new(world.set_tile(at(0, 0, 2), "ground", TileRef('.'))));
    CHECK(is_new(world.set_cost(at(0, 0, 1), 3)));
    CHECK(is_new(world.switch_warp(world.find_placeable("warp"), false)));
    CHECK(is_new(world.set_locked(world.find_placeable("door"), true)));
    CHECK(is_new(world.walk_to(hero, at(5, 5))));
}

}  // namespace tw::test
