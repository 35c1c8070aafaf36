#pragma once

#include <map>

#include "session.hpp"

namespace tw::net {

[[nodiscard]] Result<> check(const ServerOptions& options);

/// All of a server but its socket. Clients are known by the slots of their connections.
class Hall {
public:
    struct Outgoing {
        std::size_t slot;
        std::variant<std::string, Parting> what;
    };

    /// The options must pass their `check`.
    Hall(World& world, ServerOptions options);

    /// `local` is whether the client is on this machine.
    void connect(std::size_t slot, std::uint32_t version, bool local);
    void receive(std::size_t slot, std::string_view bytes);
    /// Ends a session, if the slot has one.
    void drop(std::size_t slot, Parting why);
    void drop_all(Parting why);
    Elapsed advance(double seconds);

    [[nodiscard]] std::optional<std::size_t> slot_of(ActorId hero) const;
    [[nodiscard]] std::map<std::size_t, Session>& sessions() { return sessions_; }
    [[nodiscard]] const ServerOptions& options() const { return options_; }

    std::vector<Outgoing> outbox;
    std::vector<Notice> notices;

private:
    struct Listener;

    void begin_anew();
    void catch_up_with_restore();
    [[nodiscard]] std::optional<Parting> hear(std::size_t slot, Session& session, ToServer message);
    [[nodiscard]] std::optional<Parting> greet(std::size_t slot, Session& session, const Hello& hello);
    [[nodiscard]] Welcome welcome_for(const Session& session);
    void pass_time(double seconds);
    void run_tick();
    void send_updates();

    World& world_;
    ServerOptions options_;
    int ticks_per_beat_ = 1;
    std::shared_ptr<Listener> listener_;
    std::map<std::size_t, Session> sessions_;
    std::uint64_t sessions_begun_ = 0;
    int ticks_into_beat_ = 0;
    std::size_t next_to_update_ = 0;
    std::vector<Event> events_;
};

}  // namespace tw::net
