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

/// Where a server listens, and how much it allows. `Server::open` refuses a value that is out of range.
struct ServerOptions {
    /// `HOST`, `HOST:PORT` or `:PORT`, in IPv4. Port 0 takes any that is free.
    std::string address = "127.0.0.1";
    /// What a client must know to join. Only a loopback address may go without one.
    std::string token;
    /// Defines the hero of someone new, whose name is empty for a guest. Without it, all get `World::hero_def`.
    std::function<ActorDef(const std::string& name)> make_hero;

    /// How many may play at once, from 1 to 4,000.
    int most_clients = 256;
    /// How many cells each way a client hears of, at least; from 1 to 256.
    int sight = 40;
    /// How often clients hear of changes, at most; from 1 to 60. The time between two is rounded up to whole ticks.
    int updates_per_second = 12;
    /// What a client is sent, with the headers of IP, UDP and ENet: from 200 for each update to 500,000. If more
    /// changes near it, far things lag.
    int bytes_per_second = 16'800;
    /// How many of the game's own messages a client may send. It may save up for five seconds.
    int messages_per_second = 30;
    /// A client that says nothing for so long, or acknowledges nothing, is dropped. From 2 to 3,600.
    double timeout_seconds = 10;
};

/// What a `Notice` tells of.
enum class NoticeType {
    joined,   ///< Its hero is in the world.
    left,     ///< Its hero is gone from the world, and `text` says why.
    refused,  ///< Someone never got in, and `text` says why. There is no hero.
    message,  ///< `text` is what the client sent, and may be any bytes.
};

/// Something that a client did.
struct Notice {
    NoticeType type{};  ///< It says what `text` holds.
    ActorId hero;       ///< The client's, which is stale once it has left; false if it was refused.
    std::string name;   ///< The player's; empty for a guest, or one that was refused.
    std::string text;   ///< A reason for people to read, or a message.
};

/// Shares a world with clients, each of which has a hero in it and is known by that hero's id.
///
/// The program goes on changing the world as it likes, but advances it only through the server. Properties whose names
/// begin with `_` are kept from clients. Players are stored in the world, so a save holds them too.
class Server {
public:
    /// The world must outlive the server, and stay where it is. Restoring it drops every client.
    [[nodiscard]] static Result<Server> open(World& world, ServerOptions options = {});
    Server(Server&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    Server& operator=(Server&&) noexcept;  ///< The same.
    /// Sends what messages are waiting, once, tells the clients that it has stopped, and takes their heroes out of the
    /// world.
    ~Server();

    /// `World::advance`, with the clients' intentions before each tick and their updates after it. It never waits.
    Elapsed advance(double seconds);
    /// Sleeps until a tick is due by the clock, and advances by the time since it last did.
    Elapsed wait_and_advance();
    /// What clients did during the last advance.
    [[nodiscard]] std::span<const Notice> notices() const;

    /// @{ Sends a game's own message, with the next `advance`. Messages arrive whole, once and in order. Fails if it is
    /// longer than `longest_server_message`, or no client has that hero.
    Receipt<> send(ActorId hero, std::string_view message);
    Receipt<> send_to_all(std::string_view message);
    /// @}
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
