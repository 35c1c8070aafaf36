#include "hall.hpp"
#include "party.hpp"
#include "replica.hpp"
#include "support/dice.hpp"

using namespace tw;
using namespace tw::test;

namespace {

/// Messages on their way. One that is lost holds up those behind it until it has been sent again.
struct Lane {
    void post(std::string bytes, std::int64_t now, Dice& dice) {
        messages.emplace_back(now + delay + (dice.chance(loss_percent) ? 3 * delay : 0), std::move(bytes));
    }
    template <class Take>
    void deliver(std::int64_t now, Take take) {
        for (; !messages.empty() && messages.front().first <= now; messages.pop_front()) take(messages.front().second);
    }

    int delay = 6;
    int loss_percent = 0;
    std::deque<std::pair<std::int64_t, std::string>> messages;
};

/// A server and one client with no sockets, and a tenth of a second between them.
struct Distant {
    explicit Distant(const std::vector<Sketch>& maps = house(), int loss_percent = 0, unsigned seed = 1)
        : world(Play(maps.front(), {}, {maps.begin() + 1, maps.end()}).world), dice(seed) {
        up.loss_percent = down.loss_percent = loss_percent;
        must(net::prepare_cryptography());
        hall.connect(0, net::protocol_version, true);
        hall.receive(0, wire::encoded(net::ToServer(net::Hello{})));
        const auto welcome = wire::decoded<net::ToClient>(std::get<std::string>(hall.outbox.back().what));
        hall.outbox.clear();
        replica = std::move(net::Replica::create(std::get<net::Welcome>(*welcome), levels_of(maps)).value());
        run(30);
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            const std::int64_t now = world.tick();
            down.deliver(now, [&](const std::string& bytes) {
                REQUIRE(!replica->take(std::get<net::Update>(wire::decoded<net::ToClient>(bytes).value())));
            });
            const Location before = own().at;
            replica->advance(tick_seconds);
            if (own().at.map == before.map)
                longest_step = std::max(longest_step, length(own().at.position - before.position));
            for (net::Intention& each : std::exchange(replica->outbox, {}))
                up.post(wire::encoded(net::ToServer(each)), now, dice);
            if (now % 60 == 0) up.post(wire::encoded(net::ToServer(net::Pulse{})), now, dice);
            up.deliver(now, [&](const std::string& bytes) { hall.receive(0, bytes); });
            hall.advance(tick_seconds);
            for (auto& [slot, what] : std::exchange(hall.outbox, {})) down.post(std::get<std::string>(what), now, dice);
        }
    }
    void settle() {
        run(1);
        for (int tick = 0; tick < 3000 && !replica->settled(); ++tick) run(1);
        REQUIRE(replica->settled());
        CHECK(own().at == servers().at);
    }
    void order(Order order) const { must(replica->world().order(replica->hero(), std::move(order))); }
    [[nodiscard]] const Actor& own() const { return *replica->world().actor(replica->hero()); }
    [[nodiscard]] ActorId servers_id() const { return world.find_actor("guest"); }
    [[nodiscard]] const Actor& servers() const { return *world.actor(servers_id()); }

    World world;
    net::Hall hall{world, {}};
    std::unique_ptr<net::Replica> replica;
    Dice dice;
    Lane up;
    Lane down;
    std::int64_t longest_step = 0;
};

constexpr std::int64_t walking_pace = 80 * subpixels / 60 + 1;

}  // namespace

TEST_CASE("one's own hero answers in the next tick, and on a steady line is never corrected") {
    Distant game;
    Play alone(house()[0], {}, {house()[1]});
    const ActorId twin = must(alone.world.spawn(alone.world.hero_def()));
    const std::vector<std::pair<Order, int>> script{
        {Steer{{1, 0}}, 37},    {Steer{{1, -1}}, 60},   {Idle{}, 3},         {Step{Direction::south, true}, 20},
        {Step{}, 30},           {WalkTo{at(0, 4)}, 25}, {Steer{{0, -1}}, 9}, {WalkTo{at(3, 2, 1)}, 200},
        {WalkTo{at(8, 0)}, 200}};
    for (const auto& [order, ticks] : script) {
        game.order(order);
        must(alone.world.order(twin, order));
        for (int tick = 0; tick < ticks; ++tick) {
            game.run(1);
            alone.run(1);
            REQUIRE(game.own().at.position == alone.actor(twin).at.position);
        }
    }
    game.settle();
    CHECK(game.servers().place() == at(8, 0));
}

TEST_CASE("a route of any length is walked without a pause") {
    Distant game(plain(200, 5));
    game.order(WalkTo{at(197, 2)});
    game.run(195 * 12 + 12);
    CHECK(game.servers().at == game.world.spot(at(197, 2)));
    CHECK(game.longest_step <= walking_pace);
}

TEST_CASE("the server has the last word") {
    Distant game;
    SUBCASE("a small shove is made up gently") {
        must(game.world.teleport(game.servers_id(), game.world.spot(at(2, 2))));
        game.run(60);
        CHECK(game.longest_step < 3 * subpixels);
    }
    SUBCASE("on another map") {
        must(game.world.teleport(game.servers_id(), game.world.spot(at(2, 2, 1))));
        game.run(20);
        CHECK(game.own().place() == at(2, 2, 1));
    }
    SUBCASE("a walk that it orders is followed") {
        must(game.world.walk_to(game.servers_id(), at(8, 0)));
        game.run(60);
        CHECK(game.own().gait == Gait::walk);
        game.run(100);
        CHECK(game.own().gait == Gait::stand);
        CHECK(game.longest_step < 2 * walking_pace);
    }
    SUBCASE("it stops a hero") {
        game.order(Steer{{1, 0}});
        game.run(30);
        must(game.world.stop(game.servers_id()));
    }
    SUBCASE("a wall that the client had not heard of") {
        game.order(Steer{{1, 0}});
        must(game.world.set_solid(at(2, 2), true));
        game.run(30);
        game.order(WalkTo{at(5, 2)});
        game.settle();
        CHECK(game.servers().cell == Cell{5, 2});
    }
    SUBCASE("a lock that the client had not heard of") {
        game.order(WalkTo{at(9, 2)});
        game.settle();
        must(game.world.set_locked(game.world.find_placeable("door"), true));
        game.order(Use{game.replica->world().find_placeable("door")});
        game.run(60);
        CHECK(census(game.replica->world()) == census(game.world));
    }
    game.settle();
}

TEST_CASE("after any orders on a bad line, among others, both ends agree and the last order is carried out") {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        Distant game(house(), 10, seed);
        Dice& dice = game.dice;
        for (int i = 0; i < 4; ++i)
            must(game.world.spawn({.at = game.world.spot(at(2 * i, 1)), .order = Wander{{4, 1}, 4}}));
        for (int turn = 0; turn < 30; ++turn) {
            const auto way = static_cast<Direction>(dice.between(0, 7));
            const std::array<Order, 6> orders{Steer{offset_of(way)},
                                              Step{way, true},
                                              Idle{},
                                              WalkTo{at(dice.between(0, 15), dice.between(0, 4))},
                                              WalkTo{at(dice.between(0, 4), 2, 1)},
                                              Use{game.replica->world().find_placeable("door")}};
            game.order(orders[dice.between(0, 5)]);
            must(game.replica->world().set_running(game.replica->hero(), dice.chance(30)));
            game.run(dice.between(1, 70));
        }
        must(game.world.set_state(game.world.find_placeable("door"), "open"));
        game.order(Idle{});
        game.run(90);
        must(game.world.set_state(game.world.find_placeable("door"), "open"));
        game.run(60);
        game.order(WalkTo{at(14, 4)});
        game.settle();
        CHECK(game.servers().place() == at(14, 4));
        for (const ActorId id : game.world.actors()) must(game.world.stop(id));
        game.run(90);
        CHECK(census(game.replica->world()) == census(game.world));
    }
}
