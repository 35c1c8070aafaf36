#pragma once

#include "host.hpp"
#include "identity.hpp"

namespace tw::test {

/// A client with no world, which sends whatever it is told to.
class Bot {
public:
    explicit Bot(std::string_view address, std::uint32_t version = net::protocol_version)
        : host(net::Host::dial(net::resolve(address).value(), version, 60).value()) {}

    void send(const net::ToServer& message) { send_bytes(wire::encoded(message)); }
    void send_bytes(std::string_view bytes) {
        host.send(0, bytes);
        host.flush();
    }

    /// Takes in what has come, and answers the challenge.
    void listen() {
        for (const net::Arrival& arrival : host.poll()) {
            if (arrival.type == net::Arrival::Type::disconnected) parting = static_cast<net::Parting>(arrival.data);
            if (arrival.type == net::Arrival::Type::packet) hear(wire::decoded<net::ToClient>(arrival.bytes).value());
        }
    }

    net::Host host;
    bool says_hello = true;
    std::optional<net::Challenge> challenge;
    std::optional<net::Welcome> welcome;
    std::optional<net::Update> update;  ///< The latest.
    std::optional<net::Parting> parting;

private:
    void hear(net::ToClient message) {
        if (auto* it = std::get_if<net::Welcome>(&message)) welcome = std::move(*it);
        if (auto* it = std::get_if<net::Update>(&message)) update = std::move(*it);
        if (auto* it = std::get_if<net::Challenge>(&message)) {
            challenge = std::move(*it);
            if (says_hello) send(net::answer(*challenge, {}));
        }
    }
};

}  // namespace tw::test
