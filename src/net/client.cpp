#include <chrono>
#include <format>
#include <thread>
#include <utility>

#include <tilewalk/base/text.hpp>

#include "host.hpp"
#include "identity.hpp"
#include "replica.hpp"

namespace tw::net {
namespace {

constexpr double seconds_between_pulses = 1;

Result<LevelSet> open_files(const Origin& origin) {
    if (origin.map.empty()) return fail("the server's map was built in code, so the client needs open_maps");
    LevelSetOptions options;
    options.cost_image = origin.cost_image;
    if (!origin.rules.empty()) {
        Result<Rules> rules = load_rules(origin.rules);
        if (!rules) return fail(rules.error());
        options.rules = std::move(*rules);
    }
    return LevelSet::open(origin.map, options);
}

}  // namespace

struct Client::State {
    explicit State(Host its_host) : host(std::move(its_host)) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { end({Parting::left}); }

    void send(const ToServer& message) {
        host.send(0, wire::encoded(message));
        quiet_seconds = 0;
    }
    void end(Fault fault) {
        if (ended) return;
        host.flush();
        host.cut(0, std::to_underlying(fault.parting));
        ended = std::move(fault.error);
    }
    /// The options are needed only until the server has welcomed the client.
    void listen(const ClientOptions* options);
    [[nodiscard]] std::optional<Fault> hear(ToClient message, const ClientOptions* options);
    [[nodiscard]] std::optional<Fault> move_in(const Welcome& welcome, const ClientOptions& options);

    Host host;
    bool answered = false;
    std::unique_ptr<Replica> replica;
    std::optional<Error> ended;
    std::vector<std::string> arriving;
    std::vector<std::string> messages;
    double quiet_seconds = 0;
};

std::optional<Fault> Client::State::move_in(const Welcome& welcome, const ClientOptions& options) {
    const bool local = is_loopback(host.address_of(0));
    const auto file = [&](const std::string& name) {
        return local ? path_from_utf8(name) : path_from_utf8(name).filename();
    };
    const Origin origin{file(welcome.map_file), file(welcome.rules_file), file(welcome.cost_image)};
    Result<LevelSet> levels = options.open_maps ? options.open_maps(origin) : open_files(origin);
    if (!levels) return Fault{Parting::other_maps, levels.error()};
    auto made = Replica::create(welcome, std::move(*levels));
    if (!made) return made.error();
    replica = std::move(*made);
    return std::nullopt;
}

std::optional<Fault> Client::State::hear(ToClient message, const ClientOptions* options) {
    if (const auto* update = std::get_if<Update>(&message); update && replica) return replica->take(*update);
    if (const auto* welcome = std::get_if<Welcome>(&message); welcome && !replica) return move_in(*welcome, *options);
    if (const auto* challenge = std::get_if<Challenge>(&message); challenge && !replica) {
        send(answer(*challenge, *options));
    } else if (auto* note = std::get_if<Note>(&message); note && replica) {
        arriving.push_back(std::move(note->bytes));
    } else {
        return nonsense();
    }
    return std::nullopt;
}

void Client::State::listen(const ClientOptions* options) {
    for (const Arrival& arrival : host.poll()) {
        if (ended) return;
        answered |= arrival.type == Arrival::Type::connected || arrival.data != 0;
        if (arrival.type == Arrival::Type::disconnected) ended = Error{to_string(static_cast<Parting>(arrival.data))};
        if (arrival.type != Arrival::Type::packet) continue;
        std::optional<ToClient> message = wire::decoded<ToClient>(arrival.bytes);
        if (auto fault = message ? hear(std::move(*message), options) : nonsense()) end(std::move(*fault));
    }
}

Client::Client(std::unique_ptr<State> state) : state_(std::move(state)) {}
Client::Client(Client&&) noexcept = default;
Client& Client::operator=(Client&&) noexcept = default;
Client::~Client() = default;

Result<Client> Client::join(std::string_view address, const ClientOptions& options) {
    if (!is_sound_name(options.name)) return fail(to_string(Parting::bad_name));
    if (!options.name.empty() && options.key.empty()) return fail("a player with a name needs a key");
    const Result<ENetAddress> server = prepare_cryptography().and_then([&] { return resolve(address); });
    Result<Host> host = server.and_then(
        [&](const ENetAddress& it) { return Host::dial(it, protocol_version, options.timeout_seconds); });
    if (!host) return fail(host.error());

    using Clock = std::chrono::steady_clock;
    auto state = std::make_unique<State>(std::move(*host));
    const auto deadline = Clock::now() + std::chrono::duration<double>(options.timeout_seconds);
    while (!state->replica && !state->ended && Clock::now() < deadline) {
        if (options.while_waiting) options.while_waiting();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        state->listen(&options);
    }
    if (state->ended && state->answered) return fail(*state->ended);
    if (!state->replica) return fail(std::format("no server answers at {}", to_text(*server)));
    return Client(std::move(state));
}

World& Client::world() { return state_->replica->world(); }
ActorId Client::hero() const { return state_->replica->hero(); }
bool Client::settled() const { return state_->replica->settled(); }
std::span<const std::string> Client::messages() const { return state_->messages; }
ActorId Client::local_id(ActorId on_server) const { return state_->replica->puppets().local_id(on_server); }
ActorId Client::server_id(ActorId local) const { return state_->replica->puppets().server_id(local); }

Elapsed Client::advance(double seconds) {
    State& state = *state_;
    if (!state.ended) state.listen(nullptr);
    state.messages = std::exchange(state.arriving, {});
    if (state.ended) return {.error = state.ended};
    Elapsed elapsed = state.replica->advance(seconds);
    for (Intention& intention : std::exchange(state.replica->outbox, {})) state.send(std::move(intention));
    if (!elapsed.error) state.quiet_seconds += seconds;
    if (state.quiet_seconds > seconds_between_pulses) state.send(Pulse{});
    state.host.flush();
    return elapsed;
}

Receipt<> Client::send(std::string_view message) {
    if (state_->ended) return fail(*state_->ended);
    if (message.size() > longest_client_message)
        return fail(std::format("a client's message may have up to {} bytes", longest_client_message));
    state_->send(Note{std::string(message)});
    return {};
}

}  // namespace tw::net
