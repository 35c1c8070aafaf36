#include <tilewalk/save/file_watch.hpp>
#include <tilewalk/save/state_hash.hpp>

#include "game_folder.hpp"

namespace tw::test {
namespace {

struct Session : GameFolder {
    Play play{open()};
    World& world = play.world;
    ActorId cat = world.actors().front();
    ActorId hero = play.spawn({0, 0});
    PlaceableId gate = world.find_placeable("gate");

    /// What no longer fits after the yard is saved so.
    std::string edit(const Rows& rows, const std::string& objects) {
        const std::string save = must(save_to_bytes(world));
        write_yard(rows, objects);
        world = open();
        const Restored restored = must(restore_from_bytes(world, save));
        CHECK(restored.changed_maps.size() == 1);
        std::string report;
        for (const Error& misfit : restored.misfits) report += misfit.cause + ";";
        return report;
    }
    [[nodiscard]] bool solid(Cell cell) const {
        const Landscape& landscape = world.level().landscape();
        return !landscape.fits(landscape.body_of({}), landscape.cells().centre(cell));
    }
};

}  // namespace

TEST_CASE_FIXTURE(Session, "a door that the designer moves and renames keeps its id, its state and the game's data") {
    must(world.set_state(gate, "open"));
    must(world.set_property(gate, "knocks", value_of(3)));
    std::string objects = replaced(yard_objects, R"("gate" gid="10" x="48")", R"("arch" gid="10" x="80")");
    objects =
        replaced(replaced(objects, "old", "new"), "<objectgroup>", R"(<objectgroup><object id="9" x="1" y="1"/>)");
    CHECK(edit(field(8, 4), objects) == "");
    const Placeable& door = *world.placeable(gate);
    CHECK(door.object.name == "arch");
    CHECK(door.state_name() == "open");
    CHECK(door.object.properties.get("knocks", 0) == 3);
    CHECK(door.object.properties.get("note", "") == "new");
    CHECK_FALSE(solid({5, 0}));
    must(world.set_state(gate, "closed"));
    CHECK(solid({5, 0}));
    CHECK_FALSE(solid({3, 0}));
}

TEST_CASE_FIXTURE(Session,
                  "new objects appear, removed ones go and are reported, and those the game removed stay away") {
    must(world.remove(world.find_placeable("in")));
    CHECK(edit(field(8, 4), replaced(replaced(yard_objects, R"(id="2")", R"(id="7")"), R"(gid="12")", "")) ==
          "door \"gate\" (object 2) has been removed, or made into something else;"
          "the character \"Tom\" has been removed, or made into something else;");
    CHECK(world.placeable(gate) == nullptr);
    CHECK(world.actor(cat) == nullptr);
    CHECK(world.placeable(world.find_placeable("gate"))->object.id == 7);
    CHECK_FALSE(world.find_placeable("in"));
    CHECK(world.level().warp_at({6, 2}, {}) == nullptr);
}

TEST_CASE_FIXTURE(Session, "a character follows the designer's changes, and keeps the game's") {
    must(world.set_property(cat, "fed", value_of(true)));
    CHECK(edit(field(8, 4), replaced(replaced(yard_objects, R"(x="16" y="48")", R"(x="64" y="48")"), "mew", "purr")) ==
          "");
    CHECK(play.actor(cat).cell.x == 4);
    CHECK(play.actor(cat).properties == props({{"fed", true}, {"says", "purr"}, {"state", "stand_south"}}));
}

TEST_CASE_FIXTURE(Session, "an actor is moved out of a new wall, and a walker goes round one") {
    const ActorId walker = play.spawn({0, 3}, {.order = WalkTo{at(7, 3)}});
    play.run(5);
    CHECK(edit({"#.......", "........", "........", "....#..."}, yard_objects) ==
          "actor \"\" was inside something solid, and has been moved to 1,0;");
    while (!play.actor(walker).idle()) {
        play.run(1);
        REQUIRE(play.actor(walker).cell != Cell{4, 3});
    }
    CHECK(play.actor(walker).cell == Cell{7, 3});
}

TEST_CASE_FIXTURE(Session, "edited tiles outlast a change of gids, and edits beyond a smaller map are reported") {
    must(world.set_tile(at(1, 1), "Collision", TileRef(11)));
    must(world.set_solid(at(7, 0), true));
    must(world.teleport(hero, world.spot(at(7, 3))));
    const std::string objects =
        replaced(replaced(replaced(yard_objects, "\"10\"", "\"20\""), "\"10\"", "\"20\""), "\"12\"", "\"22\"");
    CHECK(edit(field(7, 4), objects) ==
          "an edit is lost: cell 7,0 is outside the map;"
          "actor \"\" was inside something solid, and has been moved to 6,3;");
    CHECK(world.level().map().layers.front().tiles()->at({1, 1}) == TileRef(21));
    CHECK(world.placeable(gate)->object.tile == TileRef(20));
}

TEST_CASE_FIXTURE(Session, "a save outlasts the loss of a visited map, and a reload refuses it") {
    must(world.teleport(hero, world.spot({must(world.load_map(folder.path() / "game/maps/shed.tmx")), {2, 2}})));
    const std::string save = must(save_to_bytes(world));
    folder.write("game/maps/shed.tmx", "<map");
    CHECK(mentions(refusal(restore_from_bytes(world, save)), "shed.tmx"));
    std::filesystem::remove(folder.path() / "game/maps/shed.tmx");
    CHECK(mentions(refusal(reload(world)), "shed.tmx"));
    CHECK(mentions(must(restore_from_bytes(world, save)).misfits.back().cause, "is gone, so it is at the start"));
    CHECK(play.actor(hero).at == world.start());
}

TEST_CASE_FIXTURE(Session, "a watch notices saved files, and a reload takes them unless one is broken") {
    FileWatch watch(world);
    CHECK(watch.changes(world).empty());
    const std::uint64_t hash = state_hash(world);
    folder.write("game/things.tsx", "<tileset name=");
    CHECK(watch.changes(world).sources.size() == 1);
    CHECK(watch.changes(world).empty());
    CHECK(mentions(refusal(reload(world)), "things.tsx"));
    CHECK(state_hash(world) == hash);

    folder.write("game/things.tsx", things_tileset);
    CHECK_FALSE(watch.changes(world).empty());
    CHECK(must(reload(world)).changed_maps.empty());
    CHECK(state_hash(world) == hash);

    CHECK(solid({3, 0}));
    folder.write("game/tilewalk.json", R"({"solid": {"tile_shapes": false}})");
    CHECK_FALSE(watch.changes(world).empty());
    must(reload(world));
    CHECK_FALSE(solid({3, 0}));
}

TEST_CASE_FIXTURE(Session, "the hero follows new rules on a reload, and not on a load") {
    const ActorId own = must(world.spawn(world.hero_def()));
    const std::string save = must(save_to_bytes(world));
    folder.write("game/tilewalk.json", R"({"hero": {"directions": 4}})");
    must(reload(world));
    CHECK(world.mover_of(own)->directions == 4);
    CHECK(world.mover_of(cat)->directions == 8);
    must(restore_from_bytes(world, save));
    CHECK(world.mover_of(own)->directions == 8);
}

}  // namespace tw::test
