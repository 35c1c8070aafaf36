#include <numeric>

#include "party.hpp"

using namespace tw;
using namespace tw::test;
using net::Parting;

namespace {

/// A server with an honest client, who must come to no harm, and a bot.
struct Guarded : Party {
    explicit Guarded(std::vector<Sketch> its_maps = house()) : Party(std::move(its_maps), {.timeout_seconds = 3}) {}

    net::Intention intention(decltype(net::Intention::move) move = {}) {
        return {.tick = static_cast<std::uint32_t>(world.tick()),
                .map = net::tag_of(world.levels(), {}),
                .move = std::move(move)};
    }
    const Actor& bots_hero() { return *world.actor(bot.welcome->hero); }

    void check_dropped_alone(Parting why) {
        run_until([&] { return notices.back().type == net::NoticeType::left; });
        CHECK(notices.back().text == net::to_string(why));
        CHECK(server->heroes().size() == 1);
        must(honest.world().walk_to(honest.hero(), at(3, 0)));
        settle();
        CHECK(hero_of(honest).cell == Cell{3, 0});
    }

    net::Client& honest = join("honest");
    Bot& bot = add_bot();
};

std::vector<Cell> row_of_cells(Cell first, int count) {
    std::vector<Cell> cells(count);
    for (int i = 0; i < count; ++i) cells[i] = first + Cell{i, 0};
    return cells;
}

}  // namespace

TEST_CASE_FIXTURE(Guarded, "a malformed message drops its sender only") {
    SUBCASE("empty") { bot.send_bytes(""); }
    SUBCASE("of no type") { bot.send_bytes("\x7f"); }
    SUBCASE("cut short") { bot.send_bytes(wire::encoded(net::ToServer(intention())).substr(0, 4)); }
    SUBCASE("with more after it") { bot.send_bytes(wire::encoded(net::ToServer(intention())) + "x"); }
    SUBCASE("a second hello") { bot.send(net::answer(*bot.challenge, {})); }
    SUBCASE("not a number") { bot.send(intention(Steer{{std::nan(""), 1}})); }
    SUBCASE("a path that is too long") { bot.send(intention(net::Path{row_of_cells({}, 65)})); }
    SUBCASE("a command, which could name an actor or a file") {
        bot.send_bytes(
            net::encoded_in(world.levels(), Command(command::Teleport{server->heroes()[0], world.spot(at(1, 1, 1))})));
    }
    check_dropped_alone(Parting::malformed);
    CHECK(bot.parting == Parting::malformed);
}

TEST_CASE_FIXTURE(Guarded, "an oversized message drops its sender only") {
    for (const std::size_t size : {1001, 1200, 100'000}) {
        DOCTEST_SUBCASE(std::to_string(size).c_str()) { bot.send(net::Note{std::string(size, 'x')}); }
    }
    check_dropped_alone(Parting::oversized);
    CHECK(std::ranges::count(notices, net::NoticeType::message, &net::Notice::type) == 0);
}

TEST_CASE_FIXTURE(Guarded, "too many messages drop their sender only") {
    net::ToServer message;
    SUBCASE("a game's own") { message = net::Note{"x"}; }
    SUBCASE("intentions") { message = intention(); }
    SUBCASE("pulses") { message = net::Pulse{}; }
    for (int i = 0; i < 700; ++i) bot.host.send(0, wire::encoded(message));
    check_dropped_alone(Parting::too_frequent);
}

TEST_CASE_FIXTURE(Guarded, "so do too many bytes, in messages that are few enough") {
    const net::ToServer long_path = intention(net::Path{std::vector(net::longest_path, Cell{1 << 28, 1 << 28})});
    for (int i = 0; i < 600; ++i) bot.send(long_path);
    for (int i = 0; i < 140; ++i) bot.send(net::Note{std::string(net::longest_client_message, 'x')});
    check_dropped_alone(Parting::too_frequent);
}

TEST_CASE_FIXTURE(Guarded, "empty and overlong datagrams hold up nobody's messages") {
    const ENetAddress address = must(net::resolve(server->address()));
    const ENetSocket stranger = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    std::string noise(ENET_PROTOCOL_MAXIMUM_MTU + 1, 'x');
    for (int i = 0; i < 40; ++i) {
        ENetBuffer buffer{};
        buffer.data = noise.data();
        buffer.dataLength = i < 10 ? noise.size() : 0;
        CHECK(enet_socket_send(stranger, &address, &buffer, 1) >= 0);
    }
    enet_socket_destroy(stranger);
    must(honest.send("hello"));
    run(3);
    CHECK(notices.back().text == "hello");
}

TEST_CASE_FIXTURE(Guarded, "a client that gives an order in every tick is not dropped") {
    bots.clear();
    must(honest.world().teleport(honest.hero(), world.spot(at(9, 2))));
    for (int tick = 0; tick < 1200; ++tick) {
        must(honest.world().steer(honest.hero(), {tick % 2 - 0.5, 0}));
        if (tick % 2 == 0) must(honest.send("x"));
        run(1);
    }
    CHECK(!honest.advance(0).error);
}

TEST_CASE_FIXTURE(Guarded, "a client that says nothing is dropped") { check_dropped_alone(Parting::silent); }

TEST_CASE_FIXTURE(Guarded, "a client that acknowledges nothing is dropped") {
    Bot deaf = std::move(bot);
    bots.clear();
    const std::string message(net::longest_server_message, 'x');
    SUBCASE("at once if much is queued") {
        for (int i = 0; i < 33; ++i) must(server->send(deaf.welcome->hero, message));
        run(2);
    }
    SUBCASE("in time if little is") {
        must(server->send(deaf.welcome->hero, message));
        for (int second = 0; second < 4; ++second) {
            deaf.send(net::Pulse{});
            run(60);
        }
    }
    REQUIRE(notices.back().type == net::NoticeType::left);
    check_dropped_alone(Parting::backlog);
}

TEST_CASE_FIXTURE(Guarded, "nothing is taken from a connection before its hello, and it may not wait for long") {
    Bot& hasty = bots.emplace_back(server->address());
    Bot& idle = bots.emplace_back(server->address());
    hasty.says_hello = idle.says_hello = false;
    run_until([&] { return hasty.challenge; });
    hasty.send(net::Note{"x"});
    run_until([&] { return hasty.parting && idle.parting; });
    CHECK(hasty.parting == Parting::malformed);
    CHECK(idle.parting == Parting::silent);
    CHECK(!idle.update);
}

TEST_CASE("no run of intentions makes a hero faster, or moves another") {
    Guarded party(plain(100, 5));
    const Position honest_feet = party.hero_of(party.honest).at.position;
    const std::int64_t most = 80 * subpixels * 7 / 4 / 60 + 2;
    const Position start = party.bots_hero().at.position;
    for (std::uint32_t tick = 0; tick < 100; ++tick) {
        const Position before = party.bots_hero().at.position;
        const std::array<decltype(net::Intention::move), 4> moves{
            Steer{{1e300, 0}}, Step{Direction::east, true},
            net::Path{row_of_cells(party.bots_hero().cell + Cell{3, 0}, 9)},
            net::Path{{party.bots_hero().cell, {99, 2}}, {1 << 30, 0}}};
        for (std::uint32_t i = 0; i < 5; ++i) {
            net::Intention wish = party.intention(moves[(tick + i) % 4]);
            wish.tick = tick % 3 == 0 ? 0 : tick * 1000;
            wish.running = true;
            party.bot.send(wish);
        }
        party.run(1);
        CHECK(length(party.bots_hero().at.position - before) <= most);
    }
    CHECK(party.bots_hero().at.position != start);
    CHECK(party.hero_of(party.honest).at.position == honest_feet);
}

TEST_CASE_FIXTURE(Guarded, "a path goes through no wall and no shut door, and costs no search") {
    for (const int row : {2, 1}) {
        bot.send(intention(net::Path{row_of_cells({bots_hero().cell.x, row}, 15 - bots_hero().cell.x)}));
        run(120);
        CHECK(bots_hero().cell == Cell{9, row});
    }
    for (const Cell cell : {Cell{11, 1}, Cell{0, 0}, Cell{-5, 1 << 27}}) {
        bot.send(intention(net::Path{{cell}}));
        for (int tick = 0; tick < 30; ++tick) {
            run(1);
            CHECK(bots_hero().idle());
        }
    }
    CHECK(bots_hero().cell == Cell{9, 1});
    CHECK(!world.has_started(MapId{1}));
}

TEST_CASE("paths from a nook, which cost a search, wait their turn") {
    const Object pen = outline(ObjectShape::polyline, {{25, 27}, {39, 27}, {39, 37}, {25, 37}, {25, 27}});
    Guarded party({Sketch(field(8, 5)).objects({rectangle("start", cell_area({5, 2})), pen})});
    must(party.world.teleport(party.bot.welcome->hero, {{}, to_position({32, 32})}));
    REQUIRE(party.bots_hero().at.position == to_position({32, 32}));
    for (int i = 0; i < 100; ++i) party.bot.send(party.intention(net::Path{{{4, 2}}}));
    party.run(60);
    CHECK(party.bot.update->hero.intentions == 4);
}

TEST_CASE_FIXTURE(Guarded, "a thing out of reach is neither used nor walked to") {
    const PlaceableId door = world.find_placeable("door");
    const auto try_each_name = [&] {
        for (const net::ThingName name :
             {net::ThingName(std::size_t{99}), {PlaceableId{99, 1}}, {std::size_t{1}}, {door}}) {
            net::Intention wish = intention();
            wish.use = name;
            bot.send(wish);
            run(3);
        }
        return std::ranges::count(events, EventType::used, &Event::type);
    };
    must(world.teleport(bot.welcome->hero, world.spot(at(8, 2))));
    CHECK(try_each_name() == 0);
    CHECK(bots_hero().at == world.spot(at(8, 2)));
    must(world.teleport(bot.welcome->hero, world.spot(at(9, 2))));
    CHECK(try_each_name() == 2);
}
