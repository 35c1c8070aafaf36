#include <fstream>

#include "game_folder.hpp"
#include "town.hpp"

namespace tw::test {

TEST_CASE("a save keeps the program's data, of every type, and the ids that it holds") {
    World world = town();
    const ActorId gone = must(world.spawn(world.hero_def()));
    must(world.remove(gone));
    const ActorId hero = must(world.spawn(world.hero_def()));
    Properties bag = props({{"gold", -5}, {"weight", 0.1}, {"name", "Zoë\n\"x\""}, {"cursed", true}});
    bag.set("picture", std::filesystem::path("art/bag.png"));
    bag.set("owner", ObjectRef{3});
    bag.set("list", PropertyList{value_of(1), {Color{9, 8, 7, 6}}});
    must(world.set_property(hero, "bag", {bag, "Bag"}));
    must(world.set_property("bag", {bag}));

    World loaded = town();
    must(restore_from_bytes(loaded, must(save_to_bytes(world))));
    CHECK(loaded.actor(hero)->properties == world.actor(hero)->properties);
    CHECK(loaded.properties() == world.properties());
    CHECK(loaded.actor(gone) == nullptr);
    CHECK(must(loaded.spawn(loaded.hero_def())) == must(world.spawn(world.hero_def())));
}

TEST_CASE("restoring takes back what happened after the save, even while its events are read") {
    World world = town();
    Meddler meddler(4);
    live(world, meddler, 50);
    const std::string save = must(save_to_bytes(world));
    const std::uint64_t hash = state_hash(world);
    live(world, meddler, 300);
    must(world.spawn({.at = world.spot(at(0, 6))}));
    for (const Event& event : world.step()) {
        must(restore_from_bytes(world, save));
        CHECK(std::string(to_string(event.type)) != "");
    }
    CHECK(state_hash(world) == hash);
}

TEST_CASE("a save that is cut short, changed, newer or something else is refused with the cause, and changes nothing") {
    World world = town();
    const std::string save = must(save_to_bytes(world));
    world.step();
    const std::uint64_t hash = state_hash(world);
    for (std::size_t size = 0; size < save.size(); ++size)
        REQUIRE(refusal(restore_from_bytes(world, save.substr(0, size))) == "this save is cut short");
    for (std::size_t index = 0; index < save.size(); ++index) {
        std::string changed = save;
        changed[index] ^= 1;
        REQUIRE_FALSE(restore_from_bytes(world, changed));
    }
    CHECK(mentions(refusal(restore_from_bytes(world, replaced(save, "Tilewalk save\n\1", "Tilewalk save\n\2"))),
                   "newer"));
    CHECK(mentions(refusal(restore_from_bytes(world, replaced(save, "street", "Street"))), "checksum"));
    CHECK(mentions(refusal(restore_from_bytes(world, replaced(save, "\n", "\r\n"))), "line ends"));
    CHECK(mentions(refusal(restore_from_bytes(world, "<map/>")), "not a Tilewalk save"));
    CHECK(mentions(refusal(restore_from_bytes(world, must(save_to_bytes(Play(room("hut.tmx")).world)))),
                   "begins on hut.tmx, not on street.tmx"));
    CHECK(state_hash(world) == hash);
}

TEST_CASE("what could not be loaded again is not saved") {
    World world = town();
    PropertyValue nest;
    for (int depth = 0; depth < 200; ++depth) nest = {PropertyList{nest}};
    must(world.set_property("nest", nest));
    CHECK(mentions(refusal(save_to_bytes(world)), "nested"));

    WorldOptions options;
    std::string message;
    options.factory.add("key", [&](World& making, const Blueprint&) { message = refusal(save_to_bytes(making)); });
    (void)town({}, options);
    CHECK(mentions(message, "factory"));
}

TEST_CASE("tiles of an infinite map come back, and so does the lack of them") {
    Sketch sketch(field(2, 2));
    sketch.draft().infinite = true;
    TileLayer ground;
    ground.set({0, 0}, TileRef('.'));
    sketch.draft().layers.front().content = ground;
    Play play(sketch);
    must(play.world.set_tile(at(-40, 0), "ground", TileRef('.')));
    must(play.world.set_tile(at(90, 0), "ground", TileRef('.')));
    must(play.world.set_cost(at(90, 0), 2));
    must(play.world.set_tile(at(90, 0), "ground", {}));
    Play loaded(sketch);
    CHECK(must(restore_from_bytes(loaded.world, must(save_to_bytes(play.world)))).misfits.empty());
    CHECK(loaded.world.level().landscape().bounds() == play.world.level().landscape().bounds());
    CHECK(state_hash(loaded.world) == state_hash(play.world));
}

TEST_CASE("a save loads after the game's folder has moved, and finds its game") {
    GameFolder game;
    Play play(game.open());
    const ActorId hero = play.spawn({0, 0});
    play.walk(hero, {must(play.world.load_map(game.folder.path() / "game/maps/shed.tmx")), {3, 3}});
    must(save_to_file(play.world, game.folder.path() / "game/slot.save"));
    std::filesystem::rename(game.folder.path() / "game", game.folder.path() / "moved");

    const std::filesystem::path file = game.folder.path() / "moved/slot.save";
    World loaded = must(World::load(must(origin_of(file)).map));
    CHECK(must(restore_from_file(loaded, file)).changed_maps.empty());
    CHECK(state_hash(loaded) == state_hash(play.world));
    CHECK(loaded.level(loaded.actor(hero)->at.map).map().file == game.folder.path() / "moved/maps/shed.tmx");
    CHECK(mentions(refusal(restore_from_file(loaded, game.folder.path() / "none.save")), "none.save"));
    CHECK(mentions(refusal(save_to_file(loaded, game.folder.path() / "none/slot.save")), "cannot write"));
}

TEST_CASE("a save of each released format loads whole") {
    World world = town();
    const Restored restored = must(restore_from_file(world, STORED_FILES "/version-1.save"));
    CHECK(restored.changed_maps.empty());
    CHECK(restored.misfits.empty());
    CHECK(world.tick() == 720);
    CHECK(world.actors().size() == 62);
    CHECK(world.placeables().size() == 17);
    CHECK(world.has_started(MapId{2}));
    CHECK(world.properties().contains("weather"));
    const Bytes stored = must(disk_files()->read(STORED_FILES "/version-1.save"));
    CHECK(must(save_to_bytes(world)) == stored.text());
}

}  // namespace tw::test
