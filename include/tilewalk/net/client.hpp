#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <tilewalk/net/limits.hpp>
#include <tilewalk/save/save.hpp>

namespace tw::net {

/// Who joins, and with which maps. The defaults join as a guest.
struct ClientOptions {
    /// A player with a name finds its hero as it left it. Without one it is a guest, whose hero ends when it leaves.
    std::string name;
    /// A secret, needed with a name. The server gives the name only to the key that first came with it.
    std::string key;
    /// The server's `ServerOptions::token`, if it has one. It is proved, and never sent.
    std::string token;
    /// Opens this machine's copy of the game. It is told the server's files: in full if the server is on loopback, and
    /// otherwise without their folders. If absent, those files are opened.
    std::function<Result<LevelSet>(const Origin& servers)> open_maps;
    /// For how long the server may be silent, from 2 to 3,600.
    double timeout_seconds = 10;
    /// Is called every millisecond or so while joining: to draw a frame, or to advance a server on the same thread.
    std::function<void()> while_waiting;
};

/// A secret for `ClientOptions::key` or `ServerOptions::token`: 32 random hexadecimal digits.
[[nodiscard]] Result<std::string> random_secret();

/// A copy of the part of a server's world that is near one hero.
///
/// Read it, draw it and give orders to the hero as in any world. The hero obeys at once, and the server is asked to do
/// the same and has the last word. Change nothing else: only the hero's orders, facing and running are sent.
class Client {
public:
    /// Waits until the server has answered. The address is `HOST`, `HOST:PORT` or `:PORT`.
    [[nodiscard]] static Result<Client> join(std::string_view address, const ClientOptions& options = {});
    Client(Client&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    Client& operator=(Client&&) noexcept;  ///< The same.
    /// Sends what messages are waiting, once, and tells the server that the player has quit.
    ~Client();

    /// It stays where it is for as long as the client lives. Its ids and its ticks are not the server's.
    [[nodiscard]] World& world();
    /// Its id in `world()`, which never changes.
    [[nodiscard]] ActorId hero() const;

    /// Call it in place of `World::advance`. It never waits. The events are this copy's, so those of the hero are
    /// forecasts. Once the connection has ended, nothing advances and `error` says why.
    Elapsed advance(double seconds);
    /// Whether the server has carried out all that the hero was told, and both have it at rest on the same spot.
    [[nodiscard]] bool settled() const;

    /// Sends a game's own message, with the next `advance`. Messages arrive whole, once and in order. Fails if it is
    /// longer than `longest_client_message`, or the connection has ended.
    Receipt<> send(std::string_view message);
    /// The server's own messages that came during the last advance.
    [[nodiscard]] std::span<const std::string> messages() const;

    /// @{ These translate ids for such messages. Each gives a false id for what this copy does not hold.
    [[nodiscard]] ActorId local_id(ActorId on_server) const;
    [[nodiscard]] ActorId server_id(ActorId local) const;
    /// @}

private:
    struct State;
    explicit Client(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace tw::net
