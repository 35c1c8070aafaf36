#include <format>
#include <ranges>
#include <utility>

#include <tilewalk/base/stopwatch.hpp>

#include "hall.hpp"
#include "host.hpp"
#include "identity.hpp"

namespace tw::net {
namespace {

/// Connections beyond `most_clients`, for those who are still saying hello or being turned away.
constexpr std::size_t spare_slots = 32;
/// For how long a client that was dropped is told why.
constexpr double seconds_to_hang_up = 2;
/// Updates wait while a client has not acknowledged this many seconds of them.
constexpr std::size_t seconds_in_flight = 2;
constexpr std::size_t most_unacknowledged_bytes = 2 << 20;
/// Of all of a client's datagrams, beside the game's own messages.
constexpr double received_bytes_a_second = 64 << 10;

/// A connection that is being ended.
struct Farewell {
    Parting why{};
    double seconds = 0;
};

/// What is watched of a connection, whatever its messages say.
struct Guard {
    Allowance bytes;
    double congested_seconds = 0;
};

}  // namespace

struct Server::State {
    State(World& its_world, ServerOptions options, Host its_host)
        : world(its_world), host(std::move(its_host)), hall(world, std::move(options)) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        empty_outbox();
        for (const auto& [slot, farewell] : hanging_up) host.cut(slot, std::to_underlying(farewell.why));
        for (const auto& [slot, session] : hall.sessions()) host.cut(slot, std::to_underlying(Parting::stopped));
        hall.drop_all(Parting::stopped);
    }

    void take(const Arrival& arrival);
    [[nodiscard]] std::optional<Parting> fault_of(Slot slot, Session& session, double seconds);
    void watch_connections(double seconds);
    void empty_outbox();

    World& world;
    Host host;
    Hall hall;
    std::map<Slot, Guard> guards;
    std::map<Slot, Farewell> hanging_up;
    std::vector<Notice> notices;
    std::optional<Stopwatch> watch;  // It starts with the first wait.
};

void Server::State::take(const Arrival& arrival) {
    const Slot slot = arrival.slot;
    if (arrival.type == Arrival::Type::packet) return hall.receive(slot, arrival.bytes);
    if (arrival.type == Arrival::Type::connected) {
        const double bytes_of_notes = static_cast<double>(hall.options().messages_per_second) * longest_packet;
        guards.insert_or_assign(slot, Guard{Allowance(received_bytes_a_second + bytes_of_notes)});
        return hall.connect(slot, arrival.data, is_loopback(host.address_of(slot)));
    }
    const auto why = static_cast<Parting>(arrival.data);
    hall.drop(slot, why == Parting::left || why == Parting::other_maps ? why : Parting::lost);
    // The slot may be someone else's already.
    std::erase_if(hall.outbox, [&](const Hall::Outgoing& each) { return each.slot == slot; });
    hanging_up.erase(slot);
}

std::optional<Parting> Server::State::fault_of(Slot slot, Session& session, double seconds) {
    Traffic& traffic = host.traffic(slot);
    Guard& guard = guards.at(slot);
    if (traffic.fragments) return Parting::oversized;
    guard.bytes.add_time(seconds);
    if (!guard.bytes.spend(static_cast<double>(std::exchange(traffic.received, 0)))) return Parting::too_frequent;
    session.congested = traffic.unacknowledged > seconds_in_flight * hall.options().bytes_per_second;
    guard.congested_seconds = session.congested ? guard.congested_seconds + seconds : 0;
    if (traffic.unacknowledged > most_unacknowledged_bytes || guard.congested_seconds > hall.options().timeout_seconds)
        return Parting::backlog;
    return std::nullopt;
}

void Server::State::watch_connections(double seconds) {
    for (auto next = hall.sessions().begin(); next != hall.sessions().end();) {
        auto& [slot, session] = *next++;
        if (const auto fault = fault_of(slot, session, seconds)) hall.drop(slot, *fault);
    }
    for (auto& [slot, farewell] : hanging_up) {
        farewell.seconds += seconds;
        if (farewell.seconds > seconds_to_hang_up) host.cut(slot, std::to_underlying(farewell.why));
    }
    std::erase_if(hanging_up, [](const auto& entry) { return entry.second.seconds > seconds_to_hang_up; });
}

void Server::State::empty_outbox() {
    for (const auto& [slot, what] : hall.outbox) {
        if (const auto* bytes = std::get_if<std::string>(&what)) {
            host.send(slot, *bytes);
        } else if (const auto* why = std::get_if<Parting>(&what)) {
            // A game may well say why it sends a player away.
            host.hang_up(slot, std::to_underlying(*why),
                         *why == Parting::kicked ? Host::Queued::deliver : Host::Queued::drop);
            hanging_up[slot] = {*why};
        }
    }
    if (!hall.outbox.empty()) host.flush();
    hall.outbox.clear();
}

Server::Server(std::unique_ptr<State> state) : state_(std::move(state)) {}
Server::Server(Server&&) noexcept = default;
Server& Server::operator=(Server&&) noexcept = default;
Server::~Server() = default;

Result<Server> Server::open(World& world, ServerOptions options) {
    const Result<ENetAddress> address =
        check(options).and_then(prepare_cryptography).and_then([&] { return resolve(options.address); });
    if (!address) return fail(address.error());
    if (!is_loopback(*address) && options.token.empty())
        return fail(std::format("other machines can reach {}, so it needs a join token", to_text(*address)));
    return Host::listen(*address, options.most_clients + spare_slots, options.timeout_seconds)
        .transform(
            [&](Host host) { return Server(std::make_unique<State>(world, std::move(options), std::move(host))); });
}

Elapsed Server::advance(double seconds) {
    State& state = *state_;
    if (seconds >= 0) {
        for (const Arrival& arrival : state.host.poll()) state.take(arrival);
        state.watch_connections(seconds);
    }
    Elapsed elapsed = state.hall.advance(seconds);
    state.empty_outbox();
    state.notices = std::exchange(state.hall.notices, {});
    return elapsed;
}

Elapsed Server::wait_and_advance() {
    const World& world = state_->world;
    if (!state_->watch) state_->watch.emplace();
    return advance(state_->watch->lap((1 - world.tick_fraction()) / world.ticks_per_second()));
}

std::span<const Notice> Server::notices() const { return state_->notices; }

Receipt<> Server::send(ActorId hero, std::string_view message) {
    const std::optional<Slot> slot = state_->hall.slot_of(hero);
    if (!slot) return fail("no client has that hero");
    if (message.size() > longest_server_message)
        return fail(std::format("a server's message may have up to {} bytes", longest_server_message));
    state_->hall.outbox.push_back({*slot, wire::encoded(ToClient(Note{std::string(message)}))});
    return {};
}

Receipt<> Server::send_to_all(std::string_view message) {
    for (const ActorId hero : heroes()) {
        if (Result<> sent = send(hero, message); !sent) return sent;
    }
    return {};
}

Receipt<> Server::kick(ActorId hero) {
    const std::optional<Slot> slot = state_->hall.slot_of(hero);
    if (!slot) return fail("no client has that hero");
    state_->hall.drop(*slot, Parting::kicked);
    return {};
}

std::vector<ActorId> Server::heroes() const {
    std::map<std::uint64_t, ActorId> in_order;
    for (const auto& [slot, session] : state_->hall.sessions()) {
        if (session.hero) in_order[session.number] = session.hero;
    }
    return in_order | std::views::values | std::ranges::to<std::vector>();
}

std::string Server::address() const { return to_text(state_->host.address()); }

}  // namespace tw::net
