#include "party.hpp"
#include "support/dice.hpp"

using namespace tw;
using namespace tw::test;

TEST_CASE("players see each other, and open doors for each other") {
    Party party(house());
    net::Client& ann = party.join("ann");
    net::Client& bob = party.join("bob");
    must(ann.world().use(ann.hero(), ann.world().find_placeable("door")));
    party.settle();
    CHECK(bob.world().placeable(bob.world().find_placeable("door"))->state_name() == "open");
    must(bob.world().walk_to(bob.hero(), at(14, 1)));
    party.settle();
    CHECK(party.hero_of(bob).cell == Cell{14, 1});
    CHECK(census(ann.world()) == census(party.world));
    CHECK(census(bob.world()) == census(party.world));
    CHECK(ann.world().actor(ann.local_id(bob.server_id(bob.hero())))->name == "bob");
}

TEST_CASE("players may be on different maps") {
    Party party(house());
    net::Client& ann = party.join("ann");
    net::Client& bob = party.join("bob");
    must(ann.world().walk_to(ann.hero(), at(2, 3, 1)));
    party.settle();
    CHECK(party.hero_of(ann).place() == at(2, 3, 1));
    CHECK(ann.world().actors().size() == 2);
    CHECK(census(ann.world(), MapId{1}) == census(party.world, MapId{1}));
    CHECK(census(bob.world()) == census(party.world));
    CHECK(bob.world().actors().size() == 1);

    must(ann.world().walk_to(ann.hero(), at(0, 0)));
    party.settle();
    CHECK(party.hero_of(ann).place() == at(0, 0));
    CHECK(ann.world().actors().size() == 2);
    CHECK(census(ann.world()) == census(party.world));
}

TEST_CASE("what the program changes reaches those who are there, and those who come later") {
    WorldOptions options;
    options.factory.add("start", [](World&, const Blueprint&) {});
    options.factory.add("door", [](World& world, Blueprint blueprint) {
        blueprint.placeable.trigger = blueprint.placeable.locked = true;
        must(world.place(blueprint.placeable));
    });
    Party party(house(), {}, options);
    World& world = party.world;
    net::Client& early = party.join("early");
    const PlaceableId door = world.find_placeable("door");
    const PlaceableId gone = must(world.place({.object = rectangle("gone", cell_area({3, 0}))}));
    party.run(10);
    CHECK(early.world().find_placeable("gone"));
    must(world.remove(gone));
    must(world.place({.object = {.name = "gate", .position = {112, 16}}, .kind = world.placeable(door)->kind}));
    must(world.set_property(door, "description", value_of("Oak.")));
    must(world.set_property(door, "_code", value_of("1234")));
    must(world.set_tile(at(5, 0), "ground", TileRef('#')));
    must(world.set_solid(at(10, 0), false));
    must(world.set_cost(at(6, 1), 7));
    must(world.switch_warp(world.find_placeable("to cellar"), false));
    must(world.set_property("weather", value_of("rain")));
    must(world.set_property(world.find_actor("early"), "coins", {std::int64_t{3}}));
    party.join("late");
    party.settle();

    for (net::Client& client : party.clients) {
        const World& copy = client.world();
        CHECK(census(copy) == census(world));
        CHECK(copy.placeable(copy.find_placeable("door"))->object.properties.get("description", "") == "Oak.");
        CHECK(!copy.placeable(copy.find_placeable("door"))->object.properties.contains("_code"));
        CHECK(copy.level().landscape().at({5, 0}).solid);
        CHECK(!copy.level().landscape().at({10, 0}).solid);
        CHECK(copy.level().landscape().at({6, 1}).cost == 7 * 256);
        CHECK(copy.level().warp_at({4, 4}, {}) == nullptr);
        CHECK(copy.properties() == props({{"weather", "rain"}}));
        CHECK(copy.actor(copy.find_actor("early"))->properties == props({{"coins", 3}}));
    }
    must(early.world().use(early.hero(), early.world().find_placeable("gate")));
    party.settle();
    CHECK(world.placeable(world.find_placeable("gate"))->state_name() == "open");
}

TEST_CASE("a client hears only of what changes, and only near it") {
    Party party(plain(200, 8), {.sight = 16});
    const auto wanderer = [&](Cell home) {
        return must(
            party.world.spawn({.at = party.world.spot({{}, home}), .order = Patrol{{home, home + Cell{3, 0}}}}));
    };
    const ActorId far = wanderer({150, 3});
    must(party.world.place({.object = rectangle("far thing", cell_area({150, 0}))}));
    must(party.world.spawn({.at = party.world.spot(at(5, 5))}));
    net::Client& client = party.join();
    Bot& bot = party.add_bot();
    party.run(20);
    bot.update.reset();
    party.run(200);
    CHECK(!bot.update);
    CHECK(client.world().actors().size() == 3);
    CHECK(!client.world().find_placeable("far thing"));

    must(client.world().walk_to(client.hero(), at(145, 2)));
    party.settle();
    CHECK(party.hero_of(client).cell == Cell{145, 2});
    CHECK(client.local_id(far));
    CHECK(client.world().actors().size() == 2);
    CHECK(client.world().find_placeable("far thing"));
}

TEST_CASE("others move smoothly, and close to where they were") {
    Party party(plain(30, 20));
    const ActorId guard =
        must(party.world.spawn({.at = party.world.spot(at(5, 5)), .order = Patrol{{{20, 5}, {25, 15}, {5, 5}}}}));
    net::Client& client = party.join();
    party.run(30);
    const Actor& copy = *client.world().actor(client.local_id(guard));
    std::deque<Position> trail;
    std::vector<std::int64_t> steps;
    std::int64_t farthest = 0;
    for (int tick = 0; tick < 600; ++tick) {
        const Position before = copy.at.position;
        party.run(1);
        steps.push_back(length(copy.at.position - before));
        CHECK((copy.at.position == before || (copy.previous_feet == before && copy.moved_at == client.world().tick())));
        trail.push_back(party.world.actor(guard)->at.position);
        if (trail.size() > 6) trail.pop_front();
        if (tick > 6) farthest = std::max(farthest, length(copy.at.position - trail.front()));
    }
    constexpr std::int64_t pace = 80 * subpixels / 60;
    CHECK(std::ranges::max(steps) < pace * 3 / 2);
    CHECK(std::ranges::count_if(steps, [](std::int64_t step) { return step < pace / 2; }) < 20);
    CHECK(farthest < 5 * subpixels);
}

TEST_CASE("a crowd too big for the budget stays within it, and all agree once it rests") {
    constexpr int budget = 4800;
    Party party(plain(48, 40), {.sight = 48, .bytes_per_second = budget});
    World& world = party.world;
    Dice dice(3);
    std::vector<ActorId> crowd;
    const auto add = [&] {
        const Cell home{dice.between(0, 47), dice.between(0, 39)};
        crowd.push_back(must(world.spawn(
            {.at = world.spot({{}, home}), .name = std::to_string(dice.between(0, 8)), .order = Wander{home, 12}})));
    };
    while (crowd.size() < 400) add();
    net::Client& client = party.join();
    Bot& bot = party.add_bot();
    std::ignore = bot.host.take_bytes_received();
    for (int round = 0; round < 60; ++round) {
        must(world.remove(crowd[round]));
        must(world.set_property(crowd[round + 100], "mood", {std::int64_t{round}}));
        add();
        party.run(5);
    }
    CHECK(bot.update->beats_behind > 0);
    const std::int64_t received = bot.host.take_bytes_received();
    CHECK(received > 4 * budget);
    CHECK(received < 5 * budget * 1.05);

    for (const ActorId id : crowd) world.stop(id);
    party.run(180);
    CHECK(census(client.world()) == census(world));
    CHECK(client.world().actor(client.local_id(crowd[130]))->properties.get("mood", 0) == 30);
}

TEST_CASE("a game's own messages go both ways, whole and in order") {
    Party party(house());
    net::Client& client = party.join("ann");
    const std::string bytes("a\0\xff", 3);
    const std::string longest(net::longest_client_message, 'x');
    must(client.send(bytes));
    must(client.send(longest));
    CHECK(mentions(refusal(client.send(longest + "x")), "up to 1000 bytes"));
    party.run(2);
    REQUIRE(party.notices.size() == 3);
    CHECK(party.notices[1].text == bytes);
    CHECK(party.notices[1].hero == client.server_id(client.hero()));
    CHECK(party.notices[2].text == longest);

    const std::vector<std::string> sent{bytes, std::string(net::longest_server_message, 'y'), ""};
    for (const std::string& message : sent) must(party.server->send_to_all(message));
    CHECK(mentions(refusal(party.server->send_to_all(sent[1] + "y")), "up to 65536 bytes"));
    CHECK(mentions(refusal(party.server->send({}, "")), "no client"));
    std::vector<std::string> heard;
    party.run_until([&] {
        heard.insert(heard.end(), client.messages().begin(), client.messages().end());
        return heard.size() >= sent.size();
    });
    CHECK(heard == sent);
}
