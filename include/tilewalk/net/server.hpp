#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tilewalk/net/limits.hpp>
#include <tilewalk/world/world.hpp>

namespace tw::net {

struct ServerOptions {
    /// `HOST`, `HOST:PORT` or `:PORT`, in IPv4. Port 0 takes any that is free.
    std::string address = "127.0.0.1";
    /// What a client must know to join. Only a loopback address may go without one.
    std::string token;
    /// Defines the hero of someone new, whose name is empty for a guest. Without it, all get `World::hero_def`.
    std::function<ActorDef(const std::string& name)> make_hero;

    int most_clients = 256;
    /// How many cells each way a client hears of, at least.
    int sight = 40;
    int updates_per_second = 12;
    /// What a client is sent, with the headers of IP, UDP and ENet. If more changes near it, far things lag.
    int bytes_per_second = 16'800;
    /// How many of the game's own messages a client may send. It may save up for five seconds.
    int messages_per_second = 30;
    /// A client that says nothing for so long, or acknowledges nothing, is dropped.
    double timeout_seconds = 10;
};

enum class NoticeType {
    joined,
    left,     ///< Its hero is gone from the world, and `text` says why.
    refused,  ///< Someone never got in, and `text` says why. There is no hero.
    message,  ///< `text` is what the client sent, and may be any bytes.
};

/// Something that a client did.
struct Notice {
    NoticeType type{};
    ActorId hero;
    std::string name;
    std::string text;
};

/// Shares a world with clients, each of which has a hero in it and is known by that hero's id.
///
/// The program goes on changing the world as it likes, but advances it only through the server. Properties whose names
/// begin with `_` are kept from clients. Players are stored in the world, so a save holds them too.
class Server {
public:
    /// The world must outlive the server, and stay where it is. Restoring it drops every client.
    [[nodiscard]] static Result<Server> open(World& world, ServerOptions options = {});
    Server(Server&&) noexcept;
    Server& operator=(Server&&) noexcept;
    /// Tells the clients that it has stopped, and takes their heroes out of the world.
    ~Server();

    /// `World::advance`, with the clients' intentions before each tick and their updates after it. It never waits.
    Elapsed advance(double seconds);
    /// Sleeps until a tick is due by the clock, and advances by the time since it last did.
    Elapsed wait_and_advance();
    /// What clients did during the last advance.
    [[nodiscard]] std::span<const Notice> notices() const;

    /// Sends a game's own message. Messages arrive whole, once and in order.
    Receipt<> send(ActorId hero, std::string_view message);
    Receipt<> send_to_all(std::string_view message);
    /// Drops a client, as does removing its hero.
    Receipt<> kick(ActorId hero);

    /// Of the clients, in the order in which they connected.
    [[nodiscard]] std::vector<ActorId> heroes() const;
    /// `HOST:PORT`, with the port that it got.
    [[nodiscard]] std::string address() const;

private:
    struct State;
    explicit Server(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace tw::net
