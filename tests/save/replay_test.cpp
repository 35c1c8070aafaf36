#include <tilewalk/save/replay.hpp>

#include "game_folder.hpp"
#include "town.hpp"

namespace tw::test {
namespace {

std::optional<Divergence> play_out(World& world, std::string_view recording) {
    Replay replay = must(Replay::from_bytes(world, recording));
    while (!replay.finished()) replay.advance(0.1);
    return replay.divergence();
}

}  // namespace

TEST_CASE("a replay gives the recorded state at every tick, with none of the program's factory") {
    World world = town();
    const Recorder recorder(world);
    Meddler meddler(9);
    std::vector<std::uint64_t> hashes;
    std::string save;
    for (int tick = 0; tick < 500; ++tick) {
        if (tick == 20) save = must(save_to_bytes(world));
        if (tick == 40) must(restore_from_bytes(world, save));
        meddler.meddle(world);
        hashes.push_back(state_hash(world));
        world.step();
    }
    must(world.set_property("last", value_of(true)));
    REQUIRE(world.has_started(MapId{1}));

    World again = town({}, {});
    Replay replay = must(Replay::from_bytes(again, must(recorder.to_bytes())));
    for (const std::uint64_t hash : hashes) {
        REQUIRE(state_hash(again) == hash);
        REQUIRE(replay.step().ticks == 1);
    }
    CHECK(replay.finished());
    CHECK_FALSE(replay.divergence());
    CHECK(replay.step().ticks == 0);
    CHECK(state_hash(again) == state_hash(world));
}

TEST_CASE("a replay that diverges names the first tick") {
    World world = town();
    const Recorder recorder(world);
    for (int tick = 0; tick < 30; ++tick) world.step();
    World again = town();
    Replay replay = must(Replay::from_bytes(again, must(recorder.to_bytes())));
    while (!replay.finished()) {
        if (again.tick() == 12) must(again.set_property("stray", value_of(1)));
        replay.step();
    }
    CHECK(replay.divergence()->tick == 13);
    CHECK(mentions(refusal(Replay::from_bytes(again, must(save_to_bytes(world)))), "this is a save, not a replay"));
}

TEST_CASE("a replay names a map that has changed and the tick that first needed it, and ignores how it was saved") {
    GameFolder game;
    Play play(game.open());
    const Recorder recorder(play.world);
    const ActorId hero = play.spawn({4, 2}, {.order = Steer{{1, 0}}});
    while (play.actor(hero).at.map == MapId{}) play.run(1);
    const std::int64_t warped_at = play.world.tick();
    play.run(10);
    const std::string recording = must(recorder.to_bytes());

    game.folder.write("game/maps/shed.tmx", replaced(tmx(field(4, 4)), "\n", "\r\n  "));
    World world = game.open();
    CHECK_FALSE(play_out(world, recording));

    game.folder.write("game/maps/shed.tmx", tmx({"....", "....", "....", "...#"}));
    const Divergence late = play_out(world, recording).value();
    CHECK(late.tick == warped_at);
    CHECK(mentions(late.cause.message(), "shed.tmx: this map has changed"));

    game.write_yard(field(8, 4), replaced(yard_objects, R"(x="48")", R"(x="49")"));
    CHECK(play_out(world, recording).value().tick == 0);
}

}  // namespace tw::test
