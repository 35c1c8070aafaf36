#pragma once

#include <deque>

#include <tilewalk/net/client.hpp>
#include <tilewalk/net/server.hpp>

#include "bot.hpp"
#include "support/play.hpp"

namespace tw::test {

inline constexpr double tick_seconds = 1.0 / 60;

/// Two rooms with a door between them, and a warp to a cellar.
inline std::vector<Sketch> house() {
    Object door = picture('D', {160, 48});
    door.name = "door";
    return {
        Sketch({"..........#.....",  //
                "..........#.....",  //
                "................",  //
                "..........#.....",  //
                "..........#....."})
            .objects({rectangle("start", cell_area({1, 2})), door, warp({4, 4}, "cellar", {1, 1})})
            .named("house"),
        Sketch(field(6, 4)).objects({warp({5, 3}, "house", {4, 3}, "east"), picture('H', {48, 16})}).named("cellar")};
}

inline std::vector<Sketch> plain(int width, int height) {
    return {Sketch(field(width, height)).objects({rectangle("start", cell_area({2, 2}))})};
}

inline LevelSet levels_of(const std::vector<Sketch>& maps) {
    LevelSet levels = must(LevelSet::from(maps.front().map(), in_memory()));
    for (std::size_t i = 1; i < maps.size(); ++i) must(levels.add(maps[i].map()));
    return levels;
}

/// All that two worlds should agree on of one map, as text.
inline std::string census(const World& world, MapId map = {}) {
    std::vector<std::string> lines;
    for (const ActorId id : world.actors()) {
        const Actor& it = *world.actor(id);
        if (it.at.map == map)
            lines.push_back(std::format("{} at {},{} facing {}\n", it.name, it.at.position.x, it.at.position.y,
                                        static_cast<int>(it.facing)));
    }
    for (const PlaceableId id : world.placeables()) {
        const Placeable& it = *world.placeable(id);
        if (it.map == map)
            lines.push_back(std::format("{} {} at {},{} {} {} {}\n", it.object.class_name, it.object.name, it.feet.x,
                                        it.feet.y, it.state_name(), it.locked, it.trigger));
    }
    std::ranges::sort(lines);
    std::string text;
    for (const std::string& line : lines) text += line;
    return text;
}

/// A server and its clients on loopback, which take turns on one thread.
struct Party {
    explicit Party(std::vector<Sketch> its_maps, net::ServerOptions options = {}, WorldOptions world_options = {})
        : maps(std::move(its_maps)),
          world(Play(maps.front(), std::move(world_options), {maps.begin() + 1, maps.end()}).world) {
        options.address = "127.0.0.1:0";
        server.emplace(must(net::Server::open(world, std::move(options))));
    }

    Result<net::Client> try_to_join(net::ClientOptions options) {
        if (!options.open_maps) options.open_maps = [&](const Origin&) { return levels_of(maps); };
        options.while_waiting = [&] { run(1); };
        return net::Client::join(server->address(), options);
    }
    net::Client& join(const std::string& name = "") {
        net::Client client = must(try_to_join({.name = name, .key = "key of " + name}));
        clients.push_back(std::move(client));
        run(10);
        return clients.back();
    }
    Bot& add_bot() {
        Bot& bot = bots.emplace_back(server->address());
        run_until([&] { return bot.update.has_value(); });
        return bot;
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            for (net::Client& client : clients) client.advance(tick_seconds);
            for (Bot& bot : bots) bot.listen();
            for (const Event& event : server->advance(tick_seconds)) events.push_back(event);
            notices.insert(notices.end(), server->notices().begin(), server->notices().end());
        }
    }
    template <class Done>
    void run_until(Done done) {
        for (int tick = 0; !done(); ++tick) {
            if (tick == 3000) throw std::runtime_error("that never happened");
            run(1);
        }
    }
    /// Until every hero is at rest, and the others have had time to show it.
    void settle() {
        run(1);
        run_until([&] { return std::ranges::all_of(clients, &net::Client::settled); });
        run(40);
    }

    [[nodiscard]] const Actor& hero_of(const net::Client& client) const {
        return *world.actor(client.server_id(client.hero()));
    }

    std::vector<Sketch> maps;
    World world;
    std::optional<net::Server> server;
    std::deque<net::Client> clients;
    std::deque<Bot> bots;
    std::vector<Event> events;
    std::vector<net::Notice> notices;
};

}  // namespace tw::test
