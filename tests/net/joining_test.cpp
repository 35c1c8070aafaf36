#include <tilewalk/save/replay.hpp>
#include <tilewalk/save/state_hash.hpp>

#include "party.hpp"

using namespace tw;
using namespace tw::test;

namespace {

std::string why_it_ended(net::Client& client) { return client.advance(0).error.value_or(Error{"it has not"}).cause; }

}  // namespace

TEST_CASE("a server with bad options, or open to others with no token, does not start") {
    Party party(house());
    const auto refused = [&](net::ServerOptions options) {
        return refusal(net::Server::open(party.world, std::move(options)));
    };
    // The port is taken, so this cannot open it to other machines even if the check is gone.
    const std::string port = party.server->address().substr(party.server->address().find(':'));
    CHECK(mentions(refused({.address = "0.0.0.0" + port}), "needs a join token"));
    CHECK(mentions(refused({.address = party.server->address()}), "it is in use"));
    CHECK(mentions(refused({.address = "127.0.0.1:65536"}), "is not HOST or HOST:PORT"));
    CHECK(mentions(refused({.address = "127.0.0.1:"}), "is not HOST or HOST:PORT"));
    CHECK(mentions(refused({.address = ":0", .sight = 0}), "sight"));
    CHECK(mentions(refused({.address = ":0", .timeout_seconds = 0}), "timeout_seconds"));
    CHECK(net::ServerOptions{}.address == "127.0.0.1");
}

TEST_CASE("a client is told why it may not join") {
    Party party(house(), {.token = "sesame", .most_clients = 1});
    CHECK(mentions(refusal(party.try_to_join({})), "token"));
    CHECK(mentions(refusal(party.try_to_join({.token = "sesam"})), "token"));
    CHECK(mentions(refusal(party.try_to_join({.name = "a\nb", .key = "k", .token = "sesame"})), "printable"));
    CHECK(mentions(refusal(party.try_to_join({.name = "ann", .token = "sesame"})), "needs a key"));
    const auto other_map = [](const Origin&) { return levels_of(plain(16, 5)); };
    CHECK(
        mentions(refusal(party.try_to_join({.token = "sesame", .open_maps = other_map})), "differs from the server's"));
    party.run(1);
    CHECK(mentions(party.notices.back().text, "maps differ"));
    CHECK(party.world.actors().empty());

    const net::Client first = must(party.try_to_join({.token = "sesame"}));
    CHECK(mentions(refusal(party.try_to_join({.token = "sesame"})), "full"));
    Bot& newer = party.bots.emplace_back(party.server->address(), net::protocol_version + 1);
    party.run_until([&] { return newer.parting; });
    CHECK(newer.parting == net::Parting::other_version);
}

TEST_CASE("a later map that differs is noticed on getting there") {
    Party party(house());
    std::vector<Sketch> edited = house();
    edited[1].layer("collision", {"", "", "#"});
    net::Client& client = party.clients.emplace_back(
        must(party.try_to_join({.open_maps = [&](const Origin&) { return levels_of(edited); }})));
    must(client.world().walk_to(client.hero(), at(4, 4)));
    party.run(120);
    CHECK(mentions(client.advance(0).error.value().message(), "cellar: this map differs"));
}

TEST_CASE("a name belongs to its key, and keeps its hero") {
    Party party(house());
    net::Client& ann = party.join("ann");
    must(ann.world().walk_to(ann.hero(), at(2, 2, 1)));
    must(party.world.set_property(party.world.find_actor("ann"), "coins", {std::int64_t{3}}));
    party.settle();
    CHECK(mentions(refusal(party.try_to_join({.name = "ann", .key = "another"})), "another key"));
    CHECK(why_it_ended(ann) == "it has not");

    SUBCASE("while the first is still connected") {
        party.join("ann");
        CHECK(mentions(why_it_ended(ann), "joined again"));
    }
    SUBCASE("after leaving") {
        party.clients.clear();
        party.run(2);
        CHECK(!party.world.find_actor("ann"));
        CHECK(mentions(refusal(party.try_to_join({.name = "ann", .key = "another"})), "another key"));
        party.join("ann");
    }
    SUBCASE("after the world is restored from a save made in play") {
        party.join();
        must(restore_from_bytes(party.world, must(save_to_bytes(party.world))));
        party.run(3);
        CHECK(mentions(why_it_ended(ann), "replaced from a save"));
        CHECK(!party.world.find_actor("guest"));
        party.join("ann");
    }
    net::Client& again = party.clients.back();
    CHECK(party.server->heroes().size() == 1);
    CHECK(again.world().actor(again.hero())->place() == at(2, 2, 1));
    CHECK(again.world().actor(again.hero())->properties.get("coins", 0) == 3);
}

TEST_CASE("a hello that was overheard is of no use on another connection") {
    Party party(house(), {.token = "sesame"});
    const net::ClientOptions ann{.name = "ann", .key = "k", .token = "sesame"};
    const auto connect = [&]() -> Bot& {
        Bot& bot = party.bots.emplace_back(party.server->address());
        bot.says_hello = false;
        party.run_until([&] { return bot.challenge; });
        return bot;
    };
    const auto outcome = [&](Bot& bot, const net::Hello& hello) {
        bot.send(hello);
        party.run_until([&] { return bot.parting || bot.welcome; });
        return bot.parting;
    };
    Bot& first = connect();
    const net::Hello overheard = net::answer(*first.challenge, ann);
    CHECK(outcome(first, overheard) == std::nullopt);
    CHECK(outcome(connect(), overheard) == net::Parting::wrong_token);

    Bot& insider = connect();
    net::Hello mixed = overheard;
    mixed.token_proof = net::answer(*insider.challenge, ann).token_proof;
    CHECK(outcome(insider, mixed) == net::Parting::name_taken);
    Bot& rude = connect();
    CHECK(outcome(rude, net::answer(*rude.challenge, {.name = "\x1b[2J", .key = "k", .token = "sesame"})) ==
          net::Parting::bad_name);
}

TEST_CASE("clients learn that they were sent away, or that the server stopped") {
    Party party(house());
    net::Client& kicked = party.join();
    net::Client& removed = party.join();
    net::Client& last = party.join();
    must(party.server->kick(party.server->heroes()[0]));
    must(party.world.remove(party.server->heroes()[0]));
    party.run(3);
    CHECK(mentions(why_it_ended(kicked), "sent the player away"));
    CHECK(mentions(why_it_ended(removed), "sent the player away"));
    party.server.reset();
    CHECK(mentions(why_it_ended(last), "has stopped"));
    CHECK(party.world.actors().empty());
}

TEST_CASE("a client hears what it was told just before it was sent away") {
    Party party(house());
    net::Client client = must(party.try_to_join({}));
    const ActorId hero = party.server->heroes()[0];
    must(party.server->send(hero, "No running in the house."));
    must(party.server->kick(hero));
    std::vector<std::string> heard;
    party.run_until([&] {
        const bool ended = client.advance(tick_seconds).error.has_value();
        heard.insert(heard.end(), client.messages().begin(), client.messages().end());
        return ended;
    });
    CHECK(heard == std::vector<std::string>{"No running in the house."});
    CHECK(mentions(why_it_ended(client), "sent the player away"));
}

TEST_CASE("the last messages of either end arrive before the news that it has gone") {
    Party party(house());
    net::Client& client = party.join();
    SUBCASE("a client's") {
        must(client.send("Goodbye."));
        party.clients.clear();
        party.run(1);
        REQUIRE(party.server->notices().size() == 2);
        CHECK(party.server->notices()[0].text == "Goodbye.");
        CHECK(party.server->notices()[1].text == "the player quit");
    }
    for (const bool kicked : {false, true}) {
        SUBCASE(kicked ? "a server's, to one that it sent away" : "a server's") {
            must(party.server->send_to_all("Back in a minute."));
            if (kicked) must(party.server->kick(party.server->heroes()[0]));
            party.server.reset();
            CHECK(mentions(why_it_ended(client), kicked ? "sent the player away" : "has stopped"));
            CHECK(std::ranges::equal(client.messages(), std::array{"Back in a minute."}));
        }
    }
}

TEST_CASE("an end that has stalled reads its acknowledgements before it takes the other for lost") {
    Party party(house());
    net::Client& client = party.join();
    const auto let_pass = [](std::uint32_t seconds) { enet_time_set(enet_time_get() + seconds * 1000); };
    must(client.send("Are you there?"));
    must(party.server->send_to_all("Are you?"));
    party.run(1);
    let_pass(15);
    party.run(3);
    CHECK(party.server->heroes().size() == 1);
    CHECK(!client.advance(0).error);

    // A server that answers nothing is still given up on.
    must(client.send("Hello?"));
    client.advance(0);
    for (int second = 0; second < 300; ++second) {
        let_pass(1);
        client.advance(0);
    }
    CHECK(mentions(why_it_ended(client), "connection was lost"));
}

TEST_CASE("a served world can be recorded like any other") {
    Party party(house());
    const Recorder recorder(party.world);
    net::Client& ann = party.join("ann");
    must(ann.world().use(ann.hero(), ann.world().find_placeable("door")));
    party.settle();

    Play twin(party.maps[0], {}, {party.maps[1]});
    Replay replay = must(Replay::from_bytes(twin.world, must(recorder.to_bytes())));
    while (!replay.finished()) replay.step();
    CHECK(!replay.divergence());
    CHECK(state_hash(twin.world) == state_hash(party.world));
}
