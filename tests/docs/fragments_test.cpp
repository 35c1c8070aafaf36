// The manual's fragments of C++, as they stand there, each with what it needs around it.
#include <print>

#include <tilewalk/check/check.hpp>
#include <tilewalk/path/grid.hpp>
#include <tilewalk/path/ground_map.hpp>
#include <tilewalk/save/save.hpp>
#include <tilewalk/save/state_hash.hpp>
#include <tilewalk/tiled/load.hpp>
#include <tilewalk/view/overlays.hpp>
#include <tilewalk/view/view.hpp>

#include "support/check.hpp"

using tw::test::must;

TEST_CASE("world.md and saves.md") {
    auto world = tw::World::load("demo/island.tmx");
    const tw::ActorId hero = *world->spawn_hero();
    world->walk_to(hero, "cave:key");
    while (!world->actor(hero)->idle()) {
        for (const tw::Event& event : world->step()) {
            if (event.actor == hero) std::println("{} at {}", event.type, world->actor(hero)->cell);
        }
    }
    CHECK(world->level(world->actor(hero)->at.map).map().file == "demo/cave.tmx");

    const tw::Result<> saved = tw::save_to_file(*world, "slot.save");

    auto later = tw::World::load("demo/island.tmx");
    const auto restored = tw::restore_from_file(*later, "slot.save");
    REQUIRE((saved && restored));
    CHECK(state_hash(*later) == state_hash(*world));
}

TEST_CASE("world.md: the factory") {
    tw::WorldOptions options;
    options.factory.add("key", [](tw::World& world, tw::Blueprint key) {
        key.placeable.trigger = true;
        world.place(key.placeable);
    });
    const tw::World cave = must(tw::World::load("demo/cave.tmx", options));
    CHECK(cave.placeable(cave.find_placeable("key"))->trigger);
}

TEST_CASE("view.md") {
    auto world = tw::World::load("demo/island.tmx");
    const tw::ActorId hero = *world->spawn_hero();

    tw::View view({.size = {1280, 720}, .zoom = 3});
    view.camera().follow(hero, {.lag = 0.2, .look_ahead = 0.4});
    const tw::DrawList& list = view.frame(*world);
    const std::size_t plain_quads = list.quads.size();
    CHECK(plain_quads > 0);

    tw::View minimap({.size = {224, 160}, .corner = {1040, 16}});
    minimap.camera().zoom_to_fit();
    CHECK(minimap.frame(*world).corner == tw::Pixel{1040, 16});

    tw::Overlays overlays;
    overlays.show(tw::Overlay::costs, true);
    view.add_layer(2, [&](const tw::Drawing& drawing) { overlays.draw(drawing, hero); });
    view.fade_layer("Roof", 0.3);
    view.hook_kind("ghost", [](const tw::Drawing& drawing, const tw::Sighting& ghost) {
        tw::Figure figure = ghost.figure;
        figure.brush.tint.a = 128;
        drawing.canvas.draw(figure);
    });
    CHECK(view.frame(*world).quads.size() > plain_quads);
}

TEST_CASE("maps.md") {
    const tw::Result<tw::Map> map = tw::load_map("demo/island.tmx");
    if (!map) std::println("{}", map.error());
    REQUIRE(map);
    const tw::Object& object = *map->find_object("Signpost");

    const int health = object.properties.get("health", 100);
    const std::optional<tw::Color> ink = object.properties.get<tw::Color>("ink");
    CHECK(health == 100);
    CHECK_FALSE(ink);
}

TEST_CASE("maps.md: file sources") {
    const std::string cave_text = R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                                     <tileset firstgid="1" source="../tiles/rock.tsx"/></map>)";
    const std::string rock_text = R"(<tileset name="rock" tilewidth="8" tileheight="8"/>)";

    const auto files = std::make_shared<tw::MemoryFiles>();
    files->add("maps/cave.tmx", cave_text);
    files->add("tiles/rock.tsx", rock_text);
    const tw::Result<tw::Map> map = tw::load_map("maps/cave.tmx", {.files = files});
    REQUIRE(map);
    CHECK(map->tilesets.at(0).tileset->name == "rock");
}

TEST_CASE("routes.md") {
    auto grid = tw::Grid::create({.bounds = {0, 0, 512, 512}});
    grid->set_cost({7, 3}, tw::Cost::blocked());
    grid->set_cost({8, 3}, tw::Cost(2.5));
    grid->prepare();
    const auto route = grid->find_route({0, 0}, {500, 400});
    CHECK(route->found());
}

TEST_CASE("routes.md: movers") {
    std::vector<tw::GroundKind> kinds(std::size_t{256} * 256, 1);
    kinds[1] = 2;

    auto ground = tw::GroundMap::create({0, 0, 256, 256});
    ground->set_kinds({0, 0, 256, 256}, kinds);
    const tw::Cost no = tw::Cost::blocked();
    tw::Grid* swimmer = *ground->add_mover({.costs = {no, tw::Cost(3), tw::Cost(1)}});
    tw::Grid* giant = *ground->add_mover({.costs = {no, tw::Cost(1), no}, .body = 3});
    CHECK(swimmer->cost({1, 0}) == tw::Cost(1));
    CHECK(giant->cost({0, 0}) == no);
}

TEST_CASE("checking.md") {
    const tw::Result<tw::CheckReport> report = tw::check_game({"demo"});
    for (const tw::Fault& fault : report->faults) std::println("{}", fault.message);
    CHECK(report->faults.empty());
}
